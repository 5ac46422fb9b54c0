import { expect, test } from 'vitest';
import { createWheelReader } from '../../../src-renderer/board/wheel';

const STILL = { deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false, metaKey: false, timeStamp: 0 };

function gestures(...turns) {
  const read = createWheelReader();
  return turns.map((turn) => read({ ...STILL, ...turn }));
}

test.each([
  ['a notch of 100 pixels', { deltaY: 100, wheelDeltaY: -120 }],
  ['the small first notch of a wheel on macOS', { deltaY: 4, wheelDeltaY: -120 }],
  ['a notch counted in lines', { deltaY: 3, deltaMode: 1 }],
])('%s zooms out', (_name, turn) => {
  const [gesture] = gestures(turn);
  expect(gesture.is).toBe('zoom');
  expect(gesture.factor).toBeLessThan(1);
});

test('two fingers pan, however fast the swipe becomes, and the wheel zooms again after a pause', () => {
  expect(
    gestures(
      { deltaY: 2, wheelDeltaY: -6 },
      { deltaY: 120, wheelDeltaY: -360, timeStamp: 16 },
      { deltaX: 5, deltaY: -1, timeStamp: 32 },
      { deltaY: -100, wheelDeltaY: 120, timeStamp: 500 },
    ),
  ).toEqual([
    { is: 'pan', by: { x: -0, y: -2 } },
    { is: 'pan', by: { x: -0, y: -120 } },
    { is: 'pan', by: { x: -5, y: 1 } },
    { is: 'zoom', factor: Math.exp(0.15) },
  ]);
});

test('a pinch zooms by as much as the fingers spread, and Ctrl with a wheel stays gentle', () => {
  const [pinch, wheel] = gestures({ deltaY: -100 * Math.log(1.1), ctrlKey: true }, { deltaY: -100, ctrlKey: true });
  expect(pinch.factor).toBeCloseTo(1.1);
  expect(wheel.factor).toBeCloseTo(1.284);
});
