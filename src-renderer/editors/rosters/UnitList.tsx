import { Crown, TriangleAlert } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import type { Warning } from '#shared/tabletop/army/legality';
import { modelCount, type Roster, type Unit } from '#shared/tabletop/army/roster';
import { byRole, titleOf, totalPoints } from '#shared/tabletop/army/roster-edits';
import { dutiesOf } from '#shared/tabletop/army/roster-text';
import { plural } from '#shared/text';

interface UnitListProps {
  roster: Roster;
  warnings: readonly Warning[];
  /** Null for the army as a whole. */
  selectedId: string | null;
  onSelect: (id: string | null) => void;
  onRemove: (unit: Unit) => unknown;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

export function UnitList({ roster, warnings, selectedId, onSelect, onRemove }: UnitListProps): ReactElement {
  const groups = byRole(roster);
  const units = groups.flatMap((group) => group.units);

  function onKeyDown(event: KeyboardEvent): void {
    const place = units.findIndex(({ id }) => id === selectedId);
    const unit = units[place];
    if (event.key === 'ArrowDown') onSelect(units[place + 1]?.id ?? selectedId);
    else if (event.key === 'ArrowUp') onSelect(units[place - 1]?.id ?? null);
    else if (event.key === 'Delete' && unit) onRemove(unit);
    else return;
    event.preventDefault();
  }

  const option = (id: string | null): object => ({
    id: `roster-row-${id ?? ''}`,
    role: 'option',
    className: 'roster-row',
    'aria-selected': id === selectedId,
    ref: id === selectedId ? reveal : null,
    onClick: () => onSelect(id),
  });
  const ruleCount = roster.effects.length + roster.reminders.length;
  return (
    <div
      className="unit-list"
      role="listbox"
      aria-label="Units of the roster"
      aria-activedescendant={`roster-row-${selectedId ?? ''}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div {...option(null)}>
        <b>Army</b>
        <span />
        <small className="muted clip">
          {[roster.faction, roster.detachment, plural(ruleCount, 'rule')].filter(Boolean).join(' · ')}
        </small>
      </div>
      {groups.map((group) => (
        <div key={group.role} role="group" aria-label={group.role}>
          <div className="role-head figures" aria-hidden>
            {group.role}
            <span>{totalPoints(group)}</span>
          </div>
          {group.units.map((unit) => (
            <div key={unit.id} {...option(unit.id)}>
              <span className="row">
                <span className="clip">{titleOf(roster, unit)}</span>
                {unit.isWarlord && <Crown size={13} className="muted" />}
                {warnings.some(({ unitIds }) => unitIds.includes(unit.id)) && (
                  <TriangleAlert size={13} className="warn" role="img" aria-label="Has a warning" />
                )}
              </span>
              <span className="figures">{unit.points ?? '–'}</span>
              <small className="muted">
                {[plural(modelCount(unit), 'model'), ...dutiesOf(roster, unit)].join(' · ')}
              </small>
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
