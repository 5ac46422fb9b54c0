import { BookPlus, BookOpen, Copy, Trash2, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { unlinked } from '#shared/tabletop/army/datasheet-edits';
import { weaponIdsOf, type Roster, type Unit } from '#shared/tabletop/army/roster';
import { copyOfUnit, titleOf, withUnit } from '#shared/tabletop/army/roster-edits';
import { rulesStanding } from '#shared/tabletop/army/rule-standing';
import { NO_RULES, WARGEAR_OPTIONS } from '#shared/tabletop/army/unit-rules';
import { newId } from '../../app/library';
import { MatchAgain } from '../../import/MatchAgain';
import { IconButton } from '../../ui/Button';
import { NumberField, Section, TextField } from '../form/Fields';
import { useProfiles, useSheets } from '../form/known';
import { at, change, type Part } from '../form/part';
import { RuleList } from '../rules/RuleList';
import { openItem } from '../selection';
import { UnitRulesFields } from '../units/UnitRulesFields';
import { Duties } from './Duties';
import { saveAsDatasheet, unitPart } from './roster-parts';
import { UnitModels } from './UnitModels';

interface UnitFormProps {
  roster: Part<Roster>;
  unit: Unit;
  onSelect: (id: string) => void;
  onRemove: (unit: Unit) => unknown;
}

/** A unit that follows a datasheet shows what that says. Any other is edited here in full. */
export function UnitForm({ roster, unit, onSelect, onRemove }: UnitFormProps): ReactElement {
  const part = unitPart(roster, unit);
  const sheet = useSheets().get(unit.datasheetId ?? '');
  const profiles = useProfiles();
  const weapons = weaponIdsOf([unit]).flatMap((id) => profiles.get(id) ?? []);
  const rules = rulesStanding(sheet ? unit : NO_RULES, weapons);
  const options = sheet?.reminders.find(({ name }) => name === WARGEAR_OPTIONS);

  async function duplicate(): Promise<void> {
    const id = newId();
    if (await change(roster, (latest) => withUnit(latest, copyOfUnit(unit, id)))) onSelect(id);
  }

  return (
    <>
      <div className="form-section row top unit-head">
        {sheet ? (
          <h2 className="clip model-title">{titleOf(roster.value, unit)}</h2>
        ) : (
          <TextField label="Name of the unit" className="model-name" part={at(part, 'name')} />
        )}
        {sheet?.sizes.length ? (
          <span className="muted figures model-title">{unit.points} pts</span>
        ) : (
          <NumberField label="Points of the unit" part={at(part, 'points')} mark=" pts" none={null} />
        )}
        <span className="row tight item-actions">
          {sheet ? (
            <>
              <button className="button quiet" onClick={() => openItem('datasheets', sheet.id)}>
                <BookOpen size={15} /> Edit datasheet
              </button>
              <IconButton
                icon={Unlink}
                label="Detach from its datasheet, to edit it here"
                onClick={() => change(part, unlinked)}
              />
            </>
          ) : (
            <button className="button quiet" onClick={() => saveAsDatasheet(roster.value.id, unit)}>
              <BookPlus size={15} /> Save as datasheet
            </button>
          )}
          <IconButton icon={Copy} label="Duplicate unit" onClick={duplicate} />
          <IconButton icon={Trash2} label="Remove unit" onClick={() => onRemove(unit)} />
        </span>
      </div>
      {unit.models.some(({ stats }) => !stats) && <MatchAgain roster={roster.value} className="form-section" />}
      <Duties roster={roster} unit={part} />
      <div className="form-columns">
        <UnitModels unit={part} sheet={sheet} />
        <div>
          {!sheet && <UnitRulesFields part={part} />}
          {rules.length > 0 && (
            <Section title={sheet ? 'Rules' : 'Rules of its weapons'}>
              <RuleList rules={rules} />
            </Section>
          )}
          {options && (
            <Section title={options.name}>
              <p className="muted rule-text">{options.text}</p>
            </Section>
          )}
          {sheet && (
            <Section title="Keywords">
              <p className="muted rule-text">{unit.keywords.join(', ') || 'None'}</p>
            </Section>
          )}
        </div>
      </div>
    </>
  );
}
