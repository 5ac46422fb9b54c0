import type { Vec } from '../../../geometry/vector';
import { pointOf, type Field } from './field';
import type { Work } from './survey';

/** The value of ground that is not asked about. Any other is 0 or more. */
export const UNREACHED = -1;

/** How much sooner than open ground a place is asked on a border, and on the border of the highest patch. */
const URGENCY = { border: 2.5, highest: 6 };
/** Ground that is this few grid steps from an answer, and on no border, is taken as known. */
const NEAR_ENOUGH = 4;

/**
 * A field for a question that is too costly to ask at every point. Each point of `ground` that is not 0 takes the value
 * of the nearest place asked. Up to `most` more are asked, each where that is most in doubt.
 */
export type Patchwork = (ground: Field, most: number) => Work<Field>;

export function patchworkOf(valueAt: (at: Vec) => number): Patchwork {
  const answers: { at: Vec; value: number }[] = [];
  let highest = 0;
  return function* (ground, most) {
    const { left, top, step, columns, rows } = ground;
    const values = ground.values.map(() => UNREACHED);
    // The square of the grid steps to the nearest answer. With none to the ground left out, no answer reaches it.
    const doubts = ground.values.map((isOpen) => (isOpen ? Infinity : 0));

    function spread({ at, value }: (typeof answers)[number]): void {
      const [x, y] = [(at.x - left) / step, (at.y - top) / step];
      for (let row = 0, index = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++, index++) {
          const apart = (column - x) * (column - x) + (row - y) * (row - y);
          if (apart >= doubts[index]!) continue;
          doubts[index] = apart;
          values[index] = value;
        }
      }
    }

    function urgencyAt(index: number): number {
      const own = values[index]!;
      let urgency = 0;
      for (const by of [1, -1, columns, -columns]) {
        const other = values[index + by]!;
        if (other === own || !ground.values[index + by]) continue;
        urgency = Math.max(urgency, Math.max(own, other) === highest ? URGENCY.highest : URGENCY.border);
      }
      return urgency || Number(doubts[index]! > NEAR_ENOUGH ** 2);
    }

    function mostInDoubt(): number | null {
      let found: number | null = null;
      let worst = 0.5;
      for (let index = 0; index < doubts.length; index++) {
        const doubt = doubts[index]!;
        if (doubt * URGENCY.highest ** 2 <= worst) continue;
        const weighed = doubt === Infinity ? doubt : doubt * urgencyAt(index) ** 2;
        if (weighed > worst) [found, worst] = [index, weighed];
      }
      return found;
    }

    answers.forEach(spread);
    for (let count = 0; count < most; count++) {
      const index = mostInDoubt();
      if (index === null) break;
      const at = pointOf(ground, index);
      const answer = { at, value: valueAt(at) };
      highest = Math.max(highest, answer.value);
      answers.push(answer);
      spread(answer);
      yield null;
    }
    return { ...ground, values };
  };
}
