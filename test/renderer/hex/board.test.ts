import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexDistance } from '#shared/geometry/hex';
import { aGame, at, loadedDice } from '#test/support/hex';
import { centreOf, hexUnder } from '../../../src-renderer/hex/board/layout';
import { extendStroke } from '../../../src-renderer/hex/editors/brush';
import { recentOf } from '../../../src-renderer/hex/play/recent';
import { figureOf } from '../../../src-renderer/hex/words';

const SIZE = { rows: 20, columns: 20 };
const anyHex = fc.record({ x: fc.integer({ min: 1, max: 18 }), y: fc.integer({ min: 0, max: 19 }) });

test('a stroke of any speed joins its two ends with no gap', () => {
  fc.assert(
    fc.property(anyHex, anyHex, (from, to) => {
      const stroke = extendStroke([], SIZE, centreOf(from), centreOf(to), 0);
      expect([stroke[0], stroke.at(-1)]).toEqual([from, to]);
      for (const [place, hex] of stroke.slice(1).entries())
        expect(stroke.slice(0, place + 1).some((earlier) => hexDistance(earlier, hex) === 1)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a wide brush stops at the edge, and there is no hex beyond it', () => {
  const corner = centreOf(at(0, 0));
  expect(extendStroke([], SIZE, corner, corner, 1)).toEqual([at(0, 0), at(1, 0), at(0, 1)]);
  expect(hexUnder(SIZE, { x: -0.1, y: corner.y })).toBeNull();
});

test('the board shows the latest order, and as a turn begins all the harm of the one before', () => {
  const game = aGame(['A....X', 'B....Y']);
  const events = [...game.do({ type: 'move', actor: 0, to: at(0, 1) })];
  expect(recentOf(events, game.content).move?.path).toEqual([at(0, 0), at(0, 1)]);
  events.push(...game.attack('A', 'X'), ...game.attack('B', 'X', loadedDice({ hit: 100 })));
  expect(recentOf(events, game.content)).toMatchObject({
    move: null,
    shots: [{ from: at(1, 0), to: at(0, 5), isHit: false }],
    notes: [{ text: 'miss' }],
  });
  events.push(...game.do({ type: 'end-turn' }));
  expect(recentOf(events, game.content)).toMatchObject({ shots: [], notes: [{ at: at(0, 5), text: '−18, miss' }] });
  events.push(...game.do({ type: 'end-turn' }));
  expect(recentOf(events, game.content).notes).toEqual([]);
});

test.each([
  [' 12 ', 12],
  ['+10', 10],
  ['−5', -5],
  ['1,5', 1.5],
  ['', null],
  ['1,000', NaN],
  ['1e2', NaN],
  ['0x10', NaN],
  ['-', NaN],
])('the text "%s" is the figure %s', (text, figure) => {
  expect(figureOf(text)).toBe(figure);
});
