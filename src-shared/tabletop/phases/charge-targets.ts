// 11-CHG-1: a charge whose targets are chosen once the dice are known.
import { sum } from '../../lists';
import { refuse, type Refused } from '../../result';
import { inches, inchesBeyond } from '../../text';
import type { TaskOf } from './agenda';
import { unitById, type Board, type BoardUnit } from './board';
import { quarryOf } from './contact';
import { gapBetween, unitsAreWithin } from './distances';
import { answered, asked, NOT_ASKED, type Flow } from './flow';
import { skiesCostOf } from './moving/ways';
import { proposeCharge } from './solver/propose';

/** The targets hoped for if the roll reaches them. Failing that, the nearest unit or pair that it does reach. */
export function offerTargets(flow: Flow, task: TaskOf<'charge-rolled'>): void {
  const { board } = flow;
  const { unitId, targetIds: hoped, faces, first, needed, limits } = task;
  const unit = unitById(board, unitId);
  if (!unit) return;
  const distance =
    Math.min(
      sum(faces, (face) => face),
      limits?.most ?? Infinity,
    ) - skiesCostOf(board, unit);
  const choiceIds = quarryOf(board, unit)
    .filter((enemy) => (limits?.allowedIds.includes(enemy.id) ?? true) && unitsAreWithin(unit, enemy, distance))
    .toSorted((a, b) => gapBetween(unit, a) - gapBetween(unit, b))
    .map(({ id }) => id);
  const pairs = choiceIds.flatMap((id, place) => choiceIds.slice(0, place).map((nearer) => [nearer, id]));
  const targetIds = [hoped, ...choiceIds.map((id) => [id]), ...pairs].find(
    (ids) =>
      ids.every((id) => choiceIds.includes(id)) &&
      proposeCharge(board, unit, { kind: 'charge', distance, targetIds: ids }),
  );
  const verdict = !targetIds
    ? 'the charge fails'
    : targetIds === hoped
      ? 'it gets there'
      : 'it reaches only another target';
  const outcome = `${inches(distance)}: ${verdict}`;
  flow.emit({ type: 'rolled', roll: 'charge', unitId, name: unit.name, faces, first, needed, outcome });
  if (!targetIds) return;
  const manoeuvre = { kind: 'charge', distance, targetIds } as const;
  flow.next({ do: 'move', unitId, manoeuvre, choiceIds, mustAsk: targetIds !== hoped });
}

function whyNotTheseTargets(board: Board, unit: BoardUnit, targets: readonly BoardUnit[]): Refused | null {
  const due = asked(board, 'move');
  if (due?.unitId !== unit.id || !due.choiceIds) return NOT_ASKED;
  const { choiceIds, manoeuvre } = due;
  const distance = manoeuvre.distance ?? 0;
  const stray = targets.find(({ id }) => !choiceIds.includes(id));
  if (stray && unitsAreWithin(unit, stray, distance))
    return refuse('no-target', `This charge cannot be made at ${stray.name}`);
  if (stray)
    return refuse(
      'too-far',
      `${stray.name} is ${inchesBeyond(gapBetween(unit, stray), distance)} away, beyond the ${inches(distance)} rolled`,
    );
  return proposeCharge(board, unit, { ...manoeuvre, targetIds: targets.map(({ id }) => id) })
    ? null
    : refuse(
        'no-way',
        `No move of ${inches(distance)} ends engaged with ${targets.map(({ name }) => name).join(' and ')} and nobody else`,
      );
}

export function chooseTargets(
  flow: Flow,
  board: Board,
  unit: BoardUnit,
  targets: readonly BoardUnit[],
): Refused | null {
  const refused = whyNotTheseTargets(board, unit, targets);
  const [task] = flow.agenda;
  if (refused || task?.do !== 'move') return refused;
  flow.agenda[0] = { ...task, mustAsk: true, manoeuvre: { ...task.manoeuvre, targetIds: targets.map(({ id }) => id) } };
  return null;
}

export function declineCharge(flow: Flow, board: Board): Refused | null {
  const due = asked(board, 'move');
  if (!due?.choiceIds) return NOT_ASKED;
  answered(flow);
  flow.emit({ type: 'declined', side: due.side, text: `${unitById(board, due.unitId)?.name} made no Charge move` });
  return null;
}
