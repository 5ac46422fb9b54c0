import { sum } from '../../../lists';
import { damageOf, picksOf, type AttackPlan } from '../plan';
import { afterFeelNoPain, chanceOfLess, damageChances, meanUpTo } from './chances';
import { rollMeans } from './means';

/**
 * A rough mean of the wounds lost, for ranking weapons. Every attack meets an unhurt model of the kind that is
 * hit first, and the target never runs out of models.
 */
export function expectedDamage({ groups, defenders }: Pick<AttackPlan, 'groups' | 'defenders'>): number {
  return sum(groups, (group) => {
    const [pickId] = picksOf({ defenders }, group);
    const place = pickId ? defenders.findIndex(({ modelIds }) => modelIds.includes(pickId)) : 0;
    const defender = defenders[place];
    const save = group.saves[place];
    if (!defender || !save) return 0;
    const { ordinary, devastating } = rollMeans(group);
    const lost = (isDevastating: boolean, feelNoPainOn: number): number =>
      meanUpTo(afterFeelNoPain(damageChances(damageOf(group, isDevastating)), feelNoPainOn), defender.wounds);
    const mortal = devastating > 0 ? devastating * lost(true, defender.feelNoPainMortal) : 0;
    return ordinary * chanceOfLess(save.passesOn) * lost(false, defender.feelNoPain) + mortal;
  });
}
