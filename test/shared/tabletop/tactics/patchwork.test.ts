import { expect, test } from 'vitest';
import { pointOf, sampled } from '#shared/tabletop/tactics/overlays/field';
import { patchworkOf, UNREACHED } from '#shared/tabletop/tactics/overlays/patchwork';

function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const isOpen = ({ x, y }) => Math.hypot(x - 6, y - 6) <= 6;
const truth = ({ x, y }) => (Math.hypot(x - 12, y - 6) < 3 ? 2 : Number(y > 8));
const ground = finished(
  sampled({ left: 0, top: 0, right: 12, bottom: 12 }, 0.25, {
    valueAt: (at) => Number(isOpen(at)),
    isSettled: () => true,
  }),
);

function patched(most: number) {
  const asked = [];
  const { values } = finished(patchworkOf((at) => (asked.push(at), truth(at)))(ground, most));
  const wrong = [...values].filter((value, index) => {
    const at = pointOf(ground, index);
    return value !== (isOpen(at) ? truth(at) : UNREACHED);
  });
  return { asked, wrong };
}

test('a patchwork asks only on open ground and within its allowance, and is right nearly everywhere', () => {
  const { asked, wrong } = patched(120);
  expect(asked).toHaveLength(120);
  expect(asked.every(isOpen)).toBe(true);
  expect(wrong.length).toBeLessThan(0.03 * ground.values.length);
});

test('with no limit it stops once its borders are exact, long before it has asked everywhere', () => {
  const { asked, wrong } = patched(Infinity);
  expect(wrong).toEqual([]);
  expect(asked.length).toBeLessThan(ground.values.length / 6);
});
