import { sum } from '../../../lists';
import type { AttackPlan } from '../plan';
import { afterFeelNoPain, chanceOfLess, damageChances, meanUpTo } from './chances';
import { rollMeans } from './means';

/**
 * A rough mean of the wounds lost, for ranking weapons. Every attack meets an unhurt model of the kind that is
 * hit first, and the target never runs out of models.
 */
export function expectedDamage({ groups, defenders }: AttackPlan): number {
  return sum(groups, (group) => {
    const place = group.precision ? defenders.findIndex(({ isLeader }) => isLeader) : 0;
    const defender = defenders[place];
    const save = group.saves[place];
    if (!defender || !save) return 0;
    const { ordinary, devastating } = rollMeans(group);
    const damage = damageChances(group.damage);
    const lost = (feelNoPainOn: number): number => meanUpTo(afterFeelNoPain(damage, feelNoPainOn), defender.wounds);
    const mortal = devastating > 0 ? devastating * lost(defender.feelNoPainMortal) : 0;
    return ordinary * chanceOfLess(save.passesOn) * lost(defender.feelNoPain) + mortal;
  });
}
