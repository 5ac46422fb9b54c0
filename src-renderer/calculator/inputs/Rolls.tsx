import type { ReactElement } from 'react';
import { modifiersByHand } from '#shared/formats/matchup-situation';
import type { Reroll } from '#shared/tabletop/rules/modifier';
import { signed } from '#shared/text';
import { Select } from '../../ui/Choice';
import type { RollsForm } from '../form/form';
import { setField, type Binding } from './binding';
import { Captions, Entry } from './Entry';

const REROLL_OPTIONS: { id: Reroll; name: string }[] = [
  { id: 'none', name: 'None' },
  { id: 'ones', name: 'Rolls of 1' },
  { id: 'failed', name: 'All failures' },
  { id: 'nonCritical', name: 'Fish for criticals' },
  { id: 'oneFailed', name: 'One failed die' },
];
const ADDITIONS = [2, 1, 0, -1, -2].map((value) => ({ id: `${value}`, name: value === 0 ? 'None' : signed(value) }));
const CRITICALS = [6, 5, 4, 3, 2].map((value) => ({ id: `${value}`, name: `${value}+` }));

const ROLLS = [
  { name: 'Hit', addition: 'hit', reroll: 'rerollHits', critical: 'criticalHit' },
  { name: 'Wound', addition: 'wound', reroll: 'rerollWounds', critical: 'criticalWound' },
] as const;

export function countChanges(rolls: RollsForm): number {
  return modifiersByHand({ ...rolls, rerollDamageBelow: rolls.rerollDamageBelow.trim() === '' ? 0 : 1 }).length;
}

/** Modifiers, re-rolls and criticals picked by hand, for a unit or for one weapon. */
export function Rolls({ rolls }: { rolls: Binding<RollsForm> }): ReactElement {
  const { value } = rolls;
  return (
    <div className="rolls">
      <Captions className="roll-row" names={['', 'Modifier', 'Re-roll', 'Critical on']} />
      {ROLLS.map(({ name, addition, reroll, critical }) => (
        <div key={name} className="roll-row">
          <span>{name}</span>
          <Select
            label={`${name} modifier`}
            value={`${value[addition]}`}
            options={ADDITIONS}
            onChange={(id) => setField(rolls, addition)(Number(id))}
          />
          <Select
            label={`${name} re-roll`}
            value={value[reroll]}
            options={REROLL_OPTIONS}
            onChange={setField(rolls, reroll)}
          />
          <Select
            label={`Critical ${name.toLowerCase()} on`}
            value={`${value[critical]}`}
            options={CRITICALS}
            onChange={(id) => setField(rolls, critical)(Number(id))}
          />
        </div>
      ))}
      <div className="fields">
        <span>Re-roll Damage dice that total less than</span>
        <Entry of={rolls} field="rerollDamageBelow" label="Re-roll Damage below" className="short" placeholder="–" />
      </div>
    </div>
  );
}
