import { sum } from '#shared/lists';
import type { Forecast, Odds } from '#shared/tabletop/attack/odds/result';
import { percent } from '#shared/text';

/** The chance that the whole unit dies. It is certain only if every other outcome is impossible. */
export function destroyText({ slain, exact }: Odds): string {
  const text = percent(slain.at(-1) ?? 0, sum(slain.slice(0, -1), (chance) => chance) === 0);
  return exact ? text : `≈${text}`;
}

/** Never prints something that can happen as 0. */
export function meanText(mean: number, decimals: number = 2): string {
  const least = 10 ** -decimals;
  return mean > 1e-12 && mean < least / 2 ? `<${least.toFixed(decimals)}` : Math.abs(mean).toFixed(decimals);
}

function mayDie({ slain }: Odds): boolean {
  return slain.length !== 2 || slain[1] !== 0;
}

/**
 * The one figure that says most about a shot: the count for a unit, and for a lone model the kill, or the wounds if it
 * cannot die. Shots that are compared get the same kind of figure.
 */
export function headline(odds: Forecast, beside: Forecast = odds): { figure: string; meaning: string } {
  if (!mayDie(odds) && !mayDie(beside)) return { figure: meanText(odds.meanWoundsLost), meaning: 'wounds on average' };
  if (odds.slain.length > 2) return { figure: meanText(odds.meanSlain), meaning: 'slain on average' };
  return { figure: destroyText(odds), meaning: 'to destroy' };
}
