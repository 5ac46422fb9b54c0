import { abilitySchema, KNOWN_ABILITIES, printAbility, type Ability } from './ability';
import { readKeywordTest } from './keyword-test';

/** 11-WPN-KEYWORD, as in "lethal hits: non monster/vehicle". */
const LIMITED = /^([^:]*[^: ]) ?: ?(\p{L}[\p{L}'’ /]*)$/u;
const NO_ABILITY = /^(?:[-–—]*|n\/a|none)$/i;

function parseAbility(text: string): Ability {
  const spelling = text
    .toLowerCase()
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .replace(/[”″]/g, '"')
    .replace(/[.*]$/, '');
  const [, name = spelling, test] = LIMITED.exec(spelling) ?? [];
  const limit = test === undefined ? {} : { against: readKeywordTest(test) };
  for (const definition of KNOWN_ABILITIES) {
    const params = definition.read(name);
    const ability = params && abilitySchema.safeParse({ id: definition.id, ...params, ...limit }).data;
    if (ability) return ability;
  }
  return { id: 'unrecognised', text };
}

/** Text that was stored before Halfrange knew the ability. */
export function readAgain(ability: Ability): Ability {
  return ability.id === 'unrecognised' && !ability.against ? parseAbility(ability.text) : ability;
}

/** MH-1, MH-8: reads a free-text list ("Assault, melta 2", "[HEAVY]") or a list of keywords, in any letter case. */
export function parseAbilities(source: string | readonly string[]): Ability[] {
  return [source]
    .flat()
    .flatMap((text) => text.split(/[,;[\]\n]/))
    .map((text) => text.trim())
    .filter((text) => !NO_ABILITY.test(text))
    .map(parseAbility);
}

export function printAbilities(abilities: readonly Ability[]): string {
  return abilities.map(printAbility).join(', ');
}
