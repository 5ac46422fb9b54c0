import { describe, expect, test } from 'vitest';
import type { Dice } from '#shared/dice/generator';
import type { Status } from '#shared/hex/library/weapon';
import type { HexCommand } from '#shared/hex/rules/commands';
import type { Profile } from '#shared/hex/rules/content';
import type { HexEvent } from '#shared/hex/rules/events';
import { logLines } from '#shared/hex/rules/log';
import { movementLeft, reachableHexes } from '#shared/hex/rules/movement';
import { previewShot } from '#shared/hex/rules/preview';
import { hexRules } from '#shared/hex/rules/ruleset';
import { startGame, type HexState } from '#shared/hex/rules/state';
import { play, startSession, stepHead } from '#shared/session/session';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { accepted, aGame, at, loadedDice, refusalOf } from '#test/support/hex';

const rifle = WEAPONS.assaultRifle;
const FIVE_APART = ['A....X', 'B....Y'];
const corridor = (marks: string) => [...marks].map((mark) => `${mark}#`);
const moveTo = (x: number, y: number): HexCommand => ({ type: 'move', actor: 0, to: at(x, y) });
const shoot: HexCommand = { type: 'attack', actor: 0, target: 2 };
const texts = (events: HexEvent[]) => logLines(events).map((line) => line.text);

describe('HEX-10', () => {
  const reach = (marks: string) => {
    const game = aGame(corridor(marks));
    return reachableHexes(game.state, game.content, game.actor('A')).map(({ to, cost }) => `${to.x}:${cost}`);
  };

  test('four points pay for each hex entered', () => {
    expect(reach('A.....X')).toEqual(['1:1', '2:2', '3:3', '4:4']);
    expect(reach('Afr...X')).toEqual(['1:2', '2:4']);
    expect(reach('A...f.X')).toEqual(['1:1', '2:2', '3:3']);
  });

  test('friends can be passed but not stood on, and enemies and walls neither', () => {
    expect(reach('AB....X')).toEqual(['2:2', '3:3', '4:4']);
    expect(reach('A.X....')).toEqual(['1:1']);
    expect(reach('A.#...X')).toEqual(['1:1']);
  });

  test('the path goes round dear ground', () => {
    const [moved] = aGame(['Af..', '.f.X', '....']).do(moveTo(2, 1));
    expect(moved).toMatchObject({ cost: 3, path: [at(0, 0), at(1, 0), at(2, 0), at(2, 1)] });
  });

  test('a move may be split, and an action ends it', () => {
    const game = aGame(corridor('A.......X'));
    game.do(moveTo(3, 0));
    expect(refusalOf(game.try(moveTo(5, 0))).message).toBe('That costs 2 movement points and A has 1 left');
    game.do({ type: 'brace', actor: 0 });
    expect(refusalOf(game.try(moveTo(4, 0))).code).toBe('already-acted');
    expect(refusalOf(game.try({ type: 'attack', actor: 0, target: 1 })).code).toBe('already-acted');
    game.endTurns(2);
    expect(texts(game.do(moveTo(7, 0)))).toEqual(['A moves to row 7, column 0 for 4 points']);
  });

  test.each<[HexCommand, string]>([
    [moveTo(1, 0), 'B is standing there'],
    [moveTo(0, 1), 'Blocked terrain is impassable'],
    [moveTo(0, 2), 'That hex is off the map'],
    [moveTo(3, 0), 'A has no way through to that hex'],
    [{ type: 'brace', actor: 2 }, 'It is the turn of Blue'],
    [{ type: 'brace', actor: 9 }, 'That actor is not on the board'],
    [{ type: 'attack', actor: 0, target: 1 }, 'B is not an enemy'],
    [{ type: 'attack', actor: 0, target: 9 }, 'That target is not on the board'],
    [{ type: 'reload', actor: 0 }, 'Assault Rifle is fully loaded'],
  ])('%j is refused: %s', (command, message) => {
    expect(refusalOf(aGame(corridor('ABX.')).try(command)).message).toBe(message);
  });
});

test('HEX-7, HEX-11: a shot that could deal nothing is refused, and actors do not block sight', () => {
  const attack: HexCommand = { type: 'attack', actor: 0, target: 1 };
  expect(refusalOf(aGame(corridor('A.#.X')).try(attack)).message).toBe('No line of sight');
  expect(refusalOf(aGame(corridor('A........X')).try(attack)).message).toBe(
    'Target out of range: the distance is 9 and Assault Rifle reaches 1 to 8',
  );
  expect(refusalOf(aGame(corridor('A.X'), { A: { weapon: null } }).try(attack)).message).toBe('Attacker has no weapon');
  expect(aGame(corridor('ABfrYX')).attack('A', 'X')).toMatchObject([{ hit: { damage: 20 } }]);
});

test("HEX-12: bracing lasts until the actor's next turn", () => {
  const game = aGame(FIVE_APART);
  game.do({ type: 'brace', actor: 0 });
  game.endTurns(1);
  expect(game.attack('X', 'A')).toMatchObject([{ hit: { damage: 16 } }]);
  game.endTurns(2);
  expect(game.attack('X', 'A')).toMatchObject([{ hit: { damage: 20, healthLeft: 64 } }]);
});

describe('HEX-13', () => {
  const chance = (A: Partial<Profile>, X: Partial<Profile> = {}) => {
    const game = aGame(['Ar..rX', '......'], { A, X });
    return accepted(previewShot(game.content, game.actor('A'), game.actor('X'))).toHit.chance;
  };

  test('the chance to hit is rounded down and held to 5-95', () => {
    expect(chance({})).toBe(60);
    expect(chance({ accuracy: 63 }, { evasion: 10 })).toBe(57);
    expect(chance({ accuracy: 65, weapon: { ...rifle, accuracy: 80 } })).toBe(92);
    expect(chance({ accuracy: 100, weapon: WEAPONS.blade, start: at(1, 5) })).toBe(95);
    expect(chance({ accuracy: 0 }, { evasion: 50 })).toBe(5);
  });

  test('high ground counts only against a defender who has none', () => {
    expect(chance({ start: at(0, 1) })).toBe(80);
    expect(chance({ start: at(0, 1) }, { start: at(0, 4) })).toBe(60);
    expect(chance({}, { start: at(0, 4) })).toBe(60);
  });

  test('a roll equal to the chance hits, and one more misses', () => {
    expect(logLines(aGame(FIVE_APART).attack('A', 'X', loadedDice({ hit: 60, variance: 31 })))).toEqual([
      {
        type: 'attacked',
        text: 'A hits X for 23, leaving 77 (Assault Rifle at 5, rolled 60 against 60%)',
        breakdown:
          'Base: 20 | × Distance: 100% | × Terrain: 100% | × Cover: 100% | × Armor: 100% | × Random: 115% | = Final: 23',
      },
    ]);
    expect(texts(aGame(FIVE_APART).attack('A', 'X', loadedDice({ hit: 61 })))).toEqual([
      'A misses X (Assault Rifle at 5, rolled 61 against 60%)',
    ]);
  });

  test('even a miss spends a round, and reloading takes the action', () => {
    const game = aGame(FIVE_APART, { A: { weapon: { ...rifle, ammo: 1 } }, B: { weapon: { ...rifle, ammo: null } } });
    game.attack('A', 'X', loadedDice({ hit: 100 }));
    game.attack('B', 'X');
    game.endTurns(2);
    expect(refusalOf(game.try(shoot)).code).toBe('no-ammo');
    expect(refusalOf(game.try({ type: 'reload', actor: 1 })).code).toBe('no-ammo-used');
    expect(texts(game.do({ type: 'reload', actor: 0 }))).toEqual(['A reloads and has 1 round']);
    expect(game.actor('A')).toMatchObject({ ammo: 1, acted: true });
  });
});

test("HEX-14: a critical on 5 or less, and only the weapon's own type is resisted", () => {
  const X = { resistances: { kinetic: 50, energy: 90, explosive: 90, melee: 90 } };
  const hitOn = (critical: number) => aGame(FIVE_APART, { X }).attack('A', 'X', loadedDice({ critical }));
  expect(hitOn(5)).toMatchObject([{ hit: { critical: true, damage: 20 } }]);
  expect(hitOn(6)).toMatchObject([{ hit: { critical: false, damage: 10 } }]);
});

test('HEX-15: squadmates of the fallen lose 10 morale, down to 0', () => {
  const game = aGame([...FIVE_APART, '.....Z'], { X: { health: 20 }, Z: { morale: 5 } });
  game.attack('A', 'X');
  expect(game.state.actors.map(({ morale }) => morale)).toEqual([100, 100, 90, 0]);
  game.endTurns(1);
  expect(game.attack('Y', 'B')).toMatchObject([{ hit: { damage: 19 } }]);
});

describe('HEX-16', () => {
  const inflicting = (kind: Status['kind'], turns: number) => ({ weapon: { ...rifle, inflicts: { kind, turns } } });

  test("burning hurts at the start of each of the victim's turns, and a miss inflicts nothing", () => {
    const game = aGame(FIVE_APART, { A: inflicting('burning', 2), B: inflicting('burning', 2) });
    expect(texts(game.attack('A', 'X'))[1]).toBe('X is burning for 2 turns');
    game.attack('B', 'Y', loadedDice({ hit: 100 }));
    const burns = texts(game.endTurns(6)).filter((text) => text.includes('burns'));
    expect(burns).toEqual(['X burns for 8, leaving 72', 'X burns for 8, leaving 64']);
  });

  test('the same status refreshes and does not stack', () => {
    const game = aGame(FIVE_APART, { A: inflicting('burning', 3), B: inflicting('burning', 1) });
    game.attack('A', 'X');
    game.endTurns(2);
    expect(game.actor('X').statuses).toEqual([{ kind: 'burning', turns: 2 }]);
    game.attack('A', 'X');
    game.attack('B', 'X');
    expect(game.actor('X').statuses).toEqual([{ kind: 'burning', turns: 3 }]);
  });

  test('suppressed and slowed each cost the victim its one turn', () => {
    const game = aGame(FIVE_APART, { A: inflicting('suppressed', 1), B: inflicting('slowed', 1) });
    game.attack('A', 'X');
    game.attack('B', 'X');
    game.endTurns(1);
    expect(movementLeft(game.content, game.actor('X'))).toBe(2);
    expect(game.attack('X', 'A')).toMatchObject([{ chance: 45 }]);
    game.endTurns(2);
    expect(movementLeft(game.content, game.actor('X'))).toBe(4);
    expect(game.attack('X', 'A')).toMatchObject([{ chance: 60 }]);
  });

  test('burning can end the game', () => {
    const game = aGame(corridor('A....X'), { A: inflicting('burning', 1), X: { health: 28 } });
    game.attack('A', 'X');
    expect(game.endTurns(1).map(({ type }) => type)).toEqual(['turn-began', 'burned', 'fell', 'game-ended']);
    expect(game.state.outcome).toEqual({ winner: 0, by: 'elimination' });
  });
});

describe('HEX-17', () => {
  test('the last side standing wins, and nothing follows', () => {
    const game = aGame(corridor('A....X'), { X: { health: 20 } });
    expect(texts(game.attack('A', 'X')).at(-1)).toBe('Won by Blue as the last side standing');
    expect(game.state.actors).toHaveLength(1);
    expect(refusalOf(game.try({ type: 'end-turn' })).code).toBe('game-over');
  });

  test('after 20 rounds the larger share of starting health wins, not the larger total', () => {
    const game = aGame(corridor('A....X'), { X: { health: 50 } });
    game.attack('A', 'X');
    game.endTurns(1);
    game.attack('X', 'A');
    game.endTurns(38);
    expect(game.state).toMatchObject({ round: 20, side: 1, outcome: null });
    expect(texts(game.endTurns(1))).toEqual(['Won by Blue on health left, 80% against 60%']);
  });

  test.each([0, 1] as const)('equal shares draw, after 20 turns each when side %i begins', (firstSide) => {
    const game = aGame(FIVE_APART, { X: { health: 7 } });
    game.state = startGame(game.content, { firstSide });
    expect(texts(game.endTurns(40)).at(-1)).toBe('A draw: each side has 100% of its health');
    expect(game.state.outcome).toEqual({ winner: null, by: 'health' });
  });
});

test('every roll of a game has a purpose of its own', () => {
  const game = aGame(FIVE_APART);
  const purposes: string[] = [];
  const dice: Dice = (purpose, ...rest) => (purposes.push(purpose), loadedDice()(purpose, ...rest));
  for (const pairs of [
    ['AX', 'BX'],
    ['XA', 'YA'],
    ['AX', 'BX'],
  ]) {
    for (const [from, to] of pairs) game.attack(from!, to!, dice);
    game.endTurns(1);
  }
  expect(new Set(purposes).size).toBe(18);
});

test.each([false, true])('a shot that is taken back and repeated, with freshRetries %s', (freshRetries) => {
  const { content } = aGame(FIVE_APART);
  const table = { content, diceKey: 'key' };
  const start = startSession<HexState, HexCommand, HexEvent>(startGame(content, { freshRetries }));
  const first = accepted(play(hexRules, start, shoot, table));
  const undone = accepted(stepHead(hexRules.apply, first, 'undo'));
  const second = accepted(play(hexRules, undone, shoot, table));
  expect(undone.state).toEqual(start.state);
  const [note, ...repeated] = second.nodes[2]!.events;
  expect(note).toEqual({ type: 'dice-noted', how: freshRetries ? 'fresh' : 'same' });
  expect(JSON.stringify(repeated) !== JSON.stringify(first.nodes[1]!.events)).toBe(freshRetries);
});
