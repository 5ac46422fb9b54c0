import { expect, test } from 'vitest';
import { atAngle } from '#shared/geometry/vector';
import { openSkippedMoves } from '#shared/tabletop/phases/skipped-moves';
import { aBattle, blade } from '#test/support/battle';
import { eleventh, MISSES } from '#test/support/eleventh';
import { squad } from '#test/support/table';

const ARMED = { weapons: [blade()] };
const open = (battle) => openSkippedMoves(battle.board()).map(({ unitId, kind }) => `${unitId.slice(2)} ${kind}`);
const asking = (battle) => `${battle.game().question?.kind} ${battle.game().question?.unitId?.slice(2)}`;
const step = (battle, name, place, ...through) =>
  battle.about('move', name, {
    paths: [{ modelId: battle.unit(name).models[place].id, through: through.map(([x, y]) => ({ x, y })), facing: 0 }],
  });
const round = (degrees, radius) => {
  const { x, y } = atAngle((degrees * Math.PI) / 180);
  return [20 + radius * x, 20 + radius * y];
};

/** Five of A touch X and leave no room for the sixth, which fights from 0.9" away. */
function surrounded(more = []) {
  const ring = [0, 72, 144, 216, 288].map((degrees) => round(degrees, 1));
  const battle = aBattle({
    blue: [squad('A', [...ring, round(36, 1.9)], ARMED)],
    pink: [squad('X', [[20, 20]], ARMED), ...more],
  });
  for (const side of [0, 1]) battle.setPoints(side, 0);
  battle.goTo('fight', { dice: MISSES });
  battle.accept(MISSES);
  return battle;
}

test('FIGHT-4: a pile-in that gains nothing is not asked about, but can be made until the unit strikes', () => {
  const battle = surrounded();
  expect([asking(battle), open(battle)]).toEqual(['strike A', ['A pile-in']]);
  expect(battle.attempt(battle.about('close-in', 'X'))).toBe('X has no pile-in or consolidation left to make now');
  battle.play(battle.about('close-in', 'A'));
  expect([asking(battle), open(battle)]).toEqual(['move A', []]);
  expect(battle.attempt(step(battle, 'A', 5, round(108, 1.95)))).toBe('A must end nearer to the nearest enemy model');
  battle.play(step(battle, 'A', 5, round(108, 1.8)));
  expect([asking(battle), open(battle)]).toEqual(['strike A', []]);
  expect(battle.attempt(battle.about('close-in', 'A'))).toMatch(/no pile-in/);
});

test('FIGHT-2, FIGHT-7: so can a consolidation, and a unit that it engages then fights', () => {
  const battle = surrounded([squad('Y', [round(108, 3.75)], ARMED)]);
  battle.accept(MISSES);
  expect([battle.game().question, open(battle)]).toEqual([null, ['A consolidate']]);
  battle.play(battle.about('close-in', 'A'));
  battle.play(step(battle, 'A', 5, round(108, 1.8)));
  expect(battle.game().question.unitId).toBe('1:Y');
  battle.goTo('command', { side: 1, dice: MISSES });
  expect(battle.game().skipped).toBeUndefined();
});

const closeEnough = () =>
  eleventh('charge', { blue: [squad('A', [[20, 21.8]], ARMED)], pink: [squad('X', [[20, 20]], ARMED)] });
const WRAP = [
  [21.2, 21.2],
  [21.2, 20],
];

test('11-FIGHT-1, 11-FIGHT-2: a pile-in stays open until an enemy that moves later has moved', () => {
  const battle = closeEnough();
  battle.goTo('fight');
  expect([asking(battle), open(battle)]).toEqual(['strike A', ['A pile-in', 'X pile-in']]);
  battle.play(battle.about('close-in', 'A'));
  battle.play(step(battle, 'A', 0, ...WRAP));
  expect([asking(battle), open(battle)]).toEqual(['strike A', ['X pile-in']]);

  const other = closeEnough();
  other.goTo('fight');
  other.play(other.about('close-in', 'X'));
  other.play(step(other, 'X', 0, [20, 20.5]));
  expect(open(other)).toEqual([]);
});

test('11-FIGHT-2: the first attack closes it, and a standing answer has the game stop for it', () => {
  const battle = closeEnough();
  battle.goTo('fight');
  battle.accept(MISSES);
  expect([asking(battle), open(battle)]).toEqual(['strike X', []]);

  const careful = closeEnough();
  careful.standing(0, 'idle-move', 'ask');
  careful.goTo('fight');
  expect(careful.game().question).toMatchObject({ kind: 'move', unitId: '0:A', paths: [] });
  careful.accept();
  expect(asking(careful)).toBe('strike A');
});
