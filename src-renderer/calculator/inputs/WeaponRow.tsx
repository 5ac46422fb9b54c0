import { SlidersHorizontal } from 'lucide-react';
import { use, useState, type ReactElement } from 'react';
import { parseAbilities } from '#shared/tabletop/abilities/parse';
import { Badges } from '../../ui/Badges';
import { IconButton } from '../../ui/Button';
import { Check, Select } from '../../ui/Choice';
import { useRule } from '../form/editions';
import type { MortalForm, WeaponForm } from '../form/form';
import { isMelee, problemKey } from '../form/read-form';
import { bindPart, ProblemsContext, setField, type Binding } from './binding';
import { Entry, RowButtons } from './Entry';
import { countChanges, Rolls } from './Rolls';
import { ModifierChips } from './RuleChips';

export const WEAPON_CAPTIONS = ['', 'Weapon', 'No.', 'Range', 'A', 'Skill', 'S', 'AP', 'D'];

const LETHAL_OPTIONS = [
  { id: 'best', name: 'Whichever is better' },
  { id: 'take', name: 'Take the wound' },
  { id: 'decline', name: 'Roll for it' },
] as const;

interface RowProps<Row> {
  row: Binding<Row>;
  list: Binding<Row[]>;
  place: number;
}

export function WeaponRow({ row, list, place }: RowProps<WeaponForm>): ReactElement {
  const { name, fires, abilities, rolls, behind } = row.value;
  const hasBadPlaces = use(ProblemsContext).has(problemKey(row.id, 'behind'));
  const [isOpen, setIsOpen] = useState(countChanges(rolls) > 0 || hasBadPlaces);
  const parsed = parseAbilities(abilities);
  const mayDecline = useRule(({ lethalIsOptional }) => lethalIsOptional);
  const hasLethal = row.value.lethal !== 'best' || parsed.some(({ id }) => id === 'lethal-hits');
  const known = parsed.filter(({ id }) => id !== 'unrecognised');
  const unknown = parsed.flatMap((ability) => (ability.id === 'unrecognised' ? ability.text : []));
  return (
    <div className={fires ? 'entry-row' : 'entry-row idle'} role="group" aria-label={`Weapon ${place + 1}`}>
      <div className="weapon-figures">
        <input
          type="checkbox"
          aria-label={`Use ${name}`}
          checked={fires}
          onChange={({ target }) => setField(row, 'fires')(target.checked)}
        />
        <Entry of={row} field="name" label="Weapon name" className="name" />
        <Entry of={row} field="count" label="Number of weapons" />
        <Entry of={row} field="range" label="Range" />
        <Entry of={row} field="attacks" label="Attacks" />
        <Entry of={row} field="skill" label="Skill" />
        <Entry of={row} field="strength" label="Strength" />
        <Entry of={row} field="ap" label="AP" />
        <Entry of={row} field="damage" label="Damage" />
      </div>
      <div className="fields indented">
        <Entry
          of={row}
          field="abilities"
          label="Abilities"
          className="spacer"
          placeholder="Abilities, as in Lethal Hits, Melta 2"
        />
        {known.length > 0 && (
          <span className="badge-list">
            <Badges abilities={known} />
          </span>
        )}
        <IconButton
          icon={SlidersHorizontal}
          label="Rolls and places of this weapon"
          aria-expanded={isOpen}
          aria-pressed={countChanges(rolls) > 0 || behind.trim() !== ''}
          onClick={() => setIsOpen(!isOpen)}
        />
        <RowButtons list={list} place={place} name={name} />
      </div>
      {unknown.length > 0 && <small className="warn indented">Not known, so not applied: {unknown.join(', ')}</small>}
      {mayDecline && hasLethal && (
        <div className="fields indented">
          <span>On a Lethal Hit</span>
          <Select
            label="On a Lethal Hit"
            value={row.value.lethal}
            options={LETHAL_OPTIONS}
            onChange={setField(row, 'lethal')}
          />
        </div>
      )}
      <ModifierChips modifiers={bindPart(row, (weapon) => weapon.modifiers)} />
      {isOpen && (
        <div className="stack indented">
          <Rolls rolls={bindPart(row, (weapon) => weapon.rolls)} />
          {!isMelee(row.value) && (
            <div className="fields">
              <span>Inches further back, copy by copy</span>
              <Entry of={row} field="behind" label="Inches further back" className="spacer" placeholder="0, 0, 1.5" />
            </div>
          )}
        </div>
      )}
    </div>
  );
}

export function MortalRow({ row, list, place }: RowProps<MortalForm>): ReactElement {
  return (
    <div className="fields indented" role="group" aria-label={`Mortal wounds ${place + 1}`}>
      <Entry of={row} field="name" label="Source" className="spacer" />
      <Entry of={row} field="count" label="Number of mortal wounds" className="short" />
      <span>each on</span>
      <Entry of={row} field="on" label="Roll for each" className="short" placeholder="any" />
      <Check checked={row.value.precision} onChange={setField(row, 'precision')}>
        Precision
      </Check>
      <RowButtons list={list} place={place} name={row.value.name} />
    </div>
  );
}
