import './board.css';
import { useEffect, useRef, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { Stage } from 'react-konva';
import { minus, type Vec } from '#shared/geometry/vector';
import { isTyping } from '../app/actions';
import type { Extent } from './camera';
import type { Lens } from './lens';
import { useDensity } from './use-density';
import { createWheelReader } from './wheel';

/** The pointer in world units. `pixel` is the size of one pixel in them, for thresholds. */
export interface PointerInput {
  type: 'press' | 'move' | 'release' | 'leave' | 'cancel';
  at: Vec;
  pixel: number;
  alt: boolean;
  shift: boolean;
}

interface ViewportProps {
  lens: Lens;
  label: string;
  world: Extent;
  cursor: string;
  onPointer: (input: PointerInput) => void;
  /** True if it has a use for the wheel, which then does not zoom. */
  onWheel?: (pixels: number) => boolean;
  /** Konva layers, drawn in world units. They only draw: all input comes through `onPointer`. */
  children: ReactNode;
  /** Page elements above the canvas, placed in pixels. */
  overlay?: ReactNode;
}

function clientOf({ clientX, clientY }: { clientX: number; clientY: number }): Vec {
  return { x: clientX, y: clientY };
}

/** A canvas that pans (right or middle button, Space, or two fingers) and zooms (wheel or pinch). */
export function Viewport({
  lens,
  label,
  world,
  cursor,
  onPointer,
  onWheel,
  children,
  overlay,
}: ViewportProps): ReactElement {
  const { useLens } = lens;
  const { camera, view } = useLens();
  const density = useDensity();
  const element = useRef<HTMLDivElement>(null);
  const panningFrom = useRef<Vec | null>(null);
  const isSpaceDown = useRef(false);
  const { width, height } = world;

  useEffect(
    () => (element.current ? lens.attach(element.current, { width, height }) : undefined),
    [lens, width, height],
  );
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const trackSpace = (event: KeyboardEvent): void => {
      if (event.code === 'Space' && !isTyping(event.target)) isSpaceDown.current = event.type === 'keydown';
    };
    window.addEventListener('keydown', trackSpace, { signal });
    window.addEventListener('keyup', trackSpace, { signal });
    window.addEventListener('blur', () => (isSpaceDown.current = false), { signal });
    const gestureOf = createWheelReader();
    // Not React's onWheel, which is passive and so cannot stop a pinch from zooming the whole page.
    element.current?.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        if (!event.ctrlKey && onWheel?.(event.deltaY)) return;
        const gesture = gestureOf(event);
        if (gesture.is === 'pan') lens.pan(gesture.by);
        else lens.zoom(gesture.factor, clientOf(event));
      },
      { signal, passive: false },
    );
    return () => listening.abort();
  }, [lens, onWheel]);

  function forward(type: PointerInput['type'], event: PointerEvent): void {
    onPointer({
      type,
      at: lens.locate(clientOf(event)).at,
      pixel: 1 / camera.scale,
      alt: event.altKey,
      shift: event.shiftKey,
    });
  }

  return (
    <div
      ref={element}
      className="viewport"
      role="application"
      aria-label={label}
      tabIndex={0}
      data-camera={`${camera.x} ${camera.y} ${camera.scale}`}
      style={{ cursor }}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        if (event.button === 0 && !isSpaceDown.current) forward('press', event);
        else panningFrom.current = clientOf(event);
      }}
      onPointerMove={(event) => {
        if (!panningFrom.current) return forward('move', event);
        lens.pan(minus(clientOf(event), panningFrom.current));
        panningFrom.current = clientOf(event);
      }}
      onPointerUp={(event) => {
        if (!panningFrom.current) forward('release', event);
        panningFrom.current = null;
      }}
      onPointerCancel={(event) => {
        panningFrom.current = null;
        forward('cancel', event);
      }}
      onPointerLeave={(event) => forward('leave', event)}
    >
      {view.width > 0 && view.height > 0 && (
        <>
          <Stage
            key={density}
            width={view.width}
            height={view.height}
            x={camera.x}
            y={camera.y}
            scaleX={camera.scale}
            scaleY={camera.scale}
            listening={false}
          >
            {children}
          </Stage>
          {overlay}
        </>
      )}
    </div>
  );
}
