import { expect, test } from 'vitest';
import { outlineAt } from '#shared/geometry/outline';
import { rectangle } from '#shared/geometry/polygon';
import { regionOf } from '#shared/geometry/region';
import { centreOf, distance, plus } from '#shared/geometry/vector';
import { unitById } from '#shared/tabletop/phases/board';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { roughGroundFor, trySetUp, whyNotSetUpHere } from '#shared/tabletop/phases/moving/set-up';
import { proposePartialSetUp, proposeSetUp, proposeSetUpIn } from '#shared/tabletop/phases/solver/propose';
import { ranks } from '#test/support/brawl';
import { gapsTo, scene, TANK } from '#test/support/solver';
import { piece, squad } from '#test/support/table';

const DEPLOY = { kind: 'deploy' };
const RESERVES = { kind: 'reserves' };
const leaving = (range) => ({ kind: 'disembark', transportId: '0:ride', range });
const strip = (y) => regionOf(rectangle(60, 10).map((corner) => plus(corner, { x: 30, y })));
const middleOf = ({ models }) => centreOf(models.map(({ outline }) => outline));

/** Blue's first squad is off the table, in round 3. Blue's zone is the bottom 10". */
function waiting(count, { kind = {}, friends = [], pink = [], terrain = [], core = {} } = {}) {
  const { board, them } = scene([squad('us', ranks(count, 5, 1, 1), kind), ...friends], pink, { terrain }, { turn: 5 });
  const poses = Object.fromEntries(Object.entries(board.game.poses).filter(([id]) => !id.startsWith('0:us')));
  const bare = {
    ...boardWith(board, { ...board.game, poses }),
    ground: { ...board.ground, zones: [strip(39), strip(5)] },
  };
  const us = unitById(bare, '0:us');
  Object.assign((us.sheets[0].core = { ...us.sheets[0].core }), core);
  return { board: bare, us, them };
}

function landed({ board, us }, arrival, poses) {
  expect(poses).not.toBeNull();
  const trial = trySetUp(board, us, arrival, poses);
  expect(trial.refused).toBeNull();
  return unitById(trial.after, us.id);
}
const setUp = (at, arrival, near?) => landed(at, arrival, proposeSetUp(at.board, at.us, arrival, near));

test('MIS-1: a block stands where it is asked, or else at the nearest part of its zone', () => {
  expect(distance(middleOf(setUp(waiting(20), DEPLOY, { x: 20, y: 39 })), { x: 20, y: 39 })).toBeCloseTo(0, 9);
  for (const y of [20, -1e6])
    expect(distance(middleOf(setUp(waiting(20), DEPLOY, { x: 20, y })), { x: 20, y: 36 })).toBeLessThan(2);
});

test('a block bends to fit a lane narrower than itself, and a hull turns to', () => {
  const terrain = [piece('debris', 0, 34, 60, 40.5)];
  expect(setUp(waiting(20, { terrain }), DEPLOY).models).toHaveLength(20);
  expect(setUp(waiting(1, { terrain, kind: TANK }), DEPLOY).models[0].outline.facing).toBe(0);
});

test('a unit for which its zone has no room gets no proposal', () => {
  const { board, us } = waiting(5, { terrain: [piece('debris', 0, 34, 60, 44)] });
  expect(proposeSetUp(board, us, DEPLOY)).toBeNull();
});

test('ABL-INFILTRATORS: a unit may stand in the middle of the table', () => {
  expect(middleOf(setUp(waiting(5, { core: { infiltrators: true } }), DEPLOY, { x: 30, y: 24 })).y).toBeCloseTo(24, 9);
});

test('ABL-DEEP-STRIKE, TRAP-15: a unit dropped on an enemy lands just outside 9"', () => {
  const at = waiting(10, { pink: [squad('them', [[30, 22]])], core: { deepStrike: true } });
  const nearest = Math.min(...gapsTo(setUp(at, RESERVES, { x: 30, y: 25 }), at.them));
  expect(nearest).toBeGreaterThan(9);
  expect(nearest).toBeLessThan(9.3);
});

test('RES-3: Strategic Reserves keep to the nearest edge', () => {
  expect(middleOf(setUp(waiting(20), RESERVES, { x: 12, y: 22 })).x).toBeLessThan(5.5);
});

test('TRN-3: twenty models get out round a transport', () => {
  const at = waiting(20, { friends: [squad('ride', [[30, 22]], TANK)], pink: [squad('them', ranks(5, 5, 27, 19))] });
  expect(setUp(at, leaving(3)).models).toHaveLength(20);
});

test('TRN-6: where only some fit, those are placed, legally without the rest', () => {
  // A pocket 3" by 2.2" beside a transport in the corner of the table.
  const terrain = [piece('debris', 0, 3, 20, 20), piece('debris', 7.2, 0, 20, 3)];
  const { board, us } = waiting(10, { terrain, friends: [squad('ride', [[2.5, 1.5]], TANK)] });
  expect(proposeSetUp(board, us, leaving(6))).toBeNull();
  const poses = proposePartialSetUp(board, us, leaving(6));
  const slain = Object.fromEntries(us.members.filter(({ id }) => !(id in poses)).map(({ id }) => [id, true]));
  const fewer = { ...board, game: { ...board.game, slain } };
  expect(landed({ board: fewer, us }, leaving(6), poses).models.length).toBeGreaterThanOrEqual(4);
});

test('a unit deploys as a screen along the front of its zone', () => {
  const at = waiting(10);
  const { models } = landed(
    at,
    DEPLOY,
    proposeSetUpIn(at.board, at.us, DEPLOY, { type: 'screen', at: { x: 30, y: 35.2 }, facing: -90 }),
  );
  expect(models.at(-1).outline.x - models[0].outline.x).toBeGreaterThan(20);
});

test.each([DEPLOY, RESERVES, leaving(3)])('the quick test of ground for $kind lets every legal place by', (arrival) => {
  const { board, us } = waiting(1, { friends: [squad('ride', [[30, 36]], TANK)] });
  const [member] = us.members;
  const mayHold = roughGroundFor(board, us, arrival);
  const verdicts = ranks(60 * 110, 60, 22, 22, 0.2).map(([x, y]) => {
    const outline = outlineAt(member.size, { x, y, facing: 0 });
    const isLegal = !whyNotSetUpHere(board, us, arrival, { ...member, outline, z: 0 });
    return `${isLegal ? 'legal' : 'illegal'}, ${mayHold(outline, outline) ? 'let by' : 'stopped'}`;
  });
  expect(new Set(verdicts)).toEqual(new Set(['legal, let by', 'illegal, let by', 'illegal, stopped']));
});
