import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import { hexDistance } from '#shared/geometry/hex';
import { gridHexes } from '#shared/hex/library/map';
import { PLAYER_NAMES, PLAYERS, type Player } from '#shared/hex/opponent/players';
import { playMatch, selfPlay } from '#shared/hex/opponent/self-play';
import type { HexCommand } from '#shared/hex/rules/commands';
import type { HexEvent } from '#shared/hex/rules/events';
import { hexRules, legalCommands } from '#shared/hex/rules/ruleset';
import { startGame } from '#shared/hex/rules/state';
import { starterGames } from '#shared/starter/hex/library';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { aGame, at } from '#test/support/hex';

const { tactical, greedy, random } = PLAYERS;
const contents = starterGames();
const series = (a: Player, b: Player, games: number, seed = 'test') =>
  selfPlay({ contents, players: [a, b], games, seed, now: () => 0 });

function playTurn(game: ReturnType<typeof aGame>, player: Player) {
  const events: HexEvent[] = [];
  const { side } = game.state;
  while (game.state.side === side && !game.state.outcome) events.push(...game.do(player(game.state, game.content)));
  return events;
}

describe.each(['tactical', 'greedy'] as const)('%s', (name) => {
  test('focuses fire on the enemy that it can finish', () => {
    const events = playTurn(aGame(['A....X', '.....Y'], { Y: { health: 10 } }), PLAYERS[name]);
    expect(events).toContainEqual(expect.objectContaining({ type: 'fell', name: 'Y' }));
  });

  test('reloads an empty weapon', () => {
    const game = aGame(['A....X', '......']);
    game.state.actors[0]!.ammo = 0;
    playTurn(game, PLAYERS[name]);
    expect(game.actor('A').ammo).toBe(30);
  });

  test('backs away from an enemy inside its minimum range', () => {
    const game = aGame(['....AX', '......'], { A: { weapon: WEAPONS.beamRifle } });
    expect(playTurn(game, PLAYERS[name]).map(({ type }) => type)).toEqual(['moved', 'attacked', 'turn-began']);
  });

  test('finds its way round a long wall', () => {
    const { content } = aGame(['A.#.X', ...Array(10).fill('..#..'), '.....'], { A: { weapon: WEAPONS.blade } });
    const idle: Player = () => ({ type: 'end-turn' });
    const { outcome } = playMatch({ content, players: [PLAYERS[name], idle], firstSide: 0, seed: 'wall' });
    expect(outcome).toEqual({ winner: 0, by: 'elimination' });
  });
});

test('tactical seeks its optimal range', () => {
  const game = aGame(['A.......X', '.........']);
  playTurn(game, tactical);
  expect(hexDistance(game.actor('A').at, game.actor('X').at)).toBe(5);
});

test.each([
  ['high ground', 'r', {}],
  ['cover from a heavy weapon', 'f', { X: { weapon: WEAPONS.machineGun } }],
])('tactical takes %s', (_, mark, changes) => {
  const game = aGame(['.A....X', `.${mark}.....`], changes);
  playTurn(game, tactical);
  expect(game.actor('A').at).toEqual(at(1, 1));
});

test('tactical beats random and greedy over a few seeds', () => {
  expect(series(tactical, random, 6).wins).toEqual([6, 0]);
  const answer = series(tactical, greedy, 24);
  expect(answer).toMatchObject({ finished: 24, refusedCommands: 0 });
  expect(answer.wins[0]).toBeGreaterThanOrEqual(17);
});

test('greedy is no pushover', () => {
  expect(series(greedy, random, 6).wins).toEqual([6, 0]);
});

test('the digest follows the seed', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => series(tactical, random, 1, seed).digest);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('a refused command is counted and costs the turn', () => {
  const stubborn: Player = () => ({ type: 'brace', actor: 23 });
  expect(series(stubborn, stubborn, 1)).toMatchObject({ finished: 1, draws: 1, refusedCommands: 40 });
});

const anyGame = fc
  .record({
    marks: fc.array(fc.constantFrom(...'...fr#'), { minLength: 36, maxLength: 36 }),
    places: fc.uniqueArray(fc.nat(35), { minLength: 4, maxLength: 4 }),
    weapons: fc.array(fc.constantFrom(null, ...Object.values(WEAPONS)), { minLength: 4, maxLength: 4 }),
    minimumDamage: fc.nat(1),
    slowPenalty: fc.nat(4),
    coverEffectiveness: fc.nat(5),
  })
  .map(({ marks, places, weapons, ...settings }) => {
    const drawn = marks.map((mark, index) => 'ABXY'[places.indexOf(index)] ?? mark).join('');
    const changes = Object.fromEntries([...'ABXY'].map((name, id) => [name, { weapon: weapons[id], health: 40 }]));
    return aGame(drawn.match(/.{6}/g)!, changes, settings).content;
  });
const anyPlayer = fc.constantFrom(...PLAYER_NAMES);

test('on any map, games finish with no refusal, and their stored events replay to the same state', () => {
  fc.assert(
    fc.property(anyGame, anyPlayer, anyPlayer, (content, a, b) => {
      let replayed = startGame(content);
      const last = playMatch(
        { content, players: [PLAYERS[a], PLAYERS[b]], firstSide: 0, seed: 's' },
        (command, events) => {
          expect(hexRules.commandSchema.parse(command)).toEqual(command);
          const stored = hexRules.eventSchema.array().parse(JSON.parse(JSON.stringify(events)));
          replayed = hexRules.stateSchema.parse(stored.reduce(hexRules.apply, replayed));
          expect(new Set(replayed.actors.map((actor) => JSON.stringify(actor.at))).size).toBe(replayed.actors.length);
        },
      );
      expect(last.outcome).not.toBeNull();
      expect(replayed).toEqual(last);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the legal commands are exactly those that are accepted', () => {
  const ids = [0, 1, 2, 3];
  const everything = ids.flatMap((actor): HexCommand[] => [
    { type: 'brace', actor },
    { type: 'reload', actor },
    ...ids.map((target) => ({ type: 'attack' as const, actor, target })),
    ...gridHexes({ rows: 6, columns: 6 }).map((to) => ({ type: 'move' as const, actor, to })),
  ]);
  const listed = (commands: HexCommand[]) => commands.map((command) => JSON.stringify(command)).sort();
  fc.assert(
    fc.property(anyGame, fc.nat(30), (content, steps) => {
      const dice = streamDice('legal');
      let state = startGame(content);
      for (let step = 0; step < steps; step++) {
        const decided = hexRules.decide(state, greedy(state, content), dice, content);
        if (decided.ok) state = decided.value.reduce(hexRules.apply, state);
      }
      const allowed = [...everything, { type: 'end-turn' as const }].filter(
        (command) => hexRules.decide(state, command, dice, content).ok,
      );
      expect(listed(legalCommands(state, content))).toEqual(listed(allowed));
    }),
    { seed: 1, numRuns: 60 },
  );
});
