import { gapBetween } from '#shared/tabletop/phases/distances';
import { aBattle } from './battle';
import { loaded, squad } from './table';

export const MISSES = loaded({ charge: 6, shock: 6 }, 1);
export const FAR_OFF = squad('Far', [[55, 3]]);

/** An 11th-edition game in one of Blue's first phases, with as many command points as are given. */
export function eleventh(phase: string, { points = 0, pink = [FAR_OFF], ...options }) {
  const battle = aBattle({ edition: '11th', mission: 'hold-the-ground', pink, ...options });
  for (const side of [0, 1]) battle.setPoints(side, points);
  if (phase !== 'command') battle.goTo(phase, { dice: MISSES });
  return {
    ...battle,
    gap: (a: string, b: string) => gapBetween(battle.unit(a), battle.unit(b)),
    declare: (name: string, way: string) => battle.about('declare', name, { way, on: true }),
    status: (name: string) => battle.unit(name).status,
  };
}
