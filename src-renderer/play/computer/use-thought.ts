import { useMemo } from 'react';
import type { PlayerName } from '#shared/tabletop/opponent/players';
import { safePlay, type Play } from '#shared/tabletop/opponent/seat';
import type { Puzzle } from '#shared/tabletop/opponent/thinker';
import type { Board } from '#shared/tabletop/phases/board';
import type { Side } from '#shared/tabletop/phases/pieces';
import { useWorker } from '../../app/use-worker';

const newWorker = (): Worker => new Worker(new URL('./think.worker.ts', import.meta.url), { type: 'module' });

/** What a level would do for a side, once its worker has said. If the worker fails, it is a safe move. */
export function useThought(board: Board, side: Side | null, level: PlayerName, sitting: string): Play | null {
  const { game, catalogue } = board;
  const puzzle = useMemo(
    (): Puzzle | null => (side === null ? null : { sitting, game, catalogue, side, level }),
    [sitting, game, catalogue, side, level],
  );
  const { found, isFresh, failure } = useWorker<{ play: Play | null }>(newWorker, puzzle);
  const fallback = useMemo(
    () => (failure === null || side === null ? null : safePlay(board, side, { cause: 'threw', detail: failure })),
    [board, side, failure],
  );
  return isFresh('play') ? (found.play ?? null) : fallback;
}
