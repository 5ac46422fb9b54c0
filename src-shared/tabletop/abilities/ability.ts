import { z } from 'zod';
import { best, groupBy } from '../../lists';
import type { AbilityContext } from '../rules/ability-context';
import type { Edition, EditionId } from '../rules/edition';
import type { Modifier } from '../rules/modifier';
import { anti } from './anti';
import { assault } from './assault';
import { blast } from './blast';
import { cleave } from './cleave';
import { closeQuarters } from './close-quarters';
import { conversion } from './conversion';
import type { AbilityBehaviour, AbilityRing, Trait } from './definition';
import { devastatingWounds } from './devastating-wounds';
import { extraAttacks } from './extra-attacks';
import { hazardous } from './hazardous';
import { heavy } from './heavy';
import { ignoresCover } from './ignores-cover';
import { indirectFire } from './indirect-fire';
import { passesKeywordTest, shortKeywordTest } from './keyword-test';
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
  cleave,
  closeQuarters,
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
  const name = definitionOf(ability).print(ability);
  return ability.against ? `${name}: ${ability.against}` : name;
}

export function badgeOf(ability: Ability): string {
  const badge = definitionOf(ability).badge(ability);
  return ability.against ? `${badge.slice(0, -1)}: ${shortKeywordTest(ability.against)}]` : badge;
}

/** The first edition in which it works. */
export function firstEditionOf(ability: Ability): EditionId {
  return ability.against ? '11th' : (definitionOf(ability).since?.(ability) ?? '10th');
}

export function worksIn(ability: Ability, edition: Edition): boolean {
  return edition.attack.abilitiesOf.includes(firstEditionOf(ability));
}

/** The rule in plain words, as the edition has it. */
export function abilityText(ability: Ability, edition?: Edition): string {
  const rule = edition?.attack.revisions[ability.id]?.text ?? definitionOf(ability).text(ability);
  return ability.against ? `Only against ${ability.against} units. ${rule}` : rule;
}

/** Those that work in the edition against a unit with these keywords (11-WPN-KEYWORD). */
export function abilitiesAgainst(
  abilities: readonly Ability[],
  keywords: readonly string[],
  edition: Edition,
): Ability[] {
  return abilities.filter(
    (ability) => worksIn(ability, edition) && (!ability.against || passesKeywordTest(ability.against, keywords)),
  );
}

export function hasTrait(abilities: readonly Ability[], trait: Trait): boolean {
  return abilities.some((ability) => definitionOf(ability).traits?.includes(trait));
}

// A drag asks for the rings of every model's weapons, several times a frame.
const knownRings = new WeakMap<readonly Ability[], { range: number; rings: readonly AbilityRing[] }>();

/** MOD-6: copies of one ability do not add up, so the strongest stands for them all. */
export function inForce(abilities: readonly Ability[]): readonly Ability[] {
  if (abilities.length < 2) return abilities;
  const kindOf = (ability: Ability): string =>
    definitionOf(ability).strength ? ability.id : definitionOf(ability).print(ability);
  return groupBy(abilities, kindOf).map(
    (copies) => best(copies, (ability) => definitionOf(ability).strength?.(ability) ?? 0) ?? copies[0],
  );
}

export function abilityModifiers(abilities: readonly Ability[], context: AbilityContext, edition: Edition): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const ability of abilities) {
    const revised = edition.attack.revisions[ability.id]?.modify?.(context);
    for (const change of revised ?? definitionOf(ability).modify?.(ability, context) ?? []) {
      modifiers.push({ ...change, source: printAbility(ability) });
    }
  }
  return modifiers;
}

export function abilityRings(abilities: readonly Ability[], range: number): readonly AbilityRing[] {
  const known = knownRings.get(abilities);
  if (known?.range === range) return known.rings;
  const rings = inForce(abilities).flatMap((ability) => definitionOf(ability).ring?.(ability, range) ?? []);
  knownRings.set(abilities, { range, rings });
  return rings;
}
