import { expect } from 'vitest';
import type { Dice } from '#shared/dice/generator';
import type { Hex } from '#shared/geometry/hex';
import { actorSchema } from '#shared/hex/library/actor';
import type { Settings } from '#shared/hex/library/settings';
import type { HexCommand } from '#shared/hex/rules/commands';
import { contentSchema, type Profile } from '#shared/hex/rules/content';
import { hexRules } from '#shared/hex/rules/ruleset';
import { findActor, startGame } from '#shared/hex/rules/state';
import type { Result } from '#shared/result';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { TERRAIN } from '#shared/starter/hex/terrain';
import { WEAPONS } from '#shared/starter/hex/weapons';

export const at = (x: number, y: number): Hex => ({ x, y });

export function accepted<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
}

export function refusalOf(result: Result<unknown>) {
  if (result.ok) throw new Error('It was not refused');
  return result.refusal;
}

/** Faces by the last word of a roll's purpose. Left alone, every shot hits plainly with random at 100%. */
export function loadedDice(faces: { hit?: number; variance?: number; critical?: number } = {}): Dice {
  const all: Record<string, number> = { hit: 1, variance: 16, critical: 100, ...faces };
  return (purpose) => [all[purpose.split(':').at(-1)!]!];
}

type Changes = Partial<Profile>;

/**
 * A game from a drawing: `.` empty, `f` forest, `r` rock, `#` blocked. Actors stand on `A` to `C` for side 0 and
 * `X` to `Z` for side 1, or wherever `start` puts them, and have default figures and an Assault Rifle.
 */
export function aGame(drawing: string[], changes: Record<string, Changes> = {}, settings: Partial<Settings> = {}) {
  const marks = [...drawing.join('')];
  const columns = drawing[0]!.length;
  const names = [...'ABCXYZ'].filter((name) => marks.includes(name) || name in changes);
  const content = contentSchema.parse({
    version: 1,
    map: {
      name: 'Test',
      rows: drawing.length,
      columns,
      terrains: Object.values(TERRAIN),
      cells: marks.map((mark) => Math.max(0, '.fr#'.indexOf(mark))),
    },
    settings: { ...DEFAULT_SETTINGS, ...settings },
    squadNames: ['Blue', 'Red'],
    actors: names.map((name) => {
      const { id: _id, weaponId: _weaponId, ...figures } = actorSchema.parse({ id: name, name, weaponId: null });
      const start = at(Math.floor(marks.indexOf(name) / columns), marks.indexOf(name) % columns);
      return {
        ...figures,
        health: 100,
        side: name < 'X' ? 0 : 1,
        start,
        weapon: WEAPONS.assaultRifle,
        ...changes[name],
      };
    }),
  });
  const id = (name: string) => names.indexOf(name);
  const game = {
    content,
    state: startGame(content),
    id,
    actor: (name: string) => findActor(game.state, id(name))!,
    try: (command: HexCommand, dice = loadedDice()) => hexRules.decide(game.state, command, dice, content),
    do(command: HexCommand, dice = loadedDice()) {
      const events = accepted(game.try(command, dice));
      expect(events.map((event) => hexRules.eventSchema.parse(event))).toEqual(events);
      game.state = events.reduce(hexRules.apply, game.state);
      return events;
    },
    attack: (from: string, to: string, dice = loadedDice()) =>
      game.do({ type: 'attack', actor: id(from), target: id(to) }, dice),
    endTurns: (count: number) => Array.from({ length: count }, () => game.do({ type: 'end-turn' })).flat(),
  };
  return game;
}
