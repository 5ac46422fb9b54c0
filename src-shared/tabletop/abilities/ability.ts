import { z } from 'zod';
import { best, groupBy } from '../../lists';
import type { Modifier } from '../rules/modifier';
import { anti } from './anti';
import { assault } from './assault';
import { blast } from './blast';
import { conversion } from './conversion';
import type { AbilityBehaviour, AbilityContext, AbilityRing, Trait } from './definition';
import { devastatingWounds } from './devastating-wounds';
import { extraAttacks } from './extra-attacks';
import { hazardous } from './hazardous';
import { heavy } from './heavy';
import { ignoresCover } from './ignores-cover';
import { indirectFire } from './indirect-fire';
import { lance } from './lance';
import { lethalHits } from './lethal-hits';
import { melta } from './melta';
import { oneShot } from './one-shot';
import { pistol } from './pistol';
import { precision } from './precision';
import { psychic } from './psychic';
import { rapidFire } from './rapid-fire';
import { sustainedHits } from './sustained-hits';
import { torrent } from './torrent';
import { twinLinked } from './twin-linked';
import { unrecognised } from './unrecognised';

export const KNOWN_ABILITIES = [
  anti,
  assault,
  blast,
  conversion,
  devastatingWounds,
  extraAttacks,
  hazardous,
  heavy,
  ignoresCover,
  indirectFire,
  lance,
  lethalHits,
  melta,
  oneShot,
  pistol,
  precision,
  psychic,
  rapidFire,
  sustainedHits,
  torrent,
  twinLinked,
] as const;

export const abilitySchema = z.discriminatedUnion('id', [
  unrecognised.schema,
  ...KNOWN_ABILITIES.map((definition) => definition.schema),
]);
export type Ability = z.infer<typeof abilitySchema>;

const BY_ID = Object.fromEntries([...KNOWN_ABILITIES, unrecognised].map((definition) => [definition.id, definition]));

export function definitionOf(ability: Ability): AbilityBehaviour<Ability> {
  // The id picks the definition whose parameters this ability carries, which the compiler cannot follow.
  return BY_ID[ability.id] as unknown as AbilityBehaviour<Ability>;
}

export function printAbility(ability: Ability): string {
  return definitionOf(ability).print(ability);
}

export function badgeOf(ability: Ability): string {
  return definitionOf(ability).badge(ability);
}

export function hasTrait(abilities: readonly Ability[], trait: Trait): boolean {
  return abilities.some((ability) => definitionOf(ability).traits?.includes(trait));
}

/** MOD-6: copies of one ability do not add up, so the strongest stands for them all. */
export function inForce(abilities: readonly Ability[]): readonly Ability[] {
  if (abilities.length < 2) return abilities;
  return groupBy(abilities, (ability) => (definitionOf(ability).strength ? ability.id : printAbility(ability))).map(
    (copies) => best(copies, (ability) => definitionOf(ability).strength?.(ability) ?? 0) ?? copies[0],
  );
}

export function abilityModifiers(abilities: readonly Ability[], context: AbilityContext): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const ability of abilities) {
    for (const change of definitionOf(ability).modify?.(ability, context) ?? []) {
      modifiers.push({ ...change, source: printAbility(ability) });
    }
  }
  return modifiers;
}

export function abilityRings(abilities: readonly Ability[], range: number): AbilityRing[] {
  return inForce(abilities).flatMap((ability) => definitionOf(ability).ring?.(ability, range) ?? []);
}
