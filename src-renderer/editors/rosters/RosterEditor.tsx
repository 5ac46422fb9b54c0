import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { sum } from '#shared/lists';
import { rosterWarnings, type Warning } from '#shared/tabletop/army/legality';
import { modelCount, type Roster, type Unit } from '#shared/tabletop/army/roster';
import { byRole, totalPoints, withoutUnit } from '#shared/tabletop/army/roster-edits';
import { clipped, plural } from '#shared/text';
import { useSheets } from '../form/known';
import { change } from '../form/part';
import { offerUndo } from '../item-edits';
import { ArmyForm } from './ArmyForm';
import { rosterPart } from './roster-parts';
import { UnitForm } from './UnitForm';
import { UnitList } from './UnitList';
import { UnitPicker } from './UnitPicker';

/** For each roster, so that a visit to a datasheet comes back to the same unit. */
const useSelectedUnits = create<Record<string, string | null>>(() => ({}));

function Points({ roster }: { roster: Roster }): ReactElement {
  const total = totalPoints(roster);
  const { pointsLimit: limit } = roster;
  const left = limit === null ? null : limit - total;
  return (
    <div className={left !== null && left < 0 ? 'points over' : 'points'}>
      <p className="row figures" role="status" aria-label="Points">
        <span>
          <strong>{total}</strong> {limit !== null && `/ ${limit} `}pts
        </span>
        <span className="spacer" />
        <small className="muted">
          {plural(sum(roster.units, modelCount), 'model')}
          {left !== null && left !== 0 && ` · ${Math.abs(left)} pts ${left < 0 ? 'over' : 'left'}`}
        </small>
      </p>
      {limit !== null && <progress aria-label="Points spent" max={limit} value={total} />}
    </div>
  );
}

function Warnings({
  warnings,
  onSelect,
}: {
  warnings: Warning[];
  onSelect: (id: string | null) => void;
}): ReactElement {
  if (warnings.length === 0)
    return (
      <p className="warnings row legal">
        <Check size={14} /> No warnings
      </p>
    );
  return (
    <details className="warnings" open>
      <summary className="warn">{plural(warnings.length, 'warning')}</summary>
      <ul aria-label="Warnings">
        {warnings.map(({ text, unitIds }, place) => (
          <li key={place}>
            <button onClick={() => onSelect(unitIds[0] ?? null)}>{text}</button>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function RosterEditor({ roster }: { roster: Roster }): ReactElement {
  const part = rosterPart(roster);
  const warnings = rosterWarnings(roster, useSheets());
  const selectedId = useSelectedUnits((selected) => selected[roster.id]);
  const unit = roster.units.find(({ id }) => id === selectedId);
  const select = (id: string | null): void => useSelectedUnits.setState({ [roster.id]: id });

  async function remove({ id, name }: Unit): Promise<void> {
    const units = byRole(roster).flatMap((group) => group.units);
    const place = units.findIndex((each) => each.id === id);
    if (!(await change(part, (latest) => withoutUnit(latest, id)))) return;
    select((units[place + 1] ?? units[place - 1])?.id ?? null);
    offerUndo(`Removed “${clipped(name)}”`);
  }

  return (
    <div className="editor">
      <div className="roster-column">
        <div className="stack roster-top">
          <Points roster={roster} />
          <UnitPicker part={part} onAdded={select} />
        </div>
        <UnitList
          roster={roster}
          warnings={warnings}
          selectedId={unit?.id ?? null}
          onSelect={select}
          onRemove={remove}
        />
        {roster.units.length > 0 && <Warnings warnings={warnings} onSelect={select} />}
      </div>
      <div className="form-page" key={unit?.id}>
        {unit ? <UnitForm roster={part} unit={unit} onSelect={select} onRemove={remove} /> : <ArmyForm part={part} />}
      </div>
    </div>
  );
}
