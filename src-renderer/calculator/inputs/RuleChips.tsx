import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { unique } from '#shared/lists';
import type { UnitState } from '#shared/tabletop/army/effect';
import { effectText, STATE_WORDS } from '#shared/tabletop/army/effect-text';
import { describeModifier } from '#shared/tabletop/attack/explain';
import type { Modifier } from '#shared/tabletop/rules/modifier';
import { Check } from '../../ui/Choice';
import { Tip } from '../../ui/Tip';
import type { RuleForm } from '../form/form';
import { bindPart, setField, type Binding } from './binding';

/** A roster's rules, each of which can be turned on or off. */
export function RuleChips({ rules }: { rules: Binding<RuleForm[]> }): ReactElement | null {
  if (rules.value.length === 0) return null;
  return (
    <div className="row wrap" role="group" aria-label="Rules">
      {rules.value.map((rule, place) => (
        <Tip key={place} text={effectText(rule.effect, 'datasheet')}>
          <button
            className="chip clip"
            aria-pressed={rule.isOn}
            onClick={() =>
              setField(
                bindPart(rules, (all) => all[place] ?? rule),
                'isOn',
              )(!rule.isOn)
            }
          >
            {rule.effect.name}
          </button>
        </Tip>
      ))}
    </div>
  );
}

/** Modifiers that came from the table. */
export function ModifierChips({ modifiers }: { modifiers: Binding<Modifier[]> }): ReactElement | null {
  if (modifiers.value.length === 0) return null;
  const textOf = (modifier: Modifier): string =>
    `${modifier.what.endsWith('roll') ? `${modifier.what.split('-')[0]}: ` : ''}${describeModifier(modifier)}`;
  return (
    <div className="row wrap modifier-chips" role="group" aria-label="From the table">
      {modifiers.value.map((modifier, place) => (
        <button
          key={place}
          className="chip row"
          aria-label={`Remove ${textOf(modifier)}`}
          onClick={() => modifiers.edit((all) => all.splice(place, 1))}
        >
          <span className="clip">{textOf(modifier)}</span>
          <X size={12} />
        </button>
      ))}
    </div>
  );
}

/** The states of a unit that its own rules, or its foe's, ask about. */
export function statesAskedAbout(own: readonly RuleForm[], foes: readonly RuleForm[]): UnitState[] {
  const asked = (rules: readonly RuleForm[], whose: 'own' | 'foe'): UnitState[] =>
    rules
      .flatMap(({ effect }) => effect.when)
      .flatMap((test) => (test.type === 'state' && test.whose === whose ? test.state : []));
  return unique([...asked(own, 'own'), ...asked(foes, 'foe')]);
}

const SHORT_NAMES: Partial<Record<UnitState, string>> = { stationary: 'Stood still', charged: 'Charged' };

export function StateChecks({
  states,
  shown,
}: {
  states: Binding<UnitState[]>;
  shown: readonly UnitState[];
}): ReactElement {
  const toggle = (state: UnitState, isOn: boolean): void =>
    states.edit((all) => (isOn ? all.push(state) : all.splice(all.indexOf(state), 1)));
  return (
    <>
      {unique(shown).map((state) => (
        <Check key={state} checked={states.value.includes(state)} onChange={(isOn) => toggle(state, isOn)}>
          {SHORT_NAMES[state] ?? STATE_WORDS[state].replace(/^./, (letter) => letter.toUpperCase())}
        </Check>
      ))}
    </>
  );
}
