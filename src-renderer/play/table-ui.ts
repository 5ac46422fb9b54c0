import { create } from 'zustand';
import type { Vec } from '#shared/geometry/vector';
import { unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { NO_ORDERS, type Orders } from '#shared/tabletop/phases/orders';
import type { Path, Side } from '#shared/tabletop/phases/pieces';
import { proposalOn, type DragMode } from './steering';
import { tableGames } from './table-game';
import { IDLE, type Slide, type Tool } from './table-tool';

export type PanelPage = 'armies' | 'shot' | 'battle' | 'log';

/** What only this page cares about. None of it is stored, and none of it is undone. */
export interface TableUi {
  tool: Tool;
  /** Whether a press takes the whole unit or one model. Alt gives the other. */
  grab: 'unit' | 'model';
  /** Null until the player chooses. */
  dragMode: DragMode | null;
  /** The unit that the panel speaks for, and the models that draw rings and move together. */
  unitId: string | null;
  modelIds: readonly string[];
  isBoxed: boolean;
  /** The enemy under the pointer, the one that was clicked, and the last one pointed at. */
  pointedId: string | null;
  aimedId: string | null;
  lastPointedId: string | null;
  /** The targets that a charge has besides the one aimed at. */
  chargedIds: readonly string[];
  /** Whether the panel shows melee in a phase of shooting, or the reverse. */
  showsOtherAttack: boolean;
  /** The phase whose idle units have been mentioned. */
  mentionedIn: string | null;
  /** The sides whose deployment is left to the solver. */
  deploysFor: readonly Side[];
  /** Whether the rest of this Fight phase gets the usual answers. */
  fightsOn: boolean;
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
  chargedIds: [],
  showsOtherAttack: false,
  mentionedIn: null,
  deploysFor: [],
  fightsOn: false,
  draft: null,
  recoil: null,
  refusal: null,
  litWeaponId: null,
} satisfies Partial<TableUi>;

export const useTableUi = create<TableUi>(() => ({
  ...NOTHING_HELD,
  grab: 'unit',
  dragMode: null,
  orders: {},
  showsRings: true,
  page: 'armies',
}));

/** Apart from the rest, so that merely moving the pointer redraws labels and nothing else. */
export const usePointer = create<{ at: Vec | null; modelId: string | null }>(() => ({ at: null, modelId: null }));

/** A unit on its way from the list to the table, in pixels of the window. */
export const useCarried = create<{ carried: (Vec & { unit: BoardUnit }) | null }>(() => ({ carried: null }));

tableGames.useGames.subscribe(({ open }, { open: before }) => {
  if (open?.id !== before?.id) useTableUi.setState({ ...NOTHING_HELD, orders: {}, page: 'armies', dragMode: null });
  else if (open?.state.turn !== before?.state.turn) useTableUi.setState({ ...NOTHING_HELD, orders: {} });
  else if (`${open?.state.rosterIds}` !== `${before?.state.rosterIds}`)
    useTableUi.setState({ ...NOTHING_HELD, orders: {}, page: 'armies' });
  // What was ordered for a unit's guns is not meant for its blades.
  else if (open?.state.phase !== before?.state.phase && before?.state.phase === 'shooting' && open?.state.mission)
    useTableUi.setState({ orders: {}, aimedId: null, lastPointedId: null, showsOtherAttack: false });
});

export function select(
  modelIds: readonly string[],
  unitId: string | null = modelIds[0] ? unitIdOf(modelIds[0]) : null,
): void {
  useTableUi.setState((ui) => ({
    unitId,
    modelIds,
    isBoxed: false,
    ...(ui.tool.is === 'placing' && ui.tool.unitId !== unitId && { tool: IDLE }),
    ...(unitId !== ui.unitId && {
      pointedId: null,
      aimedId: null,
      lastPointedId: null,
      litWeaponId: null,
      chargedIds: [],
    }),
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

/** Asks for a profile, which drops the wish for its rivals, or holds it back. */
export function wantWeapon(
  unitId: string,
  weaponId: string,
  isWanted: boolean,
  rivalIds: readonly string[] = [],
): void {
  changeOrders(unitId, ({ prefer, hold }) => {
    const [stillHeld, stillWanted] = [hold, prefer].map((ids) => ids.filter((id) => id !== weaponId)) as [
      string[],
      string[],
    ];
    if (!isWanted) return { hold: [...stillHeld, weaponId], prefer: stillWanted };
    return { hold: stillHeld, prefer: [...stillWanted.filter((id) => !rivalIds.includes(id)), weaponId] };
  });
}

export function toggleCharged(targetId: string, chosenIds: readonly string[]): void {
  const ids = chosenIds.includes(targetId) ? chosenIds.filter((id) => id !== targetId) : [...chosenIds, targetId];
  useTableUi.setState({ chargedIds: ids, aimedId: ids.at(-1) ?? null, page: 'shot' });
}

/** A drill has no fighting. A sandbox has none either, but can ask what a fight would do. */
export function hasMeleeOdds({ mission, mode }: Board['game']): boolean {
  return mission !== null || mode === 'sandbox';
}

/** A drill starts with rigid drags, so that each refusal shows its figure. */
export function dragModeOf({ dragMode }: Pick<TableUi, 'dragMode'>, { game }: Board): DragMode {
  return dragMode ?? (game.mission || game.mode === 'sandbox' ? 'flow' : 'rigid');
}

/** A draft belongs to the board that it was drawn on, and lapses with it. Without one, a proposal is drawn. */
export function draftPaths({ draft }: Pick<TableUi, 'draft'>, board: Board): readonly Path[] {
  return draft?.board === board ? draft.paths : proposalOn(board);
}
