import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useActions } from '../app/actions';
import { IconButton } from '../ui/Button';
import type { Lens } from './lens';

const ZOOM_STEP = 1.3;

export const ZoomButtons = memo(function ZoomButtons({ lens }: { lens: Lens }): ReactElement {
  const zoomIn = (): void => lens.zoom(ZOOM_STEP);
  const zoomOut = (): void => lens.zoom(1 / ZOOM_STEP);
  useActions([
    { id: 'zoom-in', name: 'Zoom in', keys: ['=', 'NumpadAdd', 'Shift+Equal'], run: zoomIn },
    { id: 'zoom-out', name: 'Zoom out', keys: ['-'], run: zoomOut },
    { id: 'zoom-fit', name: 'Fit to the window', keys: ['0'], run: lens.fit },
  ]);
  return (
    <span className="row tight">
      <IconButton icon={ZoomOut} label="Zoom out" keys="-" onClick={zoomOut} />
      <IconButton icon={ZoomIn} label="Zoom in" keys="=" onClick={zoomIn} />
      <IconButton icon={Maximize} label="Fit to the window" keys="0" onClick={lens.fit} />
    </span>
  );
});
