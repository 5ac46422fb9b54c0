import { within } from '../../geometry/tolerance';
import { groupBy, sum, unique } from '../../lists';
import { abilityRings, hasTrait } from '../abilities/ability';
import { exactOdds } from '../attack/odds/odds';
import type { AttackPlan } from '../attack/plan';
import { aimAt, type Rank } from '../phases/aim';
import { armouryOf, type Gun } from '../phases/armoury';
import type { Board, BoardUnit } from '../phases/board';
import { effectsReaching } from '../phases/effects';
import { NO_ORDERS } from '../phases/orders';
import { remembered } from '../phases/solver/vicinity';
import { lineUpStrikes } from '../phases/strike';
import { barOn, loneRangeOf } from '../phases/targeting';
import { chooseWeapons } from '../phases/weapon-choice';
import { isMonsterOrVehicle } from '../rules/keywords';
import { withModels } from './suppose';

/** The exact means of one attack, without overkill. */
export interface Harm {
  wounds: number;
  slain: number;
  /** The chance that it destroys the target. */
  kills: number;
}

export const NO_HARM: Harm = { wounds: 0, slain: 0, kills: 0 };

const MOST_PLANS_KEPT = 2000;
const harms = new Map<string, Harm>();

/** The odds follow from the plan alone, and most places on a table give one of a few plans. */
export function harmOf(plan: AttackPlan): Harm {
  if (plan.groups.length === 0) return NO_HARM;
  if (harms.size >= MOST_PLANS_KEPT) harms.clear();
  return remembered(harms, JSON.stringify([plan.groups, plan.defenders]), () => {
    const { meanWoundsLost, meanSlain, slain } = exactOdds([plan]);
    return { wounds: meanWoundsLost, slain: meanSlain, kills: slain.at(-1) ?? 0 };
  });
}

/** How a whole unit stands towards its target. */
export interface Bearing {
  distance: number;
  inCover: boolean;
  isStationary: boolean;
  isUnseen?: boolean;
}

/** What one unit can do to another, wherever the two stand, if every model takes part. */
export interface Worth {
  /** The distances at which `ranged` changes, nearest first. */
  bands: number[];
  /** The longest range of its guns, or 0. */
  range: number;
  /** Whether any of them can fire at what it does not see. */
  firesBlind: boolean;
  ranged(bearing: Bearing): Harm;
  melee(hasCharged: boolean): Harm;
}

const UNENGAGED = { firerEngaged: false, targetEngaged: false, withEachOther: false };

function volleyFrom(board: Board, firer: BoardUnit, target: BoardUnit, bearing: Bearing): AttackPlan {
  const { distance, inCover, isStationary, isUnseen = false } = bearing;
  const unit = { ...firer, status: { ...firer.status, stationaryIn: isStationary ? board.game.turn : null } };
  const seen = { distance, inCover, isUnseen, isMelee: false };
  const aim = aimAt<Gun>(board, { unit, target, orders: NO_ORDERS }, seen);
  const armoury = armouryOf(board, unit, target);
  const picks = unit.models.flatMap((model) => {
    const [nearest = model] = target.models;
    const sight = isUnseen
      ? { nearestSeen: undefined, seenDistance: Infinity }
      : { nearestSeen: nearest, seenDistance: distance };
    const sighting = { model, nearest, distance, ...sight };
    return chooseWeapons(
      { weapons: armoury(model, distance) },
      {
        orders: NO_ORDERS,
        firesAll: isMonsterOrVehicle(model.sheet.keywords),
        canFire: (weapon) => barOn(board, unit, target, UNENGAGED, weapon, sighting) === null,
        worth: (weapon) => aim.worthAt(weapon, distance),
      },
    );
  });
  const guns = unique(picks.map(({ weapon }) => weapon));
  const ranks = groupBy(picks, ({ weapon }) => guns.indexOf(weapon)).map((alike): Rank<Gun> => ({
    weapon: alike[0].weapon,
    firers: [{ count: sum(alike, ({ count }) => count), distance, ...(isUnseen && { leadersSeen: [] }) }],
  }));
  return aim.salvoOf(ranks).plan;
}

function rangesOfEffects(board: Board, unit: BoardUnit): number[] {
  const reaching = effectsReaching(board, unit);
  return unique(unit.models.flatMap((model) => reaching(model))).flatMap(({ when }) =>
    when.flatMap((condition) => (condition.type === 'foe-within' ? condition.range : [])),
  );
}

function worthAfresh(start: Board, attacker: BoardUnit, defender: BoardUnit): Worth {
  const { board: between, unit } = withModels(start, attacker);
  const { board, unit: target } = withModels(between, defender);
  const armoury = armouryOf(board, unit, target);
  const guns = unique(unit.models.flatMap((model) => armoury(model).flatMap(({ profiles }) => profiles)));
  const range = Math.max(0, ...guns.map((gun) => gun.range));
  const bands = unique([
    ...guns.flatMap((gun) => [gun.range, ...abilityRings(gun.abilities, gun.range).map(({ radius }) => radius)]),
    ...rangesOfEffects(board, unit),
    ...rangesOfEffects(board, target),
    ...[loneRangeOf(board, target)].filter(Number.isFinite),
  ])
    .filter((limit) => limit <= range)
    .toSorted((a, b) => a - b);
  const volleys: Harm[] = [];
  const blows: Harm[] = [];
  return {
    bands,
    range,
    firesBlind: guns.some(({ abilities }) => hasTrait(abilities, 'needs-no-sight')),
    ranged(bearing) {
      const band = bands.findIndex((limit) => within(bearing.distance, limit));
      if (band < 0) return NO_HARM;
      const slot = 8 * band + (bearing.inCover ? 4 : 0) + (bearing.isStationary ? 2 : 0) + (bearing.isUnseen ? 1 : 0);
      return (volleys[slot] ??= harmOf(volleyFrom(board, unit, target, bearing)));
    },
    melee(hasCharged) {
      const fighter: BoardUnit = { ...unit, status: { ...unit.status, charge: hasCharged ? 'made' : 'none' } };
      return (blows[Number(hasCharged)] ??= harmOf(lineUpStrikes(board, fighter, target, NO_ORDERS, true)[0].plan));
    },
  };
}

export type Worths = (unit: BoardUnit, target: BoardUnit) => Worth;

export function woundsLeftIn({ models }: BoardUnit): number {
  return sum(models, ({ stats, woundsLost }) => stats.wounds - woundsLost);
}

/**
 * Worths that outlast moves: the units may come from later boards, and a pair is worked out again only once either
 * has been hurt or the attacker has run. Auras and switches count as they are on `board`.
 */
export function worthsOn(board: Board): Worths {
  const known = new Map<string, Worth>();
  const keyOf = (unit: BoardUnit): string => `${unit.id} ${unit.slainCount} ${woundsLeftIn(unit)}`;
  return (unit, target) => {
    const { movement } = unit.status;
    const ran = movement === 'advanced' || movement === 'fell-back' ? movement : '';
    return remembered(known, `${keyOf(unit)} ${ran} ${keyOf(target)}`, () => worthAfresh(board, unit, target));
  };
}
