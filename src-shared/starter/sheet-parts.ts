import type { Base } from '../tabletop/army/base';
import type { Datasheet, SheetKind } from '../tabletop/army/datasheet';
import type { Effect, EffectChange } from '../tabletop/army/effect';
import type { CarriedWeapon, Enhancement, Stats } from '../tabletop/army/roster';
import type { ArmyStratagem } from '../tabletop/army/stratagem';
import { NO_RULES, type UnitRules } from '../tabletop/army/unit-rules';
import { starterWeaponId } from './weapon-id';
import type { StarterWeapon } from './weapons';

export function slug(name: string): string {
  return name.toLowerCase().replaceAll(/\W+/g, '-');
}

export function stats(move: number, toughness: number, save: number, wounds: number, more: Partial<Stats> = {}): Stats {
  return { move, toughness, save, wounds, leadership: 7, control: 1, invulnerable: null, feelNoPain: null, ...more };
}

/** A list inside the list is one weapon with several profiles. */
export type Wargear = (StarterWeapon | StarterWeapon[])[];

export function carried(wargear: Wargear): CarriedWeapon[] {
  return wargear.map((profiles) => ({ count: 1, profiles: [profiles].flat().map(starterWeaponId) }));
}

export function kind(
  name: string,
  [min, max]: [number, number],
  line: Stats,
  base: Base,
  weapons: Wargear,
  options: Wargear = [],
): SheetKind {
  return { id: slug(name), name, min, max, stats: line, base, weapons: carried(weapons), options: carried(options) };
}

export function effect(name: string, changes: EffectChange[], more: Partial<Effect> = {}): Effect {
  return {
    id: slug(name),
    name,
    text: '',
    when: [],
    who: { type: 'unit' },
    attacks: 'all',
    changes,
    switch: null,
    ...more,
  };
}

export const WHILE_LEADING: Partial<Effect> = { when: [{ type: 'state', whose: 'own', state: 'leading' }] };

export function enhancement(
  name: string,
  points: number,
  changes: EffectChange[],
  more: Partial<Effect> = {},
): Enhancement {
  return { name, points, text: '', effects: [effect(name, changes, { who: { type: 'bearer' }, ...more })] };
}

export function stratagem(
  name: string,
  use: Pick<ArmyStratagem, 'cost' | 'turn' | 'phases' | 'keywords'>,
  changes: EffectChange[],
  more: Partial<Effect> = {},
): ArmyStratagem {
  return { id: slug(name), name, text: '', ...use, effect: effect(name, changes, more) };
}

interface SheetParts extends Partial<UnitRules> {
  keywords: string[];
  /** Points by the number of models. */
  points: Record<number, number>;
  models: SheetKind[];
}

export function datasheet(faction: string, name: string, { points, keywords, ...rest }: SheetParts): Datasheet {
  return {
    ...NO_RULES,
    ...rest,
    id: `starter-${slug(name)}`,
    name,
    faction,
    keywords: [...keywords, faction],
    sizes: Object.entries(points).map(([models, cost]) => ({ models: Number(models), points: cost })),
  };
}
