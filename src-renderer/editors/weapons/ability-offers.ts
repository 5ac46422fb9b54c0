import {
  abilitySchema,
  abilityText,
  KNOWN_ABILITIES,
  printAbility,
  type Ability,
} from '#shared/tabletop/abilities/ability';
import { parseAbilities, printAbilities } from '#shared/tabletop/abilities/parse';
import { clipped } from '#shared/text';
import type { Stored } from '../form/part';
import { matching, type Offer } from '../form/Picker';

const USUAL: Ability[] = [
  ...KNOWN_ABILITIES.flatMap(({ id }) => abilitySchema.safeParse({ id }).data ?? []),
  ...parseAbilities(
    'Melta 2, Melta 4, Rapid Fire 1, Rapid Fire 2, Sustained Hits 1, Sustained Hits 2, Sustained Hits D3',
  ),
  ...parseAbilities(
    'Blast 2, Cleave 1, Cleave 2, Anti-non-Vehicle 4+, Lethal Hits: Vehicle, Sustained Hits 1: Infantry',
  ),
  ...parseAbilities(['Infantry', 'Vehicle', 'Monster', 'Fly', 'Psyker'].map((keyword) => `Anti-${keyword} 4+`)),
].toSorted((a, b) => printAbility(a).localeCompare(printAbility(b)));

/** What was typed comes first if it is understood, and otherwise last, to be kept as a reminder. */
export function abilityOffers(
  typed: string,
  held: readonly Ability[],
  take: (abilities: Ability[]) => Stored,
): Offer[] {
  const offer = (abilities: Ability[]): Offer => ({
    id: printAbilities(abilities).slice(0, 200),
    name: clipped(printAbilities(abilities), 80),
    detail: abilities.map((ability) => abilityText(ability)).join(' '),
    pick: () => take(abilities),
  });
  const own = parseAbilities(typed);
  const taken = new Set([...held.map(printAbility), printAbilities(own)]);
  const usual = matching(USUAL, typed, printAbility)
    .filter((ability) => !taken.has(printAbility(ability)))
    .map((ability) => offer([ability]));
  if (own.length === 0) return usual;
  return own.some(({ id }) => id === 'unrecognised') ? [...usual, offer(own)] : [offer(own), ...usual];
}
