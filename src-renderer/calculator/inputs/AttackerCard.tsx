import { BookOpen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { MAX_ABILITIES } from '#shared/tabletop/army/weapon';
import { Check } from '../../ui/Choice';
import { newMortalWounds, newWeapon } from '../form/blanks';
import type { AttackerForm, RuleForm } from '../form/form';
import { addWeapon, takeAttacker } from '../form/from-library';
import { hasGuns, isMelee } from '../form/read-form';
import { bindPart, bindRows, setField, type Binding } from './binding';
import { Captions, Entry, RowButtons } from './Entry';
import { AttackerPicker, WeaponPicker } from './Pickers';
import { countChanges, Rolls } from './Rolls';
import { RuleChips, StateChecks, statesAskedAbout } from './RuleChips';
import { StanceFields } from './StanceFields';
import { MortalRow, WEAPON_CAPTIONS, WeaponRow } from './WeaponRow';

const MAX_WEAPON_ROWS = 100;

interface AttackerCardProps {
  unit: Binding<AttackerForm>;
  list: Binding<AttackerForm[]>;
  place: number;
  foeRules: readonly RuleForm[];
}

export function AttackerCard({ unit, list, place, foeRules }: AttackerCardProps): ReactElement {
  const { value } = unit;
  const [picking, setPicking] = useState<'unit' | 'weapon' | null>(null);
  const weapons = bindPart(unit, (attacker) => attacker.weapons);
  const mortalWounds = bindPart(unit, (attacker) => attacker.mortalWounds);
  const changes = countChanges(value.rolls);
  const isFull = value.weapons.length >= MAX_WEAPON_ROWS;
  const shoots = hasGuns(value);
  const states = [
    ...(shoots ? (['stationary'] as const) : []),
    ...(value.weapons.some(isMelee) ? (['charged'] as const) : []),
    ...statesAskedAbout(value.rules, foeRules),
  ];
  const isAskedForKeywords = [...value.rules, ...foeRules].some(({ effect }) =>
    effect.when.some(({ type }) => type === 'keyword'),
  );
  return (
    <section className="section stack side-0" aria-label={`Attacker ${place + 1}`}>
      <header className="fields">
        <h2 className="sided">{place === 0 ? 'Attacker' : 'Then'}</h2>
        <Entry of={unit} field="name" label="Attacker name" className="spacer title" />
        <button className="button" onClick={() => setPicking('unit')}>
          <BookOpen size={14} /> From a roster
        </button>
        <RowButtons list={list} place={place} name={value.name} least={1} />
      </header>
      <div className="fields roomy">
        {shoots && (
          <>
            <span>Distance</span>
            <Entry of={unit} field="distance" label="Distance" className="short" />
          </>
        )}
        <StateChecks states={bindPart(unit, (attacker) => attacker.states)} shown={states} />
        {shoots && (
          <Check checked={value.isBlind} onChange={setField(unit, 'isBlind')}>
            Cannot see the target
          </Check>
        )}
      </div>
      {shoots && <StanceFields unit={unit} />}
      {isAskedForKeywords && (
        <div className="fields">
          <span>Keywords</span>
          <Entry of={unit} field="keywords" label="Attacker keywords" className="spacer" />
        </div>
      )}
      <RuleChips rules={bindPart(unit, (attacker) => attacker.rules)} />
      <div>
        {value.weapons.length > 0 && <Captions className="weapon-figures" names={WEAPON_CAPTIONS} />}
        {bindRows(weapons).map((row, at) => (
          <WeaponRow key={row.id} row={row} list={weapons} place={at} />
        ))}
      </div>
      {bindRows(mortalWounds).map((row, at) => (
        <MortalRow key={row.id} row={row} list={mortalWounds} place={at} />
      ))}
      <div className="row tight adders">
        <button
          className="button quiet"
          disabled={isFull}
          onClick={() => weapons.edit((rows) => rows.push(newWeapon()))}
        >
          <Plus size={14} /> Weapon
        </button>
        <button className="button quiet" disabled={isFull} onClick={() => setPicking('weapon')}>
          <Plus size={14} /> Library weapon
        </button>
        <button
          className="button quiet"
          disabled={value.mortalWounds.length >= MAX_ABILITIES}
          onClick={() => mortalWounds.edit((rows) => rows.push(newMortalWounds()))}
        >
          <Plus size={14} /> Mortal wounds
        </button>
      </div>
      <details>
        <summary>Modifiers and re-rolls {changes > 0 && <span className="badge sided">{changes} set</span>}</summary>
        <Rolls rolls={bindPart(unit, (attacker) => attacker.rolls)} />
      </details>
      {picking === 'unit' && (
        <AttackerPicker
          onPick={(fighter, kind) => takeAttacker(place, fighter, kind)}
          onClose={() => setPicking(null)}
        />
      )}
      {picking === 'weapon' && (
        <WeaponPicker
          onPick={(weapon) => unit.edit((attacker) => addWeapon(attacker, weapon))}
          onClose={() => setPicking(null)}
        />
      )}
    </section>
  );
}
