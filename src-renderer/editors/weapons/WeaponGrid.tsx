import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { meanOf } from '#shared/dice/expression';
import { clamp } from '#shared/lists';
import { printAbilities } from '#shared/tabletop/abilities/parse';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { WEAPON_FIELD_NAMES, WEAPON_FIELDS, type WeaponField } from '#shared/tabletop/army/weapon-text';
import { isPlainEnter } from '../focus';
import type { Sort } from '../listing';
import type { Editor } from '../use-editor';
import { useRows } from '../use-rows';
import { cellSelector } from './drafts';
import { ROW_HEIGHT, WeaponRow } from './WeaponRow';

const SORT_KEYS: Record<WeaponField, Sort<WeaponProfile>['keyOf']> = {
  name: ({ name }) => name,
  range: ({ range }) => (range === 'melee' ? 0 : range),
  attacks: ({ attacks }) => meanOf(attacks),
  skill: ({ skill }) => skill ?? 1,
  strength: ({ strength }) => meanOf(strength),
  ap: ({ ap }) => -ap,
  damage: ({ damage }) => meanOf(damage),
  abilities: ({ abilities }) => printAbilities(abilities),
};
const SHORT_NAMES: Partial<Record<WeaponField, string>> = { attacks: 'A', strength: 'S', damage: 'D' };

/** How far a key moves, in rows and columns. Left and right move the caret until it is at that edge of the text. */
function stepFor(event: KeyboardEvent, input: HTMLInputElement): [number, number] | null {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const { selectionStart, selectionEnd, value } = input;
  const far = ctrlKey || metaKey ? Infinity : 1;
  // A weapon that has just been typed to its end stays selected, to be read and tried.
  if (isPlainEnter(event)) return [shiftKey ? -1 : input.dataset.cell?.endsWith(':abilities') ? 0 : 1, 0];
  if (shiftKey) return null;
  if (key === 'ArrowDown' || key === 'ArrowUp') return [key === 'ArrowDown' ? far : -far, 0];
  if (key === 'PageDown' || key === 'PageUp') return [key === 'PageDown' ? 15 : -15, 0];
  if (key === 'ArrowLeft' && selectionStart === 0) return [0, -1];
  if (key === 'ArrowRight' && selectionEnd === value.length) return [0, 1];
  return null;
}

export function WeaponGrid({ editor }: { editor: Editor<'weapons'> }): ReactElement {
  const { items, shown, place, sort, isReversed } = editor;
  const scroller = useRef<HTMLDivElement>(null);
  const inView = useRows(scroller, shown.length, ROW_HEIGHT, place)
    .getVirtualItems()
    .map(({ index }) => index);
  // The selected row stays when it scrolls out of view, and so keeps the caret.
  const drawn = inView.includes(place) ? inView : [...inView, place].toSorted((a, b) => a - b);

  // Rows are made afresh when a weapon goes, as by Undo, and the keyboard must not be left with nowhere to type.
  const last = useRef({ count: items.length, hasFocus: false });
  useLayoutEffect(() => {
    if (last.current.hasFocus && items.length < last.current.count)
      scroller.current?.querySelector<HTMLElement>('[data-item-name]')?.focus();
    last.current.count = items.length;
  }, [items.length]);

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || event.nativeEvent.isComposing) return;
    if (event.key === 'F2') return input.setSelectionRange(input.value.length, input.value.length);
    const column = WEAPON_FIELDS.findIndex((field) => input.dataset.cell?.endsWith(`:${field}`));
    const step = stepFor(event, input);
    if (!step) return;
    event.preventDefault();
    const weapon = shown[clamp(place + step[0], 0, shown.length - 1)];
    const field = WEAPON_FIELDS[clamp(column + step[1], 0, WEAPON_FIELDS.length - 1)];
    if (!weapon || !field) return;
    flushSync(() => editor.select(weapon.id));
    const cell = scroller.current?.querySelector<HTMLInputElement>(cellSelector(weapon.id, field));
    // Leaving and entering settles a cell that had nowhere to move to.
    flushSync(() => input.blur());
    cell?.focus({ preventScroll: cell !== input });
  }

  return (
    <div className="weapon-grid" role="grid" aria-label="Weapons" aria-rowcount={shown.length + 1}>
      <div className="weapon-row heading" role="row" aria-rowindex={1}>
        {WEAPON_FIELDS.map((field) => {
          const name = WEAPON_FIELD_NAMES[field];
          const isSorted = sort.id === field;
          return (
            <div
              key={field}
              role="columnheader"
              className={`cell ${field}`}
              aria-sort={isSorted ? (isReversed ? 'descending' : 'ascending') : undefined}
            >
              <button
                aria-label={`Sort by ${name}`}
                title={`Sort by ${name}`}
                onClick={() => editor.sortBy({ id: field, name, keyOf: SORT_KEYS[field] }, isSorted && !isReversed)}
              >
                {SHORT_NAMES[field] ?? name}
                {isSorted && (isReversed ? <ArrowDown size={12} /> : <ArrowUp size={12} />)}
              </button>
            </div>
          );
        })}
      </div>
      <div
        ref={scroller}
        className="weapon-rows"
        role="rowgroup"
        tabIndex={-1}
        onKeyDown={onKeyDown}
        onFocus={() => (last.current.hasFocus = true)}
        onBlur={() => (last.current.hasFocus = false)}
      >
        <div className="virtual-rows" style={{ height: (shown.length + 2) * ROW_HEIGHT }}>
          {drawn.map((index) => {
            // A search or a sort refills the same rows, which is far quicker than making new ones.
            const weapon = shown[index];
            return (
              weapon && (
                <WeaponRow
                  key={`${items.length}:${index}`}
                  weapon={weapon}
                  place={index}
                  isSelected={index === place}
                />
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}
