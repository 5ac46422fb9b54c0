import { create } from 'zustand';
import { weaponText, withWeaponField, type WeaponField } from '#shared/tabletop/army/weapon-text';
import { useLibrary } from '../../app/library';
import { editItem } from '../item-edits';

/** Text in a cell that is not what the library holds, or not as it is printed. */
export interface Draft {
  text: string;
  problem: string | null;
  /** The stored text that it stands in for, or null until the store has answered. It lapses when that changes. */
  over: string | null;
}

type RowDrafts = Partial<Record<WeaponField, Draft>>;

/** By weapon. They live outside the rows, which come and go as the grid scrolls. */
export const useDrafts = create<Record<string, RowDrafts | undefined>>(() => ({}));

function draftOf(id: string, field: WeaponField): Draft | undefined {
  return useDrafts.getState()[id]?.[field];
}

function setDraft(id: string, field: WeaponField, draft: Draft | undefined): void {
  useDrafts.setState((rows) => ({ [id]: { ...rows[id], [field]: draft } }));
}

export function liveDraft(drafts: RowDrafts | undefined, field: WeaponField, stored: string): Draft | undefined {
  const draft = drafts?.[field];
  return draft && (draft.over === null || draft.over === stored) ? draft : undefined;
}

export async function typeInCell(id: string, field: WeaponField, text: string): Promise<void> {
  const draft: Draft = { text, problem: draftOf(id, field)?.problem ?? null, over: null };
  setDraft(id, field, draft);
  // Players say "AP 3" for -3, and no AP is positive.
  const meant = field === 'ap' ? text.replace(/^\s*(?=[1-9])/, '-') : text;
  const stored = await editItem('weapons', id, (weapon) => withWeaponField(weapon, field, meant), field);
  if (draftOf(id, field) !== draft) return;
  const weapon = useLibrary.getState().library.weapons.find((other) => other.id === id);
  const isInUse = document.activeElement?.matches(cellSelector(id, field));
  const problem = stored.ok ? null : stored.refusal.message;
  setDraft(id, field, weapon && (problem || isInUse) ? { text, problem, over: weaponText(weapon)[field] } : undefined);
}

/** Accepted text gives way to its printed form. Refused text stays. */
export function leaveCell(id: string, field: WeaponField): void {
  const draft = draftOf(id, field);
  if (draft && draft.over !== null && draft.problem === null) setDraft(id, field, undefined);
}

/** Back to what the cell held when it was entered, since part of what was typed may have been stored on the way. */
export async function revertCell(id: string, field: WeaponField, entered: string, stored: string): Promise<void> {
  if (entered !== stored || draftOf(id, field)?.over === null) await typeInCell(id, field, entered);
  else setDraft(id, field, undefined);
}

export function cellSelector(id: string, field: WeaponField): string {
  return `[data-cell="${id}:${field}"]`;
}
