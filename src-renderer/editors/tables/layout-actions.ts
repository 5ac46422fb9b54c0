import { BrickWall, Crosshair, Flag, Layers2, MousePointer2, Pentagon, Square, type LucideIcon } from 'lucide-react';
import { ZERO, type Vec } from '#shared/geometry/vector';
import { duplicate, mirror, remove, shift, unmatchedParts } from '#shared/tabletop/table/edits';
import { includesPart, partKey, partsOf, type Part } from '#shared/tabletop/table/parts';
import type { TableEdit } from '#shared/tabletop/table/revision';
import type { Action } from '../../app/actions';
import { ARROWS } from '../../ui/arrows';
import type { Mode } from './layout-tool';
import { currentBench, feedTool, perform, select, setMode, useWorkbench } from './workbench';

const TURN_DEGREES = 15;
const FINE_INCHES = 0.1;
const OUTLINE_HINT = 'Click each corner, then the first again or Enter. Or drag a rectangle';

export const MODES: { id: Mode; name: string; key: string; icon: LucideIcon; hint: string }[] = [
  {
    id: 'select',
    name: 'Select',
    key: 'v',
    icon: MousePointer2,
    hint: 'Drag a piece, or pick a tool above to draw one',
  },
  { id: 'rectangle', name: 'Rectangle', key: 'r', icon: Square, hint: 'Drag from corner to corner' },
  { id: 'polygon', name: 'Polygon', key: 'p', icon: Pentagon, hint: OUTLINE_HINT },
  { id: 'wall', name: 'Wall', key: 'w', icon: BrickWall, hint: 'Drag from end to end, on a piece' },
  { id: 'floor', name: 'Floor', key: 'f', icon: Layers2, hint: 'Drag a rectangle on a piece, or click each corner' },
  { id: 'objective', name: 'Objective', key: 'o', icon: Crosshair, hint: 'Click where the marker goes' },
  { id: 'zone', name: 'Deployment zone', key: 'z', icon: Flag, hint: OUTLINE_HINT },
];

/** Steps of one `run` in a row, such as a held arrow key makes, are undone together. */
function onSelection(edit: (parts: readonly Part[]) => TableEdit, run?: string): void {
  const parts = currentBench()?.selection ?? [];
  if (parts.length === 0 || useWorkbench.getState().tool.is !== 'idle') return;
  void perform(edit(parts), run && `${run}:${parts.map(partKey).join()}`);
}

function turn(degrees: number): void {
  if (useWorkbench.getState().tool.is === 'carrying') feedTool({ type: 'turn', degrees });
  else onSelection((parts) => shift(parts, ZERO, degrees), 'turn');
}

function nudge({ x, y }: Vec, inches: number): void {
  onSelection((parts) => shift(parts, { x: x * inches, y: y * inches }), 'nudge');
}

function escape(): void {
  const { tool, mode, pins } = useWorkbench.getState();
  if (tool.is !== 'idle') feedTool({ type: 'cancel' });
  else if (mode !== 'select' || pins) setMode('select');
  else select([]);
}

function selectNext(step: number): void {
  const bench = currentBench();
  if (!bench) return;
  const parts = partsOf(bench.table);
  const place = parts.findIndex((part) => includesPart(bench.selection, part));
  const next = parts.at((place < 0 ? Math.min(0, step) : place + step) % parts.length);
  select(next ? [next] : []);
}

export function mirrorEverything(): Promise<void> {
  return perform((table) => mirror(unmatchedParts(table))(table));
}

export function layoutActions(selection: readonly Part[], toolState: string): Action[] {
  const disabled = selection.length === 0;
  const isDrawing = toolState === 'drawing';
  const cannotTurn = disabled && toolState !== 'carrying';
  return [
    ...MODES.map(({ id, name, key }) => ({
      id: `tool-${id}`,
      name: `${name} tool`,
      keys: [key],
      run: () => setMode(id),
    })),
    {
      id: 'finish-shape',
      name: 'Finish the shape',
      keys: ['Enter'],
      disabled: !isDrawing,
      run: () => feedTool({ type: 'finish' }),
    },
    {
      id: 'last-corner',
      name: 'Take back the last corner',
      keys: ['Backspace', 'Delete'],
      disabled: !isDrawing,
      run: () => feedTool({ type: 'back' }),
    },
    {
      id: 'remove-parts',
      name: 'Delete the selection',
      keys: ['Delete', 'Backspace'],
      disabled,
      run: () => onSelection(remove),
    },
    {
      id: 'duplicate-parts',
      name: 'Duplicate the selection',
      keys: ['d', '$mod+d'],
      disabled: !selection.some(({ kind }) => kind === 'piece' || kind === 'objective'),
      run: () => onSelection(duplicate),
    },
    {
      id: 'mirror-parts',
      name: 'Mirror the selection through the centre',
      keys: ['m'],
      disabled,
      run: () => onSelection(mirror),
    },
    { id: 'mirror-all', name: 'Mirror everything through the centre', run: mirrorEverything },
    { id: 'turn-left', name: 'Turn anticlockwise', keys: ['q'], disabled: cannotTurn, run: () => turn(-TURN_DEGREES) },
    { id: 'turn-right', name: 'Turn clockwise', keys: ['e'], disabled: cannotTurn, run: () => turn(TURN_DEGREES) },
    ...Object.entries(ARROWS).flatMap(([arrow, way]) => [
      {
        id: `nudge-${arrow}`,
        name: `Move ${arrow.toLowerCase()}`,
        keys: [`Arrow${arrow}`],
        disabled,
        run: () => nudge(way, useWorkbench.getState().snap || 1),
      },
      {
        id: `creep-${arrow}`,
        name: `Move ${arrow.toLowerCase()} by ${FINE_INCHES}"`,
        keys: [`Shift+Arrow${arrow}`],
        disabled,
        run: () => nudge(way, FINE_INCHES),
      },
    ]),
    { id: 'next-part', name: 'Select the next thing on the table', keys: ['n'], run: () => selectNext(1) },
    {
      id: 'previous-part',
      name: 'Select the previous thing on the table',
      keys: ['Shift+n'],
      run: () => selectNext(-1),
    },
    { id: 'escape', name: 'Cancel or deselect', keys: ['Escape'], run: escape },
  ];
}
