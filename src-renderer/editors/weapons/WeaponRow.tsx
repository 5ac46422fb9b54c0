import { memo, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { WEAPON_FIELD_NAMES, WEAPON_FIELDS, weaponText, type WeaponField } from '#shared/tabletop/army/weapon-text';
import { WeaponBadges } from '../form/WeaponBadges';
import { selectItem } from '../selection';
import { leaveCell, liveDraft, revertCell, typeInCell, useDrafts } from './drafts';

export const ROW_HEIGHT = 30;
/** The letters of badges that fit beside a name. The Abilities column spells them all out. */
const BADGE_ROOM = 20;

interface WeaponRowProps {
  weapon: WeaponProfile;
  place: number;
  isSelected: boolean;
}

export const WeaponRow = memo(function WeaponRow({ weapon, place, isSelected }: WeaponRowProps): ReactElement {
  const { id, name, abilities } = weapon;
  const drafts = useDrafts((rows) => rows[id]);
  const entered = useRef('');
  const texts = weaponText(weapon);
  const problems = WEAPON_FIELDS.flatMap((field) => {
    const problem = liveDraft(drafts, field, texts[field])?.problem;
    return problem ? { field, problem } : [];
  });
  const hasUnknown = abilities.some((ability) => ability.id === 'unrecognised');

  // Text is far quicker to draw than a field, so a row has fields only while it is selected or holds refused text.
  const isAtRest = !isSelected && problems.length === 0;

  function content(field: WeaponField): ReactNode {
    const draft = liveDraft(drafts, field, texts[field]);
    const text = draft?.text ?? texts[field];
    if (isAtRest) return field === 'name' ? <span>{text}</span> : text;
    return (
      <input
        aria-label={`${WEAPON_FIELD_NAMES[field]} of ${name}`}
        aria-invalid={Boolean(draft?.problem)}
        aria-describedby={draft?.problem ? `problem-${id}-${field}` : undefined}
        data-cell={`${id}:${field}`}
        data-item-name={isSelected && field === 'name' ? '' : undefined}
        tabIndex={isSelected ? 0 : -1}
        spellCheck={false}
        autoComplete="off"
        value={text}
        onChange={(event) => typeInCell(id, field, event.target.value)}
        onFocus={(event) => {
          entered.current = texts[field];
          event.target.select();
          selectItem('weapons', id);
        }}
        onBlur={() => leaveCell(id, field)}
        onKeyDown={(event) => {
          const input = event.currentTarget;
          // Refused text was never stored, so Undo would pass over it and take back something else.
          const undoesDraft = draft?.problem && event.key === 'z' && (event.ctrlKey || event.metaKey);
          if (event.key !== 'Escape' && !undoesDraft) return;
          event.preventDefault();
          void revertCell(id, field, entered.current, texts[field]).then(() =>
            requestAnimationFrame(() => document.activeElement === input && input.select()),
          );
        }}
      />
    );
  }

  /** The first click takes the whole cell, and the next places the caret. */
  function takeCell(event: MouseEvent): void {
    if (document.activeElement === event.target) return;
    event.preventDefault();
    const cell = event.currentTarget;
    flushSync(() => selectItem('weapons', id));
    cell.querySelector('input')?.focus();
  }

  return (
    <div
      className={isAtRest ? 'weapon-row at-rest' : 'weapon-row'}
      role="row"
      aria-rowindex={place + 2}
      aria-selected={isSelected}
      style={{ top: place * ROW_HEIGHT, height: ROW_HEIGHT }}
    >
      {WEAPON_FIELDS.map((field) => (
        <div
          key={field}
          role="gridcell"
          className={`cell ${field}${field === 'abilities' && hasUnknown ? ' warn' : ''}`}
          title={field === 'name' || field === 'abilities' ? texts[field] : undefined}
          onMouseDown={takeCell}
        >
          {content(field)}
          {field === 'name' && <WeaponBadges profiles={[weapon]} room={BADGE_ROOM} />}
        </div>
      ))}
      {problems.length > 0 && (
        <div className={`row-problems from-${problems[0]?.field}`}>
          {problems.map(({ field, problem }) => (
            <span key={field} id={`problem-${id}-${field}`} role="alert">
              {problem}
            </span>
          ))}
        </div>
      )}
    </div>
  );
});
