import type { Damage, Factor } from './formula';
import { roundedHundredths } from './fraction';

/** A factor as the breakdown prints it: `16.8` for Base, `60%` for the others. */
export function factorText(factor: Factor): string {
  const hundredths = roundedHundredths(factor);
  return factor.name === 'Base' ? `${hundredths / 100}` : `${hundredths}%`;
}

/** HEX-7, HEX-8 */
export function breakdownLine({ reason, factors, final }: Damage): string {
  if (reason) return reason;
  return `${factors.map((factor) => `${factor.name}: ${factorText(factor)}`).join(' | × ')} | = Final: ${final}`;
}
