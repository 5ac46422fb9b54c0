import { create } from 'zustand';
import type { Vec } from '#shared/geometry/vector';
import { unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { NO_ORDERS, type Orders, type Path } from '#shared/tabletop/phases/commands';
import { tableGames } from './table-game';
import { IDLE, type Slide, type Tool } from './table-tool';

export type PanelPage = 'armies' | 'shot' | 'battle' | 'log';

/** What only this page cares about. None of it is stored, and none of it is undone. */
export interface TableUi {
  tool: Tool;
  /** Whether a press takes the whole unit or one model. Alt gives the other. */
  grab: 'unit' | 'model';
  /** The unit that the panel speaks for, and the models that draw rings and move together. */
  unitId: string | null;
  modelIds: readonly string[];
  isBoxed: boolean;
  /** The enemy under the pointer, the one that was clicked, and the last one pointed at. */
  pointedId: string | null;
  aimedId: string | null;
  lastPointedId: string | null;
  /** Paths that are drawn and not yet stored: on their way to the backend, or waiting for the unit to be coherent. */
  draft: { board: Board; paths: readonly Path[]; isSent: boolean } | null;
  /** A refused drop on its way back. */
  recoil: Slide | null;
  refusal: { at: Vec; message: string } | null;
  orders: Record<string, Orders>;
  showsRings: boolean;
  /** The weapon whose card is pointed at, and whose rings stand out. */
  litWeaponId: string | null;
  page: PanelPage;
}

const NOTHING_HELD = {
  tool: IDLE,
  unitId: null,
  modelIds: [],
  isBoxed: false,
  pointedId: null,
  aimedId: null,
  lastPointedId: null,
  draft: null,
  recoil: null,
  refusal: null,
  litWeaponId: null,
} satisfies Partial<TableUi>;

export const useTableUi = create<TableUi>(() => ({
  ...NOTHING_HELD,
  grab: 'unit',
  orders: {},
  showsRings: true,
  page: 'armies',
}));

/** Apart from the rest, so that merely moving the pointer redraws labels and nothing else. */
export const usePointer = create<{ at: Vec | null; modelId: string | null }>(() => ({ at: null, modelId: null }));

/** A unit on its way from the list to the table, in pixels of the window. */
export const useCarried = create<{ carried: (Vec & { unit: BoardUnit }) | null }>(() => ({ carried: null }));

tableGames.useGames.subscribe(({ open }, { open: before }) => {
  if (open?.id !== before?.id) useTableUi.setState({ ...NOTHING_HELD, orders: {}, page: 'armies' });
  else if (open?.state.turn !== before?.state.turn) useTableUi.setState({ ...NOTHING_HELD, orders: {} });
  else if (`${open?.state.rosterIds}` !== `${before?.state.rosterIds}`)
    useTableUi.setState({ ...NOTHING_HELD, orders: {}, page: 'armies' });
});

export function select(
  modelIds: readonly string[],
  unitId: string | null = modelIds[0] ? unitIdOf(modelIds[0]) : null,
): void {
  useTableUi.setState((ui) => ({
    unitId,
    modelIds,
    isBoxed: false,
    ...(unitId !== ui.unitId && { pointedId: null, aimedId: null, lastPointedId: null, litWeaponId: null }),
  }));
}

export function selectUnit(unit: BoardUnit): void {
  select(
    unit.members.map(({ id }) => id),
    unit.id,
  );
}

export function ordersFor(ui: Pick<TableUi, 'orders'>, unitId: string | null): Orders {
  return ui.orders[unitId ?? ''] ?? NO_ORDERS;
}

export function changeOrders(unitId: string, change: (orders: Orders) => Partial<Orders>): void {
  useTableUi.setState((ui) => {
    const orders = ordersFor(ui, unitId);
    return { orders: { ...ui.orders, [unitId]: { ...orders, ...change(orders) } } };
  });
}

/** A draft belongs to the board that it was drawn on, and lapses with it. */
export function draftPaths({ draft }: Pick<TableUi, 'draft'>, board: Board): readonly Path[] {
  return draft?.board === board ? draft.paths : NO_PATHS;
}

const NO_PATHS: readonly Path[] = [];
