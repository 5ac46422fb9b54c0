import { useMemo } from 'react';
import type { Board } from '#shared/tabletop/phases/board';
import { tableLens } from '../table-game';
import { dragModeOf, useTableUi, type TableUi } from '../table-ui';
import { useHandling } from './handling-ui';
import type { Hand } from './holding';

/** A snap reaches this many pixels, and never more than so many inches however far out the view is. */
const PULL_PIXELS = 4;
const MOST_PULL = 0.3;

function pullAt(scale: number, isOn: boolean): number {
  return isOn ? Math.min(MOST_PULL, PULL_PIXELS / scale) : 0;
}

export function currentHand(board: Board): Hand {
  const [ui, { snaps, isLoose }] = [useTableUi.getState(), useHandling.getState()];
  const pull = pullAt(tableLens.useLens.getState().camera.scale, snaps && !isLoose);
  return { mode: dragModeOf(ui, board), pull, targetId: ui.aimedId ?? ui.lastPointedId };
}

export function useHand(board: Board, ui: TableUi): Hand {
  const isOn = useHandling(({ snaps, isLoose }) => snaps && !isLoose && ui.tool.is !== 'idle');
  const pull = tableLens.useLens(({ camera }) => pullAt(camera.scale, isOn));
  const [mode, targetId] = [dragModeOf(ui, board), ui.aimedId ?? ui.lastPointedId];
  return useMemo(() => ({ mode, pull, targetId }), [mode, pull, targetId]);
}
