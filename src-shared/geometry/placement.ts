import { best } from '../lists';
import {
  fits,
  isVacant,
  layoutOf,
  mayStand,
  nearestSpot,
  put,
  spotAt,
  standingAt,
  strainBetween,
  type Cohesion,
  type Layout,
  type Piece,
  type Spot,
  type Standing,
} from './placement-layout';
import { beside, mend } from './placement-mend';
import { centreOf, distance } from './vector';

/** Places that one step of the solver may try for each piece. */
export const TRIES_EACH = 500;

function unplaced({ placed }: Layout): number[] {
  return placed.flatMap((base, index) => (base ? [] : [index]));
}

function settleNear(layout: Layout, index: number, centre: Spot, passes: (at: Spot) => boolean): boolean {
  const { home, lastResorts = [] } = layout.pieces[index] ?? {};
  const spot = nearestSpot(layout, centre, passes) ?? (home ? [home] : lastResorts).find(passes);
  put(layout, index, spot);
  return spot !== undefined;
}

/** Gives every piece not yet placed its wish, or else the nearest free place to it. Coherency is left to `mend`. */
export function scatter(layout: Layout, order: readonly number[] = unplaced(layout)): boolean {
  const displaced = order.filter((index) => {
    const wish = layout.pieces[index]?.wish;
    if (wish && !layout.placed[index] && fits(layout, index, wish)) put(layout, index, wish);
    return !layout.placed[index];
  });
  // One with nowhere else to go takes back its home, once, and whoever was there looks again.
  const homebound = new Set<number>();
  for (const index of displaced) {
    const piece = layout.pieces[index];
    if (piece && settleNear(layout, index, piece.wish, (at) => fits(layout, index, at))) continue;
    if (!piece?.home || homebound.has(index) || !piece.allows(piece.home)) return false;
    homebound.add(index);
    put(layout, index, piece.home);
    for (const [other, base] of layout.placed.entries()) {
      if (!base || other === index || isVacant(layout, other, base)) continue;
      if (layout.pieces[other]?.isPinned) return false;
      put(layout, other, undefined);
      displaced.push(other);
    }
  }
  return true;
}

/**
 * Adds the pieces not yet placed, each beside as many of those before it as COH-1 asks, starting with `first` if none
 * is placed. It keeps to the wishes less well than `scatter`, but holds a unit together wherever there is room.
 * It gives up at the first piece that has none, unless it is asked for the `most` that it can place.
 */
export function grow(layout: Layout, first: number, most?: number): boolean {
  const { pieces, cohesion } = layout;
  const waiting = unplaced(layout).map((index) => ({ piece: pieces[index]!, index }));
  let isWhole = true;
  for (;;) {
    const group = layout.placed.filter((base): base is Standing => base !== undefined);
    const nearestTo = (at: Spot): Standing | undefined => best(group, (base) => -distance(base, at));
    const next = best(waiting, ({ piece: { wish }, index }) =>
      group.length === 0 ? Number(index === first) : -distance(nearestTo(wish) ?? wish, wish),
    );
    if (!next || group.length >= (most ?? Infinity)) return isWhole;
    waiting.splice(waiting.indexOf(next), 1);
    const { piece, index } = next;
    const { base, wish } = piece;
    const anchor = nearestTo(wish);
    const isAstray = anchor && strainBetween(cohesion, anchor, standingAt(base, wish)) > 0;
    const centre = isAstray ? spotAt(beside(cohesion, anchor, standingAt(base, wish)), wish.z) : wish;
    const needed = Math.min(group.length, Math.max(1, cohesion.neighbours));
    const passes = (at: Spot): boolean => {
      if (!mayStand(piece, at)) return false;
      const here = standingAt(base, at);
      let count = 0;
      for (let place = 0; place < group.length && count < needed; place++)
        if (strainBetween(cohesion, here, group[place]!) === 0) count++;
      return count >= needed && isVacant(layout, index, at) && piece.allows(at);
    };
    if (settleNear(layout, index, centre, passes)) continue;
    if (most === undefined) return false;
    isWhole = false;
  }
}

/** Large bases go first, since the small fit into what is left. */
function largestFirst(pieces: readonly Piece[]): number[] {
  return [...pieces.keys()].sort((a, b) => (pieces[b]?.base.reach ?? 0) - (pieces[a]?.base.reach ?? 0));
}

function middlemost(pieces: readonly Piece[]): number {
  const middle = centreOf(pieces.map(({ wish }) => wish));
  return best([...pieces.keys()], (index) => -distance(pieces[index]?.wish ?? middle, middle)) ?? 0;
}

/** A place for every piece, near its wish, such that all are allowed, coherent and clear of one another; or null. */
export function place(pieces: readonly Piece[], cohesion: Cohesion, triesEach = TRIES_EACH): Standing[] | null {
  const tries = triesEach * (pieces.length + 2);
  const loose = layoutOf(pieces, cohesion, tries);
  if (scatter(loose, largestFirst(pieces)) && mend(loose)) return loose.placed.filter((base) => base !== undefined);
  // Growing from the piece that fared worst brings the others to it, when it cannot come to them.
  const missOf = (index: number): number => {
    const [base, piece] = [loose.placed[index], pieces[index]];
    return base && piece ? distance(base, piece.wish) : Infinity;
  };
  for (const first of new Set([middlemost(pieces), best([...pieces.keys()], missOf) ?? 0])) {
    const tight = layoutOf(pieces, cohesion, tries);
    if (grow(tight, first) && mend(tight)) return tight.placed.filter((base) => base !== undefined);
  }
  return null;
}

/** As many of the pieces as can be placed coherently, with gaps for the rest (TRN-6). */
export function placeSome(pieces: readonly Piece[], cohesionOf: (count: number) => Cohesion): (Standing | undefined)[] {
  // Six or fewer need only one neighbour each, and so can string out where seven cannot.
  const counts = [...pieces.keys()].map((index) => pieces.length - index);
  const sizes = counts.filter(
    (count) => count === pieces.length || cohesionOf(count).neighbours < cohesionOf(count + 1).neighbours,
  );
  const placements = sizes.map((size) => {
    const layout = layoutOf(pieces, cohesionOf(size), 4 * TRIES_EACH * pieces.length);
    grow(layout, middlemost(pieces), size);
    return layout.placed;
  });
  return best(placements, (placed) => placed.filter((base) => base !== undefined).length) ?? [];
}
