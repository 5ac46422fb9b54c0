import fc from 'fast-check';
import { expect } from 'vitest';
import { gap } from '#shared/geometry/gap';
import { rectangle } from '#shared/geometry/polygon';
import { unitById } from '#shared/tabletop/phases/board';
import { tryManoeuvre } from '#shared/tabletop/phases/moving/manoeuvre';
import { whyShortOfContact } from '#shared/tabletop/phases/solver/propose';
import { isInCoherency, whyNotHere } from '#shared/tabletop/phases/standing';
import { inGame, ranks } from './brawl';
import { piece, squad } from './table';

export const TANK = { base: { shape: 'hull', length: 127, width: 76.2 }, keywords: ['Vehicle'], stats: { move: 10 } };

/** A game in which `us` is the first of the blue squads and `them` the first of the pink. */
export function scene(blue, pink, more = {}, changes = {}) {
  const board = inGame({ blue, pink, ...more }, changes);
  return { board, us: unitById(board, `0:${blue[0].name}`), them: unitById(board, `1:${pink[0]?.name}`) };
}

/** The unit after paths that the rules must accept. */
export function after({ board, us }, manoeuvre, paths) {
  expect(paths).not.toBeNull();
  const trial = tryManoeuvre(board, us, manoeuvre, paths);
  expect(trial.refused ?? whyShortOfContact(board, us, manoeuvre, paths)).toBeNull();
  return unitById(trial.after, us.id);
}

export function gapsTo(unit, other): number[] {
  return unit.models.map(({ outline }) => Math.min(...other.models.map((each) => gap(outline, each.outline))));
}

export const between = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);

const anyKind = fc.constantFrom(
  { most: 20, pitch: 1.4 },
  { most: 10, pitch: 2.2, base: { shape: 'round', diameter: 40 }, keywords: ['Infantry', 'Fly'] },
  { most: 3, pitch: 3, base: { shape: 'oval', length: 75, width: 42 }, keywords: ['Mounted'], stats: { move: 12 } },
  { most: 1, pitch: 0, ...TANK },
);

function anySquad(name: string, [left, right], [top, bottom]) {
  return fc
    .tuple(anyKind, fc.integer({ min: 1, max: 20 }), between(left, right), between(top, bottom))
    .map(([{ most, pitch, ...kind }, count, x, y]) => squad(name, ranks(Math.min(most, count), 4, x, y, pitch), kind));
}

const WALL = [{ from: { x: -2, y: 0 }, to: { x: 2, y: 0 } }];
const anyPiece = fc
  .tuple(fc.constantFrom('ruin', 'hill', 'barricade', 'debris'), between(12, 40), between(8, 32), between(0, 180))
  .map(([type, x, y, facing]) =>
    piece(type, x, y, x + 4, y + (type === 'barricade' ? 0.5 : 3), {
      facing,
      height: type === 'ruin' || type === 'hill' ? 4 : 1,
      walls: type === 'ruin' ? WALL : [],
      floors: type === 'ruin' ? [{ height: 3, outline: rectangle(4, 3) }] : [],
    }),
  );

/** Two units a side, close together on random terrain, with `us` standing legally. */
export function anyScene(mostPieces: number) {
  return fc
    .tuple(
      anySquad('us', [20, 28], [22, 26]),
      anySquad('friends', [8, 40], [18, 32]),
      anySquad('them', [16, 32], [10, 18]),
      anySquad('others', [8, 40], [6, 24]),
      fc.array(anyPiece, { maxLength: mostPieces }),
    )
    .map(([us, friends, them, others, terrain]) => scene([us, friends], [them, others], { terrain }))
    .filter(({ board, us }) => isInCoherency(board, us) && us.models.every((model) => !whyNotHere(board, us, model)));
}
