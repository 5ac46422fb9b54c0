import { create } from 'zustand';
import { validate } from '#shared/fields';
import type { Vec } from '#shared/geometry/vector';
import { ok, refuse, type Result } from '#shared/result';
import { pointsOf, type Part } from '#shared/tabletop/table/parts';
import { revised, type TableEdit } from '#shared/tabletop/table/revision';
import { tableSchema, type Table } from '#shared/tabletop/table/table';
import { editLibrary, useLibrary } from '../../app/library';
import { createLens } from '../../board/lens';
import type { PointerInput } from '../../board/Viewport';
import { editLabel, putting } from '../item-edits';
import { IDLE, layoutTool, type Bench, type Mode, type Pointer, type Tool, type ToolInput } from './layout-tool';

export type Page = 'tables' | 'terrain' | 'pieces' | 'setup';

interface Workbench extends Omit<Bench, 'table'> {
  tableId: string | null;
  tool: Tool;
  page: Page;
  /** The table as the latest gesture leaves it, shown until the store answers so that nothing jumps back. */
  unstored: Table | null;
  /** Why the latest gesture or key did nothing. */
  problem: string | null;
  pins: [Vec, Vec] | null;
  pictureOpacity: number;
}

export const layoutLens = createLens();

export const useWorkbench = create<Workbench>(() => ({
  tableId: null,
  selection: [],
  mode: 'select',
  terrainType: 'ruin',
  side: 0,
  snap: 0.5,
  isMirrored: true,
  tool: IDLE,
  page: 'tables',
  unstored: null,
  problem: null,
  pins: null,
  pictureOpacity: 0.4,
}));

/** Apart from the rest, since it changes with every move of the mouse. */
export const usePointer = create<{ pointer: Pointer | null }>(() => ({ pointer: null }));

export function takeUpTable(tableId: string | null): void {
  const { tableId: before, selection } = useWorkbench.getState();
  const kept = tableId === before ? selection : [];
  useWorkbench.setState({
    tableId,
    selection: kept,
    mode: 'select',
    tool: IDLE,
    unstored: null,
    problem: null,
    pins: null,
  });
}

export function presentParts(table: Table, parts: readonly Part[]): Part[] {
  return parts.filter((part) => pointsOf(table, part).length > 0);
}

export function currentBench(): Bench | null {
  const state = useWorkbench.getState();
  const table = state.unstored ?? useLibrary.getState().library.tables.find(({ id }) => id === state.tableId);
  return table ? { ...state, table, selection: presentParts(table, state.selection) } : null;
}

export function select(selection: readonly Part[]): void {
  useWorkbench.setState({ selection, problem: null, ...(selection.length > 0 && { page: 'terrain' }) });
}

export function setMode(mode: Mode): void {
  useWorkbench.setState({ mode, tool: IDLE, problem: null, pins: null });
}

/** One undo step, unless it follows another with the same `field`. A change that changes nothing makes none. */
export async function changeTable(change: (table: Table) => Result<Table>, field?: string): Promise<Result<null>> {
  const { tableId } = useWorkbench.getState();
  const stored = await editLibrary(
    editLabel('tables', tableId),
    ({ tables }) => {
      const table = tables.find(({ id }) => id === tableId);
      const changed = table ? change(table) : refuse('missing', 'The table has been deleted');
      const valid = changed.ok ? validate(tableSchema, changed.value) : changed;
      if (!valid.ok) return valid;
      const isSame = JSON.stringify(valid.value) === JSON.stringify(tableSchema.safeParse(table).data);
      return isSame ? refuse('no-change', 'Nothing has changed') : ok(putting('tables', valid.value));
    },
    field && `tables:${tableId}:${field}`,
  );
  return !stored.ok && stored.refusal.code === 'no-change' ? ok(null) : stored;
}

/** For a field, which shows a refusal itself. */
export function storeEdit(edit: TableEdit, field?: string, isMirrored?: boolean): Promise<Result<null>> {
  const mirrors = isMirrored ?? useWorkbench.getState().isMirrored;
  return changeTable((table) => {
    const result = revised(table, edit, mirrors);
    return result.ok ? ok(result.value.table) : result;
  }, field);
}

/** For a gesture, a key or a button: shown at once, and a refusal goes on the board. */
export async function perform(edit: TableEdit, field?: string): Promise<void> {
  const bench = currentBench();
  if (!bench) return;
  const trial = revised(bench.table, edit, bench.isMirrored);
  if (!trial.ok) return useWorkbench.setState({ problem: trial.refusal.message });
  const { table, select: selection = bench.selection } = trial.value;
  useWorkbench.setState({ unstored: table, selection, problem: null });
  const stored = await storeEdit(edit, field);
  if (useWorkbench.getState().unstored === table) useWorkbench.setState({ unstored: null });
  if (!stored.ok) useWorkbench.setState({ problem: stored.refusal.message });
}

export function feedTool(input: ToolInput): void {
  const bench = currentBench();
  if (!bench) return;
  const before = useWorkbench.getState().tool;
  const [tool, gesture] = layoutTool(before, input, bench);
  if (input.type !== 'move' && input.type !== 'release') useWorkbench.setState({ problem: null });
  if (tool !== before) useWorkbench.setState({ tool });
  if (gesture?.select) select(gesture.select);
  if (gesture?.pins) useWorkbench.setState({ pins: gesture.pins, mode: 'select', page: 'setup' });
  if (!gesture?.edit) return;
  // The library stays open while pieces are taken from it.
  if (before.is !== 'carrying') useWorkbench.setState({ page: 'terrain' });
  void perform(gesture.edit);
}

export function onLayoutPointer({ type, ...pointer }: PointerInput): void {
  usePointer.setState({ pointer: type === 'leave' ? null : pointer });
  if (type !== 'leave') feedTool(type === 'cancel' ? { type } : { type, ...pointer });
}

// Undo shifts the numbers that parts go by, so a selection or a drag cannot outlive it.
useLibrary.subscribe(({ library }, before) => {
  const { tableId, unstored, tool } = useWorkbench.getState();
  if (unstored || library.tables === before.library.tables) return;
  const [now, then] = [library, before.library].map(({ tables }) => tables.find(({ id }) => id === tableId));
  if (now === then) return;
  if (tool.is === 'dragging' || tool.is === 'pressing') useWorkbench.setState({ tool: IDLE });
  if (now?.terrain.length !== then?.terrain.length || now?.objectives.length !== then?.objectives.length)
    useWorkbench.setState({ selection: [] });
});
