import { gap } from '../../../geometry/gap';
import { place } from '../../../geometry/placement';
import type { Piece, Spot } from '../../../geometry/placement-layout';
import { TOLERANCE } from '../../../geometry/tolerance';
import { distance } from '../../../geometry/vector';
import { best, sum } from '../../../lists';
import { refuse, type Refused } from '../../../result';
import { inches } from '../../../text';
import { isAtObjective } from '../../table/ground';
import type { Manoeuvre } from '../agenda';
import { unitById, type Board, type BoardUnit } from '../board';
import { foesInReach, isAircraft } from '../contact';
import { CLOSING_IN } from '../moving/cost';
import { isInRangeOf, nearestMarker } from '../moving/goals';
import { isCombatMove, tryManoeuvre } from '../moving/manoeuvre';
import type { Path } from '../pieces';
import { chargeOf } from './charge';
import { laggardIn } from './laggards';
import { meleeOf } from './melee';
import { headFor } from './move';
import { isAtStart, moversOf, pathsTo } from './mover';
import { closeRanks, endsOf, pressOf, throng, worthsIn } from './press';
import { joinFight, makeContact, tighten } from './tighten';
import { cohesionOf, stanceAt } from './vicinity';

/** FIGHT-4. Null if the unit cannot end coherent and among enemies, and empty if it does best to stay. */
function closeIn(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre): Path[] | null {
  const most = manoeuvre.distance ?? CLOSING_IN;
  const melee = meleeOf(board, unit, manoeuvre);
  const isNear = melee.fighters.some(({ base, foes }) =>
    foes.some(({ model }) => gap(base, model.outline) <= most + melee.furthestReach + TOLERANCE),
  );
  if (!isNear) return null;
  const afresh = (isTight: boolean): Path[] | null => {
    const press = pressOf(melee, most);
    throng(press);
    const reached = melee.fighters.flatMap((fighter, index) => {
      const at = press.layout.placed[index];
      return at ? melee.reachedFrom(fighter, at) : [];
    });
    return reached.length > 0 ? closeRanks(press, reached.slice(0, 1), isTight) : null;
  };
  const tightened = (start: readonly Path[] | null): { paths: Path[]; fighting: number; score: number }[] => {
    if (!start) return [];
    const press = pressOf(melee, most, endsOf(melee, start));
    const [paths, worths] = [tighten(press), worthsIn(press)];
    const fighting = worths.filter((worth) => worth > 0).length;
    return paths && fighting > 0 ? [{ paths, fighting, score: 100 * fighting + sum(worths, (worth) => worth) }] : [];
  };
  // Working up from where the unit stands is quick, and never worse than staying. Starting afresh can bring more
  // models into the fight, which is worth the search only if some are left out and the unit has yet to strike.
  const [nudged] = tightened([]);
  if (nudged && (manoeuvre.kind === 'consolidate' || nudged.fighting === melee.fighters.length)) return nudged.paths;
  const results = [...tightened(afresh(false) ?? afresh(true)), ...(nudged ? [nudged] : [])];
  return best(results, ({ score }) => score)?.paths ?? null;
}

/** FIGHT-7: towards the nearest marker, if that brings more of the unit into its range. */
function ontoMarker(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre): Path[] {
  const marker = nearestMarker(board, unit.models);
  if (!marker) return [];
  const movers = moversOf(board, unit, manoeuvre);
  const gaps = movers.map(({ base }) => gap(base, marker));
  if (!movers.some(({ base }) => isAtObjective(marker, base, manoeuvre.distance ?? CLOSING_IN))) return [];
  const pieces = movers.map((mover, index): Piece => {
    const { base, start, range } = mover;
    const far = Math.min(range, gaps[index] ?? 0);
    return {
      base,
      wish: headFor(mover, { x: marker.x, y: marker.y, z: start.z }, far),
      home: start,
      allows: (at) =>
        isAtStart(mover, at) ||
        (distance(at, marker) < distance(start, marker) - TOLERANCE && mover.wayTo(at) !== null),
    };
  });
  const holding = (spots: readonly Spot[]): number =>
    movers.filter(({ model, base, start }, index) => isInRangeOf(marker, stanceAt(model, base, spots[index] ?? start)))
      .length;
  const spots = place(pieces, cohesionOf(board, pieces.length));
  const paths = spots && holding(spots) > holding([]) ? pathsTo(movers, spots) : null;
  if (!paths) return [];
  const { after, refused } = tryManoeuvre(board, unit, manoeuvre, paths);
  return refused || foesInReach(after, unitById(after, unit.id) ?? unit).length > 0 ? [] : paths;
}

function mayCloseIn(unit: BoardUnit): boolean {
  return unit.models.length > 0 && !isAircraft(unit); // AIR-2
}

/** FIGHT-4. Empty where no model can or need move, which is always legal. */
export function proposePileIn(board: Board, unit: BoardUnit, most: number = CLOSING_IN): Path[] {
  return (mayCloseIn(unit) ? closeIn(board, unit, { kind: 'pile-in', distance: most }) : null) ?? [];
}

/** FIGHT-7. Empty where the unit stays put. */
export function proposeConsolidation(board: Board, unit: BoardUnit, most: number = CLOSING_IN): Path[] {
  const manoeuvre: Manoeuvre = { kind: 'consolidate', distance: most };
  return mayCloseIn(unit) ? (closeIn(board, unit, manoeuvre) ?? ontoMarker(board, unit, manoeuvre)) : [];
}

/**
 * For paths that `tryManoeuvre` accepts: CHG-4 and FIGHT-4's "in base contact if it can", and FIGHT-7's rule that
 * a unit goes for an objective only if it cannot end in Engagement Range. It refuses only when it has found the better move.
 */
export function whyShortOfContact(
  board: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  paths: readonly Path[],
): Refused | null {
  if (!isCombatMove(manoeuvre) || manoeuvre.kind === 'surge' || board.isWaived || !mayCloseIn(unit)) return null;
  const { kind, targetIds = [], distance: most = CLOSING_IN } = manoeuvre;
  const { closeEnough } = board.edition.combat;
  if (closeEnough !== null && kind !== 'charge') return null;
  const melee =
    kind === 'charge' ? chargeOf(board, unit, targetIds, most) : meleeOf(board, unit, { kind, distance: most });
  const ends = endsOf(melee, paths);
  // In a pile-in, a model that stays where it is owes nothing.
  const bound = melee.fighters.flatMap((fighter, index) =>
    kind !== 'charge' && isAtStart(fighter, ends[index] ?? fighter.start) ? [] : index,
  );
  if (bound.length === 0) return null;
  const press = pressOf(melee, most, ends, paths);
  if (kind === 'consolidate' && worthsIn(press).every((worth) => worth === 0)) {
    if (!closeIn(board, unit, melee.manoeuvre)) return null;
    return refuse(
      'short-of-contact',
      `${unit.name} can end in Engagement Range, so it may not go for an objective instead`,
    );
  }
  const short = makeContact(press, bound);
  const laggard = kind === 'charge' && !short ? laggardIn(board, unit, manoeuvre, paths) : null;
  if (laggard) return refuse('not-nearer', `${laggard.model.kind.name} can end nearer to a target, so it must`);
  if (closeEnough !== null) {
    const idle = short ?? joinFight(press);
    const where = short ? `within ${inches(closeEnough)} of a target` : 'engaged';
    return idle ? refuse('short-of-contact', `${idle.model.kind.name} can end ${where}, so it must`) : null;
  }
  return short ? refuse('short-of-contact', `${short.model.kind.name} can reach base contact, so it must`) : null;
}
