import type { Vec } from '#shared/geometry/vector';
import { clamp } from '#shared/lists';

export type Gesture = { is: 'pan'; by: Vec } | { is: 'zoom'; factor: number };

type Turn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'timeStamp'> & {
  /** Not standard, but in Chromium, Firefox and Safari. A notch of a wheel is 120. */
  wheelDeltaY?: number;
};

const ZOOM_PER_WHEEL_PIXEL = 0.0015;
/** The browser reports a pinch as a turn of -100 × ln(scale) with Ctrl held. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
/** Ctrl with a real wheel would otherwise nearly treble the size at each notch. */
const MOST_PINCH_PIXELS = 25;
const PIXELS_PER_LINE = 33;
const NOTCH = 120;
/** Fingers start a stroke with less than this, and a wheel's first turn is more. */
const LEAST_WHEEL_PIXELS = 40;
/** Turns that are closer together are one stroke. */
const STROKE_MS = 150;

function isFromWheel({ deltaX, deltaY, deltaMode, wheelDeltaY = 0 }: Turn): boolean {
  if (deltaMode !== 0) return true;
  const isNotch = wheelDeltaY !== 0 && wheelDeltaY % NOTCH === 0;
  return deltaX === 0 && (isNotch || Math.abs(deltaY) >= LEAST_WHEEL_PIXELS);
}

/**
 * A wheel and a pinch zoom, and two fingers pan. No browser says which device sent an event, so the first of each
 * stroke decides: a fast swipe soon looks like a wheel.
 */
export function createWheelReader(): (turn: Turn) => Gesture {
  let stroke = { isWheel: true, at: -Infinity };
  return (turn) => {
    const { deltaX, deltaMode, ctrlKey, metaKey, timeStamp: at } = turn;
    const deltaY = turn.deltaY * (deltaMode === 0 ? 1 : PIXELS_PER_LINE);
    if (ctrlKey || metaKey)
      return {
        is: 'zoom',
        factor: Math.exp(-clamp(deltaY, -MOST_PINCH_PIXELS, MOST_PINCH_PIXELS) * ZOOM_PER_PINCH_PIXEL),
      };
    stroke = { isWheel: at - stroke.at < STROKE_MS ? stroke.isWheel && deltaX === 0 : isFromWheel(turn), at };
    return stroke.isWheel
      ? { is: 'zoom', factor: Math.exp(-deltaY * ZOOM_PER_WHEEL_PIXEL) }
      : { is: 'pan', by: { x: -deltaX, y: -deltaY } };
  };
}
