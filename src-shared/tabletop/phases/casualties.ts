import { areWithin } from '../../geometry/gap';
import { outlineAt } from '../../geometry/outline';
import { centreOf, distance } from '../../geometry/vector';
import { best, sum, unique } from '../../lists';
import { refuse, type Refused } from '../../result';
import type { Question, Task, TaskOf } from './agenda';
import { livingOf, passengersIn, unitById, unitIdOf, type Board, type BoardModel, type BoardUnit } from './board';
import { answered, rollFor, type Flow } from './flow';
import { isInCoherency, neighboursOf, strangersTo } from './standing';

const DEMISE_RANGE = 6;
const DEMISE_ON = 6;

function groupAround(board: Board, model: BoardModel, models: readonly BoardModel[]): Set<BoardModel> {
  const group = new Set([model]);
  for (const each of group) for (const neighbour of neighboursOf(board, each, models)) group.add(neighbour);
  return group;
}

/** Who is best spared, first: a straggler, then the frailest and commonest whose loss leaves the unit coherent. */
function inOrderOfLoss(board: Board, { models }: BoardUnit, why: TaskOf<'lose-model'>['why']): BoardModel[] {
  const worthOf = (model: BoardModel): number => model.stats.wounds - model.woundsLost + (model.isLeader ? 5 : 0);
  const main = best(
    models.map((model) => groupAround(board, model, models)),
    (group) => sum([...group], worthOf),
  );
  const centre = centreOf(models.map(({ outline }) => outline));
  const needed = board.edition.neighboursNeeded(models.length);
  const ranked = models.map((model) => {
    const mends = isInCoherency(board, { models: models.filter((other) => other !== model) });
    const isLoose = neighboursOf(board, model, models).length < needed;
    const ranks =
      why === 'coherency'
        ? [
            Number(main?.has(model)),
            Number(model.isLeader),
            Number(!mends),
            -strangersTo(board, model, models).length,
            Number(!isLoose),
          ]
        : [Number(model.isLeader), Number(!mends)];
    return { model, ranks: [...ranks, worthOf(model), -model.kind.count, -distance(model.outline, centre)] };
  });
  return ranked
    .toSorted((a, b) => a.ranks.map((rank, place) => rank - (b.ranks[place] ?? 0)).find((lead) => lead !== 0) ?? 0)
    .map(({ model }) => model);
}

function lose(flow: Flow, unit: BoardUnit, modelId: string, why: TaskOf<'lose-model'>['why']): void {
  flow.emit({ type: 'lost', unitId: unit.id, name: unit.name, modelIds: [modelId], why });
  // COH-3: those models set off nothing, but the unit is looked at again.
  if (why === 'coherency') flow.next({ do: 'lose-model', unitId: unit.id, why });
  flow.next({ do: 'aftermath', modelIds: [why === 'coherency' ? unit.id : modelId] });
}

/** MOVE-7, COH-3: a model of the owner's choice is destroyed. */
export function loseModel(flow: Flow, { unitId, why }: TaskOf<'lose-model'>): Question | void {
  const { board } = flow;
  const unit = unitById(board, unitId);
  if (!unit || (why === 'coherency' && isInCoherency(board, unit))) return;
  const modelIds = inOrderOfLoss(board, unit, why).map(({ id }) => id);
  const [first, second] = modelIds;
  if (second && board.game.choosesCasualties[unit.side]) return { kind: 'casualty', side: unit.side, modelIds, why };
  if (first) lose(flow, unit, first, why);
}

export function chooseCasualty(
  flow: Flow,
  board: Board,
  question: Question & { kind: 'casualty' },
  chosen: string | null,
): Refused | null {
  const modelId = chosen ?? question.modelIds[0] ?? '';
  const unit = unitById(board, unitIdOf(modelId));
  if (!unit || !question.modelIds.includes(modelId))
    return refuse('not-eligible', 'That model cannot be the one lost: pick a marked one');
  answered(flow);
  lose(flow, unit, modelId, question.why);
  return null;
}

/** ABL-LEADER-3: with the Bodyguard gone, the first leader keeps the unit's place and any other gets its own. */
function partLeaders(flow: Flow, unit: BoardUnit): void {
  const [first, ...others] = unique(livingOf(flow.board, unit).map(({ sheet }) => sheet));
  if (first === unit.sheets[0]) return;
  for (const { id } of others) flow.emit({ type: 'detached', unitId: unit.id, leaderId: id });
}

/** What follows once models have been destroyed. A unit's own id stands for losses that set off no rule. */
export function aftermath(flow: Flow, { modelIds }: TaskOf<'aftermath'>): void {
  const { board } = flow;
  const tasks: Task[] = [];
  for (const unit of unique(modelIds.map(unitIdOf)).flatMap((id) => unitById(board, id) ?? [])) {
    const blasts = unit.members
      .filter(({ id, sheet }) => sheet.core.deadlyDemise && modelIds.includes(id) && board.game.slain[id])
      .map(({ id }): Task => ({ do: 'demise', modelId: id }));
    const escapes = (livingOf(board, unit).length === 0 ? passengersIn(board, unit) : []).map(({ id }): Task => ({
      do: 'bail-out',
      unitId: id,
      transportId: unit.id,
    }));
    tasks.push(...(board.edition.arrivals.demiseHitsPassengers ? [...escapes, ...blasts] : [...blasts, ...escapes]));
    if (board.game.mission && !board.edition.units.staysAttached) partLeaders(flow, unit);
  }
  flow.next(...tasks);
}

export function caughtInDemise(board: Board, member: BoardUnit['members'][number]): BoardUnit[] {
  const pose = board.game.poses[member.id];
  if (!pose) return [];
  const wreck = outlineAt(member.size, pose);
  const isCaught = ({ outline, z }: BoardModel): boolean => {
    const height = z - (pose.z ?? 0);
    return Math.abs(height) <= DEMISE_RANGE && areWithin(outline, wreck, Math.sqrt(DEMISE_RANGE ** 2 - height ** 2));
  };
  return board.units.filter(({ models }) => models.some(isCaught));
}

/** ABL-DEMISE. Passengers who are still aboard are spared (TRN-5, 11-ABL-DEMISE). */
export function deadlyDemise(flow: Flow, { modelId }: TaskOf<'demise'>): void {
  const { board } = flow;
  const unitId = unitIdOf(modelId);
  const members = unitById(board, unitId)?.members ?? [];
  const member = members.find(({ id }) => id === modelId);
  const pose = board.game.poses[modelId];
  const harm = member?.sheet.core.deadlyDemise;
  if (!member || !pose || !harm) return;
  const { name } = member.kind;
  const purpose = `demise ${members.indexOf(member)}`;
  const faces = rollFor(flow, unitId, purpose, 1, `${name}: Deadly Demise, on a 6`);
  const explodes = faces.includes(DEMISE_ON);
  flow.emit({
    type: 'rolled',
    roll: 'demise',
    unitId,
    name,
    faces,
    needed: DEMISE_ON,
    outcome: explodes ? 'it explodes' : 'no explosion',
  });
  if (!explodes) return;
  const caught = caughtInDemise(board, member);
  flow.next(
    ...caught.map((unit, place): Task => {
      const rolled = rollFor(
        flow,
        unitId,
        `${purpose} blast ${place}`,
        harm.count,
        `Mortal wounds on ${unit.name}`,
        harm.sides,
      );
      return {
        do: 'mortal-wounds',
        unitId: unit.id,
        source: 'Deadly Demise',
        count: sum(rolled, (face) => face) + harm.bonus,
      };
    }),
  );
}
