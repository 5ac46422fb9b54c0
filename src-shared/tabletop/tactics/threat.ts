import { gap } from '../../geometry/gap';
import { TOLERANCE, within } from '../../geometry/tolerance';
import { direction, distance, minus, scaled, type Vec } from '../../geometry/vector';
import { best, groupBy } from '../../lists';
import { abilityRings } from '../abilities/ability';
import { armouryOf, type Gun } from '../phases/armoury';
import { unitById, type Board, type BoardModel, type BoardUnit } from '../phases/board';
import { CHARGE_RANGE, chanceOfTotal, whyNoChargeTarget, whyUnableToCharge } from '../phases/charge';
import { engagedWith } from '../phases/distances';
import { manoeuvreOf } from '../phases/move-legality';
import { tryManoeuvre } from '../phases/moving/manoeuvre';
import type { Path } from '../phases/pieces';
import type { Mover } from '../phases/solver/mover';
import { chargeNeeded, proposeMove } from '../phases/solver/propose';
import { barOn } from '../phases/targeting';
import { sees } from '../table/visibility';
import { mustFly, moveReachOf, type MoveReach } from './reach';
import { havingMoved, modelAt, speckAt, type Subject } from './suppose';
import { furthestTowards, vantagesOf } from './vantages';

/** A gun that a model could fire from where it is supposed to stand. */
export interface Arm {
  weapon: Gun;
  needsSight: boolean;
  /** Null unless it does more within half range. */
  halfRange: number | null;
}

export interface Gunner {
  model: BoardModel;
  arms: Arm[];
}

export interface ShotThreat extends Arm {
  from: BoardModel;
  distance: number;
  isInHalfRange: boolean;
}

export interface GunThreat extends MoveReach {
  /** Its armed models, where they stand and at their vantages. */
  gunners: Gunner[];
  /** The best shot at a point after moving: one in half range if there is any, and then the nearest. */
  shotAt(point: Vec): ShotThreat | null;
}

const WAYS = 32;

function armsOf({ board, unit }: Subject, firerEngaged: boolean): (model: BoardModel) => Arm[] {
  const armoury = armouryOf(board, unit);
  const engagement = { firerEngaged, targetEngaged: false, withEachOther: false };
  return (model) => {
    // At no distance, who the target is makes no difference.
    const mayFire = (weapon: Gun, seenDistance: number): boolean => {
      const sighting = { model, nearest: model, distance: 0, nearestSeen: undefined, seenDistance };
      return barOn(board, unit, unit, engagement, weapon, sighting) === null;
    };
    return armoury(model)
      .flatMap(({ profiles }) => profiles)
      .filter((weapon) => mayFire(weapon, 0))
      .map((weapon) => ({
        weapon,
        needsSight: !mayFire(weapon, Infinity),
        halfRange: abilityRings(weapon.abilities, weapon.range).find(({ isHalfRange }) => isHalfRange)?.radius ?? null,
      }));
  };
}

/** Fewer `ways` round the edge of the move give a quicker answer, which misses more. */
export function gunThreatOf(board: Board, unit: BoardUnit, ways: number = WAYS): GunThreat {
  const reach = moveReachOf(board, unit, 0);
  const [standing, moved] = [
    armsOf(reach, engagedWith(reach.board, reach.unit).length > 0),
    armsOf(havingMoved(reach), false),
  ];
  const ranksOf = ({ model }: Mover): string =>
    moved(model)
      .map(({ weapon, halfRange, needsSight }) => [weapon.range, halfRange, needsSight, weapon.id].join())
      .join();
  const ranks = groupBy(reach.movers, ranksOf)
    .map((movers) => ({ movers, arms: moved(movers[0].model) }))
    .filter(({ arms }) => arms.length > 0);
  const staying = mustFly(reach) && reach.mayMove ? [] : reach.unit.models;
  const gunners = [
    ...staying.map((model) => ({ model, arms: standing(model) })).filter(({ arms }) => arms.length > 0),
    ...ranks.flatMap(({ movers, arms }) => vantagesOf(reach, movers, ways).map((model) => ({ model, arms }))),
  ];
  return {
    ...reach,
    gunners,
    shotAt(point) {
      const speck = speckAt(reach.board, point);
      const closing = (mustFly(reach) || !reach.mayMove ? [] : ranks).flatMap(({ movers, arms }) => {
        const mover = best(movers, ({ start, range }) => range - distance(start, point)) ?? movers[0];
        const at = furthestTowards(mover, point);
        return at ? { model: modelAt(reach.board, mover.model, at), arms } : [];
      });
      const shots = [...closing, ...gunners].flatMap(({ model, arms }) => {
        const apart = Math.hypot(gap(model.outline, speck.outline), model.z);
        return arms
          .filter(({ weapon }) => within(apart, weapon.range))
          .map((arm) => ({ ...arm, from: model, distance: apart, isInHalfRange: within(apart, arm.halfRange ?? -1) }));
      });
      shots.sort((a, b) => Number(b.isInHalfRange) - Number(a.isInHalfRange) || a.distance - b.distance);
      return shots.find(({ from, needsSight }) => !needsSight || sees(from.view, speck)) ?? null;
    },
  };
}

/** CHG-2, CHG-3: the roll that closes a gap, or null if no charge can be declared across it. */
export function rollToCharge({ edition }: Board, apart: number): number | null {
  return within(apart, CHARGE_RANGE) ? Math.max(0, Math.ceil(apart - edition.combat.chargeSlack - TOLERANCE)) : null;
}

export function mayMoveAndCharge(subject: Subject): boolean {
  const { board, unit } = havingMoved(subject);
  return whyUnableToCharge(board, unit) === null;
}

export interface ChargeThreat extends MoveReach {
  mayCharge: boolean;
  /** The way that is left, after its move, for a Charge roll to cover towards a point. */
  shortfallTo(point: Vec, tries?: number): number;
  /** The roll needed against a base whose nearest edge is at a point. */
  neededAt(point: Vec): number | null;
}

export function chargeThreatOf(board: Board, unit: BoardUnit): ChargeThreat {
  const reach = moveReachOf(board, unit, CHARGE_RANGE + 1);
  const { chargeSlack } = board.edition.combat;
  const mayCharge = mayMoveAndCharge(reach);
  const shortfallTo = (point: Vec, tries?: number): number => {
    if (!mayCharge) return Infinity;
    return reach.comeWithin(point, chargeSlack, tries)?.excess ?? Infinity;
  };
  return {
    ...reach,
    mayCharge,
    shortfallTo,
    neededAt: (point) => rollToCharge(board, shortfallTo(point) + chargeSlack),
  };
}

export interface ChargeRun {
  paths: Path[];
  needed: number | null;
  chance: number;
}

/** A whole unit's move straight at a real target, and the roll that the rules would then ask of its charge. */
export function chargeRunAt(reach: MoveReach, targetId: string): ChargeRun {
  const { board, unit, mayMove } = reach;
  const pairs = unit.models.flatMap((own) => (unitById(board, targetId)?.models ?? []).map((foe) => ({ own, foe })));
  const pair = best(pairs, ({ own, foe }) => -gap(own.outline, foe.outline));
  if (!pair) return { paths: [], needed: null, chance: 0 };
  const [own, foe] = [pair.own.outline, pair.foe.outline];
  const far = Math.max(0, gap(own, foe) - board.edition.engagementRange - 0.01);
  const manoeuvre = manoeuvreOf(board, unit);
  const wish = { by: scaled(direction(minus(foe, own)), far) };
  const paths = (mayMove && proposeMove(board, unit, manoeuvre, wish)) || [];
  const after = paths.length > 0 ? tryManoeuvre(board, unit, manoeuvre, paths).after : board;
  const [moved = unit, target] = [unitById(after, unit.id), unitById(after, targetId)];
  const isBarred = !target || whyUnableToCharge(after, moved) || whyNoChargeTarget(after, moved, target);
  const needed = isBarred ? null : chargeNeeded(after, moved, [targetId]);
  return { paths, needed, chance: chanceOfTotal(needed) };
}
