import { groupBy } from '../../lists';
import { capitalised } from '../../text';
import { definitionOf, printAbility } from '../abilities/ability';
import type { Effect } from './effect';
import { effectText, listed, type EffectHolder } from './effect-text';
import type { Enhancement } from './roster';
import { STRATAGEM_PHASES, type ArmyStratagem } from './stratagem';
import { coreAbilities, remindersInPlay, type UnitRules } from './unit-rules';
import type { WeaponProfile } from './weapon';

export interface StandingRule {
  name: string;
  text: string;
  /** By the engine. The others are reminders, which the player applies. */
  isApplied: boolean;
}

export function effectRules(effects: readonly Effect[], holder: EffectHolder): StandingRule[] {
  return effects.map((effect) => ({ name: effect.name, text: effectText(effect, holder), isApplied: true }));
}

const TURN_WORDS = { own: 'your', enemy: 'the enemy’s', either: 'either player’s' };

/** Its cost, timing and target, as in "1 CP, in your Shooting phase, on Infantry". */
function stratagemTerms({ cost, turn, phases, keywords }: ArmyStratagem): string {
  const names = STRATAGEM_PHASES.filter((phase) => phases.includes(phase)).map(capitalised);
  const when = names.length === STRATAGEM_PHASES.length ? 'turn' : `${listed(names, 'or')} phase`;
  return `${cost} CP, in ${TURN_WORDS[turn]} ${when}${keywords.length > 0 ? `, on ${listed(keywords, 'or')}` : ''}`;
}

export function stratagemRule(stratagem: ArmyStratagem): StandingRule {
  const { name, text, effect } = stratagem;
  const does = [effect ? effectText(effect, 'stratagem') : '', text].filter(Boolean).join(' ');
  return { name, text: `${stratagemTerms(stratagem)}. ${does}`.trim(), isApplied: effect !== null };
}

/** Every rule of a unit or datasheet, with those of its weapons that are more than a known ability. */
export function rulesStanding(
  unit: UnitRules & { enhancement?: Enhancement | null },
  weapons: readonly WeaponProfile[],
): StandingRule[] {
  const { enhancement } = unit;
  const ofWeapons = weapons.flatMap(({ abilities, effects = [], name }) => [
    ...effectRules(effects, 'weapon').map((rule) => ({ ...rule, name: `${rule.name} (${name})` })),
    ...abilities.flatMap((ability) => {
      const text = definitionOf(ability).reminder?.(ability);
      return text === undefined ? [] : { name: printAbility(ability), text, isApplied: false };
    }),
  ]);
  const rules = [
    ...coreAbilities(unit.core).map((rule) => ({ ...rule, text: '' })),
    ...effectRules(unit.effects, 'datasheet'),
    ...effectRules(enhancement?.effects ?? [], 'enhancement'),
    ...(enhancement?.text ? [{ name: enhancement.name, text: enhancement.text, isApplied: false }] : []),
    ...remindersInPlay(unit).map((rule) => ({ ...rule, isApplied: false })),
    ...ofWeapons,
  ];
  return groupBy(rules, (rule) => JSON.stringify(rule)).map(([first]) => first);
}
