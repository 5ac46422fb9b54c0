import { areWithin } from '../../../geometry/gap';
import { within } from '../../../geometry/tolerance';
import { plural } from '../../../text';
import { hasKeyword } from '../../rules/keywords';
import { sees } from '../../table/visibility';
import { whyBusy } from '../actions';
import { whyNotThisRound } from '../arrivals';
import { enemiesOf, unitById, unitsOf, type BoardModel, type BoardUnit } from '../board';
import { declareCharge, whyNoChargeTarget, whyUnableToCharge } from '../charge';
import { engagedWith, isEngagedBy, rangeBetween, unitsAreWithin } from '../distances';
import { afterPick, mayFight, nextFighters, startFighting } from '../fight';
import { rollFor, type Flow } from '../flow';
import { sideToPlay } from '../game';
import { proposeSetUp } from '../solver/propose';
import { unitsStanding } from '../turns';
import { grant, type Stratagem } from './stratagem';

const GRENADE_RANGE = 8;
const HEROIC_RANGE = 6;
export const MOST_MORTAL_WOUNDS = 6;

function rollMortalWounds(
  flow: Flow,
  unit: BoardUnit,
  target: BoardUnit,
  roll: 'grenade' | 'tank-shock',
  dice: { source: string; count: number; needed: number; backfires?: boolean },
): void {
  const { source, needed } = dice;
  const faces = rollFor(flow, unit.id, roll, dice.count, `${source}, ${needed}+`);
  const count = Math.min(MOST_MORTAL_WOUNDS, faces.filter((face) => face >= needed).length);
  const outcome = `${plural(count, 'mortal wound')} on ${target.name}`;
  const { id: unitId, name } = unit;
  flow.emit({ type: 'rolled', roll, unitId, name, faces, needed, outcome, title: source, targetId: target.id });
  const ones = dice.backfires ? faces.filter((face) => face === 1).length : 0;
  if (ones > 0) flow.next({ do: 'mortal-wounds', unitId: unit.id, source, count: ones });
  flow.next({ do: 'mortal-wounds', unitId: target.id, source, count });
}

function canThrowAt(model: BoardModel, enemy: BoardUnit, keywords: readonly string[]): boolean {
  return (
    hasKeyword(model.sheet.keywords, ...keywords) &&
    areWithin(model.outline, enemy.extent, GRENADE_RANGE) &&
    enemy.models.some((other) => within(rangeBetween(model, other), GRENADE_RANGE)) &&
    enemy.models.some(({ view }) => sees(model.view, view))
  );
}

function throwing(name: string, keywords: readonly string[]): Stratagem {
  return {
    id: 'grenade',
    name,
    cost: 1,
    text: `A unit with ${keywords.join(' or ')} that has yet to shoot throws at an enemy within 8": six dice, and each 4+ is a mortal wound.`,
    oncePer: 'phase',
    choices(board, side, trigger) {
      if (trigger || board.game.question || board.game.phase !== 'shooting' || side !== sideToPlay(board.game))
        return [];
      const isFree = (unit: BoardUnit): boolean => engagedWith(board, unit).length === 0;
      return unitsStanding(board, side)
        .filter(({ status: { hasShot, movement } }) => !hasShot && movement !== 'advanced' && movement !== 'fell-back')
        .filter((unit) => hasKeyword(unit.keywords, ...keywords) && isFree(unit) && !whyBusy(unit, 'shoot'))
        .flatMap((unit) =>
          enemiesOf(board, unit)
            .filter((target) => unit.models.some((model) => canThrowAt(model, target, keywords)) && isFree(target))
            .map((target) => ({ unit, target })),
        );
    },
    resolve(flow, { unit, target }) {
      if (target) rollMortalWounds(flow, unit, target, 'grenade', { source: name, count: 6, needed: 4 });
    },
  };
}

/** STRAT-GRENADE, 11-STRAT-OTHER */
export const grenade = throwing('Grenade', ['Grenades']);
export const explosives = throwing('Explosives', ['Explosives', 'Grenades']);

function ramming(name: string, keywords: readonly string[], backfires: boolean): Stratagem {
  const mayRam = ({ sheet }: BoardModel): boolean => hasKeyword(sheet.keywords, ...keywords);
  const risk = backfires ? ' Each 1 is a mortal wound on itself.' : '';
  return {
    id: 'tank',
    name,
    cost: 1,
    text: `A ${keywords.join(' or ')} that has just charged rolls a die for each point of its Toughness: each 5+ is a mortal wound, up to 6.${risk}`,
    oncePer: 'phase',
    choices(board, side, trigger) {
      const unit = trigger?.on === 'charged' ? unitById(board, trigger.unitId) : undefined;
      if (unit?.side !== side) return [];
      return engagedWith(board, unit)
        .filter((target) => unit.models.some((model) => mayRam(model) && isEngagedBy(board, model, target)))
        .map((target) => ({ unit, target }));
    },
    resolve(flow, { unit, target }) {
      if (!target) return;
      const rammers = unit.models.filter((model) => mayRam(model) && isEngagedBy(flow.board, model, target));
      const count = Math.max(1, ...rammers.map(({ stats }) => stats.toughness));
      rollMortalWounds(flow, unit, target, 'tank-shock', { source: name, count, needed: 5, backfires });
    },
  };
}

/** STRAT-TANK, 11-STRAT-TANK */
export const tankShock = ramming('Tank Shock', ['Vehicle'], false);
export const crushingImpact = ramming('Crushing Impact', ['Monster', 'Vehicle'], true);

/** STRAT-HEROIC */
export const heroicIntervention: Stratagem = {
  id: 'heroic',
  name: 'Heroic Intervention',
  cost: 1,
  text: 'A unit within 6" of an enemy that has just charged tries to charge it in return. It does not gain Fights First.',
  oncePer: 'phase',
  choices(board, side, trigger) {
    const target = trigger?.on === 'charged' ? unitById(board, trigger.unitId) : undefined;
    if (!target?.models.length || target.side === side) return [];
    return unitsStanding(board, side)
      .filter(({ keywords }) => !hasKeyword(keywords, 'Vehicle') || hasKeyword(keywords, 'Walker'))
      .filter(
        (unit) =>
          unitsAreWithin(unit, target, HEROIC_RANGE) &&
          !whyUnableToCharge(board, unit) &&
          !whyNoChargeTarget(board, unit, target),
      )
      .map((unit) => ({ unit, target }));
  },
  resolve(flow, { unit, target }) {
    if (target) declareCharge(flow, unit, [target]);
  },
};

/** STRAT-INGRESS */
export const rapidIngress: Stratagem = {
  id: 'ingress',
  name: 'Rapid Ingress',
  cost: 1,
  text: 'A unit in Reserves arrives as the enemy’s Movement phase ends.',
  oncePer: 'phase',
  choices(board, side, trigger) {
    if (trigger?.on !== 'movement-ended') return [];
    return unitsOf(board, side)
      .filter(
        (unit) =>
          unit.status.reserve && !whyNotThisRound(board, unit) && proposeSetUp(board, unit, { kind: 'reserves' }),
      )
      .map((unit) => ({ unit }));
  },
  resolve: (flow, { unit }) => flow.next({ do: 'set-up', unitId: unit.id, arrival: { kind: 'reserves' } }),
};

export function championOf(unit: BoardUnit): BoardModel | undefined {
  const characters = unit.models.filter(({ sheet }) => hasKeyword(sheet.keywords, 'Character'));
  return characters.find(({ isLeader }) => isLeader) ?? characters[0];
}

/** STRAT-CHALLENGE */
export const epicChallenge: Stratagem = {
  id: 'challenge',
  name: 'Epic Challenge',
  cost: 1,
  text: 'A Character’s melee attacks gain Precision for the phase.',
  oncePer: 'phase',
  choices(board, side, trigger) {
    const unit = trigger?.on === 'fighting' ? unitById(board, trigger.unitId) : undefined;
    const mayChallenge =
      unit?.side === side && championOf(unit) && engagedWith(board, unit).some(({ isAttached }) => isAttached);
    return unit && mayChallenge ? [{ unit }] : [];
  },
  resolve(flow, { unit }) {
    grant(flow, epicChallenge, unit.id, [{ type: 'ability', ability: { id: 'precision' } }], championOf(unit)?.id);
  },
};

/** STRAT-COUNTER. It is not offered for a unit that could be picked next anyway. */
export const counterOffensive: Stratagem = {
  id: 'counter',
  name: 'Counter-offensive',
  cost: 2,
  text: 'Right after an enemy has fought, one of your engaged units fights next.',
  oncePer: 'phase',
  choices(board, side, trigger) {
    if (trigger?.on !== 'fought' || board.game.phase !== 'fight') return [];
    const next = nextFighters(board, { side, firstIds: trigger.firstIds });
    return unitsStanding(board, side)
      .filter(
        (unit) => mayFight(board, unit) && engagedWith(board, unit).length > 0 && !next?.unitIds.includes(unit.id),
      )
      .map((unit) => ({ unit }));
  },
  resolve(flow, { unit }, trigger) {
    const [task] = flow.agenda;
    if (task?.do === 'fights') flow.agenda[0] = afterPick(task, unit.side, task.firstIds);
    startFighting(flow, unit, trigger?.on === 'fought' ? trigger.firstIds : null);
  },
};
