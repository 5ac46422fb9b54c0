import { expect, test } from 'vitest';
import { difference, wilson } from '#shared/dice/interval';
import {
  automaticCommand,
  awaitsPerson,
  beginGame,
  hasPersonPlayed,
  savedGameRules,
  type GameSetup,
} from '#shared/hex/game';
import type { HexEvent } from '#shared/hex/rules/events';
import { logOf } from '#shared/hex/rules/log';
import { recordsOf } from '#shared/hex/rules/record';
import { HEX_STARTER, starterSetup } from '#shared/starter/hex/library';
import { accepted, aGame, loadedDice } from '#test/support/hex';

const FIVE_APART = ['A....X', 'B....Y'];
const begin = (choices: Partial<GameSetup>) =>
  accepted(
    beginGame(
      { ...starterSetup('crossing'), firstSide: 0, computer: { side: 1, player: 'greedy' }, ...choices },
      HEX_STARTER,
    ),
  );

test('stored content keeps who plays, and is still checked as a whole', () => {
  const { content } = begin({});
  expect(savedGameRules.contentSchema.parse(JSON.parse(JSON.stringify(content)))).toEqual(content);
  expect(savedGameRules.contentSchema.safeParse({ ...content, actors: [] }).success).toBe(false);
});

test("nothing happens by itself but the computer's turn and the end of a spent one", () => {
  const { state, content } = begin({});
  expect(automaticCommand(state, content)).toBeNull();
  const spent = { ...state, actors: state.actors.map((actor) => ({ ...actor, acted: actor.side === 0 })) };
  expect(awaitsPerson(spent, content)).toBe(false);
  expect(automaticCommand(spent, content)).toEqual({ type: 'end-turn' });
  expect(automaticCommand({ ...state, side: 1 }, content)).toMatchObject({ type: 'move', actor: 5 });
  expect(automaticCommand({ ...state, side: 1 }, begin({ computer: null }).content)).toBeNull();
  expect(automaticCommand({ ...spent, outcome: { winner: 0, by: 'health' } }, content)).toBeNull();
});

test("the computer's opening turn, and burns that it caused, are not a person's to undo", () => {
  const { content } = begin({ firstSide: 1 });
  const braced: HexEvent = { type: 'braced', actor: 0, name: 'A' };
  const opening: HexEvent[] = [
    { ...braced, actor: 5 },
    { type: 'turn-began', round: 1, side: 0, squadName: 'Wardens' },
    { type: 'burned', actor: 0, name: 'A', damage: 8, healthLeft: 1 },
  ];
  expect(hasPersonPlayed(opening, content)).toBe(false);
  expect(hasPersonPlayed([...opening, braced], content)).toBe(true);
  expect(hasPersonPlayed([braced], begin({}).content)).toBe(true);
});

test('HEX-12: ending a turn can brace those who have not acted', () => {
  const game = aGame(FIVE_APART);
  game.attack('A', 'X');
  game.do({ type: 'end-turn', braceIdle: true });
  expect(['A', 'B', 'X'].map((name) => game.actor(name).braced)).toEqual([false, true, false]);
  expect(game.attack('X', 'B')).toMatchObject([{ hit: { damage: 16 } }]);
});

test("the record and the log credit each shot to its actor's side", () => {
  const game = aGame(FIVE_APART, { X: { health: 20 } });
  const events = [...game.attack('B', 'X', loadedDice({ hit: 61 })), ...game.attack('A', 'X')];
  expect(recordsOf(events, game.content).slice(0, 2)).toEqual([
    { shots: 1, hits: 1, expectedHits: 0.6, damage: 20, kills: 1 },
    { shots: 1, hits: 0, expectedHits: 0.6, damage: 0, kills: 0 },
  ]);
  expect(logOf(events, game.content)).toMatchObject([
    { side: 0, lines: [] },
    { side: 0, lines: [{ text: expect.stringMatching(/^Base: 20 .* Final: 20$/) }] },
    { side: 1, title: expect.stringContaining('X falls') },
  ]);
});

test("a difference of shares has Newcombe's interval: 56 of 70 against 48 of 80", () => {
  const { rate, low, high } = difference(wilson(48, 80), wilson(56, 70));
  expect([rate, low, high].map((share) => share.toFixed(4))).toEqual(['0.2000', '0.0524', '0.3339']);
});
