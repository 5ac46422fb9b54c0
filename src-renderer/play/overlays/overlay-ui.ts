import { ArrowDownToDot, Crosshair, Eye, Footprints, Scale, ShieldAlert, Swords, type LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import { unitIdOf } from '#shared/tabletop/phases/board';
import type { OverlayId } from '#shared/tabletop/tactics/overlays/overlays';
import { tableGames } from '../table-game';
import { usePointer, useTableUi } from '../table-ui';

interface OverlayKind {
  name: string;
  keys: string;
  icon: LucideIcon;
  /** Whether it can stay on one unit while another is moved. */
  pins: boolean;
}

export const OVERLAYS: Record<OverlayId, OverlayKind> = {
  move: { name: 'Move and Advance', keys: 'Digit1', icon: Footprints, pins: true },
  shoot: { name: 'Move and shoot', keys: 'Digit2', icon: Crosshair, pins: true },
  charge: { name: 'Move and charge', keys: 'Digit3', icon: Swords, pins: true },
  'deep-strike': { name: 'Deep Strike', keys: 'Digit4', icon: ArrowDownToDot, pins: true },
  exposure: { name: 'Exposure', keys: 'Digit5', icon: ShieldAlert, pins: false },
  'stay-or-move': { name: 'Stay or move?', keys: 'Digit6', icon: Scale, pins: false },
  sight: { name: 'Sight', keys: 'v', icon: Eye, pins: false },
};

export const OVERLAY_IDS = Object.keys(OVERLAYS) as OverlayId[];

interface OverlayUi {
  chosen: OverlayId | null;
  /** What the toolbar's button brings back. */
  last: OverlayId;
  /** While the key for sight is down, sight is shown in place of the chosen one. */
  isPeeking: boolean;
  /** The unit that was pointed at, where that was not the selected one. */
  pinnedId: string | null;
}

export const useOverlayUi = create<OverlayUi>(() => ({ chosen: null, last: 'move', isPeeking: false, pinnedId: null }));

tableGames.useGames.subscribe(({ open }, { open: before }) => {
  if (open?.id !== before?.id) useOverlayUi.setState({ chosen: null, pinnedId: null });
});

export function useShownOverlay(): OverlayId | null {
  return useOverlayUi(({ chosen, isPeeking }) => (isPeeking ? 'sight' : chosen));
}

export function pointedUnitId(): string | null {
  const { modelId } = usePointer.getState();
  return modelId && unitIdOf(modelId);
}

/** Shows an overlay, or hides it if it is shown for the same unit. */
export function toggleOverlay(overlay: OverlayId): void {
  const pointedId = pointedUnitId();
  const isSelected = pointedId === useTableUi.getState().unitId;
  useOverlayUi.setState(({ chosen, pinnedId: before }) => {
    const wanted = pointedId === null ? before : isSelected ? null : pointedId;
    const pinnedId = OVERLAYS[overlay].pins ? wanted : null;
    const isShown = chosen === overlay && pinnedId === before;
    return isShown ? { chosen: null, pinnedId: null } : { chosen: overlay, last: overlay, pinnedId };
  });
}

export function hideOverlay(): void {
  useOverlayUi.setState({ chosen: null, pinnedId: null });
}
