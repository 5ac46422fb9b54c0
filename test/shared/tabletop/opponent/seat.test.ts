import { expect, test } from 'vitest';
import { seat } from '#shared/tabletop/opponent/seat';
import { stepsOf } from '#shared/tabletop/opponent/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { ordeal, startersOf } from '#test/support/ordeals';
import { aTable, squad } from '#test/support/table';

const board = aTable({ mission: 'only-war', blue: [squad('A', [[5, 5]])], pink: [squad('B', [[20, 5]])] }).board();
const sending = (command) => () => () => ({ command, reason: 'Because' });
const DITHER = { type: 'choose-casualties', side: 0, byHand: true };
const SAFE = { type: 'next-phase' };

test('a legal decision is passed on with its reason', () => {
  expect(seat(sending(DITHER), { seed: '1' })(board)).toEqual({
    command: DITHER,
    reason: 'Because',
    side: 0,
    lapse: null,
  });
});

test.each([
  ['out of its phase', { type: 'advance', unitId: board.units[0].id }, 'Movement phase'],
  ['for the other side', { type: 'concede', side: 1 }, 'not for this side'],
  ['for the referee', { type: 'set-points', side: 0, points: 9 }, 'not for this side'],
  ['that could not be stored', { type: 'place-marker', at: { x: NaN, y: 1 } }, 'at.x'],
])('a command %s gives way to a safe one', (_name, command, words) => {
  const play = seat(sending(command), { seed: '1', hasConsent: true })(board);
  expect(play).toMatchObject({ command: SAFE, lapse: { cause: 'refused' }, reason: expect.stringContaining(words) });
});

test('a player that throws makes a safe move, and starts afresh', () => {
  let made = 0;
  const flaky = () => (made++ === 0 ? () => JSON.parse('{') : sending(DITHER)());
  const next = seat(flaky, { seed: '1' });
  expect(next(board)).toMatchObject({
    command: SAFE,
    lapse: { cause: 'threw' },
    reason: expect.stringContaining('safe move'),
  });
  expect(next(board).command).toEqual(DITHER);
});

test.each([
  ['commands', 0],
  ['work', 5],
])('the allowance of %s lasts a phase', (_name, work) => {
  const busy =
    () =>
    ({ spend }) => (spend(work), { command: DITHER, reason: '' });
  const next = seat(busy, { seed: '1', allowance: { commands: work ? 100 : 2, work: 10 } });
  expect([1, 2, 3, 4].map(() => next(board).lapse?.cause)).toEqual([undefined, undefined, 'too-long', 'too-long']);
  expect(next(boardWith(board, { ...board.game, phase: 'movement' })).lapse).toBeNull();
});

test('nobody plays once the game is over', () => {
  expect(seat(PLAYERS.random, { seed: '1' })(boardWith(board, { ...board.game, phase: 'over' }))).toBeNull();
});

test('MIS-1: the second side to declare its formations does not see the first’s', () => {
  const seen = [];
  const spy = () => (prompt) => (seen.push(prompt.board.game), PLAYERS.greedy()(prompt));
  for (const { before, play } of stepsOf({
    board: ordeal(startersOf(2000), '1', 0),
    players: [PLAYERS.greedy, spy],
    seed: '1',
  })) {
    if (play.side !== 1 || play.command.type !== 'formations') continue;
    expect(Object.keys(before.game.units).length).toBeGreaterThan(0);
    break;
  }
  expect([seen.at(-1).question.kind, seen.at(-1).units, seen.at(-1).leaders]).toEqual(['formations', {}, {}]);
});
