import { useEffect } from 'react';
import type { Hex } from '#shared/geometry/hex';
import { toScreen } from '../../board/camera';
import type { Lens } from '../../board/lens';
import { centreOf } from './layout';

/** On a zoomed board, brings each new hex to the middle if it is out of view. The player can still pan away from it. */
export function useInView(lens: Lens, hex: Hex | null | undefined): void {
  const [x, y] = [hex?.x, hex?.y];
  useEffect(() => {
    const { camera, view, isFitted } = lens.useLens.getState();
    if (x === undefined || y === undefined || isFitted) return;
    const at = toScreen(camera, centreOf({ x, y }));
    const isInView = at.x > 0 && at.y > 0 && at.x < view.width && at.y < view.height;
    if (!isInView) lens.pan({ x: view.width / 2 - at.x, y: view.height / 2 - at.y });
  }, [lens, x, y]);
}
