import { fixed } from '../../dice/expression';
import { merged, sum, unique } from '../../lists';
import { plural } from '../../text';
import { hasTrait } from '../abilities/ability';
import { planAttack } from '../attack/plan-attack';
import { isMonsterOrVehicle } from '../rules/keywords';
import type { Task, TaskOf } from './agenda';
import type { Salvo } from './aim';
import { deckWeaponsOf, spentKey, type Wielded } from './armoury';
import { unitById, type Board, type BoardModel, type BoardUnit } from './board';
import { boardAfter } from './build-board';
import { defenceOf } from './defence';
import { rollFor, setStatus, type Flow } from './flow';
import type { Poses } from './pieces';
import { offerReroll } from './rerolls';
import { lineUpShots } from './shot';
import { lineUpStrikes } from './strike';

const HAZARDS = { hazard: 'Hazardous', escape: 'Desperate Escape', 'bail-out': 'Forced out' };

interface Used {
  model: BoardModel;
  weapon: Wielded;
  count: number;
}

/** The board as Overwatch sees it, with the target where its move began if that is given. */
export function overwatchBoard(board: Board, targetId: string, from?: Poses): Board {
  const seen = from ? boardAfter(board, { ...board.game, poses: merged(board.game.poses, from) }, [targetId]) : board;
  return { ...seen, isOverwatch: true };
}

function lineUp(
  board: Board,
  { kind, unitId, targetId, orders }: TaskOf<'aim'>,
): { salvos: readonly Salvo[]; used: Used[] } {
  const [unit, target] = [unitById(board, unitId), unitById(board, targetId)];
  if (!unit?.models.length || !target?.models.length) return { salvos: [], used: [] };
  if (kind === 'fight') {
    const strikes = lineUpStrikes(board, unit, target, orders);
    // A weapon whose attacks are shared out is still one weapon.
    const blows = strikes.flatMap((strike) => strike.blows);
    const isFirst = (blow: Used): boolean =>
      blows.find(({ model, weapon }) => model === blow.model && weapon.id === blow.weapon.id) === blow;
    return { salvos: strikes, used: blows.filter(isFirst) };
  }
  const shots = lineUpShots(board, unit, target, orders);
  const used = shots.flatMap(({ shooters }) =>
    shooters.flatMap(({ model, picks }) => picks.map((pick) => ({ model, ...pick }))),
  );
  return { salvos: shots, used };
}

function spendOneShots(flow: Flow, used: readonly Used[]): void {
  const { spentWeapons, mode } = flow.board.game;
  const spent: Record<string, number> = {};
  for (const { model, weapon, count } of used.filter((each) => hasTrait(each.weapon.abilities, 'once-a-battle'))) {
    const key = spentKey(model.id, weapon.id);
    spent[key] = (spent[key] ?? spentWeapons[key] ?? 0) + count;
  }
  if (mode === 'game' && Object.keys(spent).length > 0) flow.emit({ type: 'weapons-spent', spent });
}

function hazardOf(unit: BoardUnit, used: readonly Used[]): Task[] {
  const risked = used.filter(({ weapon }) => hasTrait(weapon.abilities, 'risky'));
  const carries = ({ weapons }: BoardModel): boolean =>
    weapons.some(({ profiles }) => profiles.some(({ abilities }) => hasTrait(abilities, 'risky')));
  const carrierIds = unique([...risked.map(({ model }) => model), ...unit.models.filter(carries)].map(({ id }) => id));
  return risked.length > 0
    ? [{ do: 'hazard', unitId: unit.id, count: sum(risked, ({ count }) => count), carrierIds }]
    : [];
}

/** SHOOT-4, SHOOT-8: every plan is fixed before any die is rolled. What the deaths set off waits for the last. */
export function aim(flow: Flow, task: TaskOf<'aim'>): void {
  const { kind, unitId, targetId, from, isWaived } = task;
  // The very board on which the shots were declared, if no reaction has changed it, so they need not be lined up again.
  const declared = isWaived ? { ...flow.board, isWaived } : flow.board;
  const board = kind === 'overwatch' ? overwatchBoard(flow.board, targetId, from) : declared;
  const unit = unitById(board, unitId);
  const { salvos, used } = lineUp(board, task);
  if (!unit) return;
  spendOneShots(flow, used);
  if (kind !== 'fight' && board.edition.terrain.areas && board.game.mode === 'game')
    setStatus(flow, unitId, { firedIn: board.game.turn }); // 11-TER-5
  if (kind === 'shoot')
    for (const id of unique(deckWeaponsOf(board, unit).map((each) => each.unitId)))
      setStatus(flow, id, { hasShot: true });
  const firing = salvos.filter(({ plan }) => plan.groups.length > 0);
  const hazard = hazardOf(unit, used);
  // WPN-HAZARDOUS: after Overwatch at a charge, the tests wait until the charger has moved.
  const isDeferred = flow.agenda[0]?.do === 'charge-roll';
  if (isDeferred) flow.agenda.splice(1, 0, ...hazard);
  flow.next(
    ...firing.map(({ plan, target }, place): Task => ({
      do: 'attack',
      kind,
      unitId,
      targetId: target.id,
      plan,
      place,
    })),
    { do: 'aftermath', modelIds: firing.flatMap(({ target }) => target.models.map(({ id }) => id)) },
    ...(isDeferred ? [] : hazard),
  );
}

/** The mortal wounds that one failed test costs a unit. */
export function hazardWoundsOf({ edition }: Board, { models }: Pick<BoardUnit, 'models'>): number {
  return edition.hazard.wounds(models.every(({ sheet }) => isMonsterOrVehicle(sheet.keywords)));
}

/** WPN-HAZARDOUS, 11-HAZARD-1 */
export function hazard(flow: Flow, { unitId, count, carrierIds, cause }: TaskOf<'hazard'>): void {
  const unit = unitById(flow.board, unitId);
  if (!unit?.models.length) return;
  const { game, edition } = flow.board;
  const [label, needed] = [HAZARDS[cause ?? 'hazard'], edition.hazard.passesOn];
  const faces = rollFor(
    flow,
    unitId,
    `${cause ?? 'hazard'} ${game.phase}`,
    count,
    `${unit.name}: ${label}, ${needed}+`,
  );
  offerReroll(
    flow,
    { do: 'hazard-rolled', unitId, faces, carrierIds, ...(cause && { cause }) },
    { class: 'test', label, needed },
  );
}

export function hazardRolled(flow: Flow, { unitId, faces, first, carrierIds, cause }: TaskOf<'hazard-rolled'>): void {
  const { passesOn: needed, fallsOnCarrier } = flow.board.edition.hazard;
  const { name = '', models = [] } = unitById(flow.board, unitId) ?? {};
  const roll = cause ?? 'hazard';
  const failures = faces.filter((face) => face < needed);
  const outcome = failures.length === 0 ? 'no harm' : `${plural(failures.length, 'test')} failed`;
  flow.emit({
    type: 'rolled',
    roll,
    unitId,
    name,
    faces,
    first,
    needed,
    outcome,
    ...(cause && { title: HAZARDS[cause] }),
  });
  const count = hazardWoundsOf(flow.board, { models });
  const harm = { do: 'mortal-wounds', unitId, source: HAZARDS[roll], count } as const;
  if (fallsOnCarrier) flow.next(...failures.map(() => ({ ...harm, carrierIds })));
  else flow.next({ ...harm, count: count * failures.length });
}

/** ATK-13, ATK-14: mortal wounds go through an attack plan like any other harm. */
export function mortalWounds(flow: Flow, { unitId, source, count, carrierIds }: TaskOf<'mortal-wounds'>): void {
  const { board } = flow;
  const unit = unitById(board, unitId);
  if (!unit?.models.length || count === 0) return;
  const { target } = defenceOf(board, unit, null, { distance: 0, isUnseen: false, isMelee: false });
  const carriers = target.models.filter(({ id }) => carrierIds?.includes(id));
  const carrier =
    carriers.find(({ woundsLost }) => woundsLost > 0) ?? carriers.find(({ isLeader }) => !isLeader) ?? carriers[0];
  if (carrierIds && !carrier) return;
  const plan = planAttack(
    {
      attacker: { name: source, stationary: false, charged: false },
      volleys: [],
      mortalWounds: [{ name: source, count: fixed(count), on: 1 }],
      target: carrier ? { ...target, models: [carrier] } : target,
      cover: board.game.cover,
    },
    board.edition,
  );
  flow.next(
    { do: 'attack', kind: 'mortal', unitId, targetId: unitId, plan, place: board.game.attacksMade },
    { do: 'aftermath', modelIds: unit.models.map(({ id }) => id) },
  );
}
