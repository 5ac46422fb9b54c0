import { meanOf, type DiceExpression } from '../../../dice/expression';
import { sum } from '../../../lists';
import type { AttackGroup } from '../plan';
import { lastRollChances, rollChances, type RollChances } from './chances';

/** The means of the stages that do not depend on the defenders. */
export interface RollMeans {
  attacks: number;
  hits: number;
  /** Wounds that can be saved. */
  ordinary: number;
  devastating: number;
}

/** The chance that something holds for every one of a rolled number of things, given its chance for each. */
function chanceOfAll({ count, sides, bonus }: DiceExpression, each: number): number {
  let oneDie = 0;
  for (let face = 1; face <= sides; face++) oneDie += each ** face / sides;
  return oneDie ** count * each ** bonus;
}

function chanceOfAllAttacks(group: AttackGroup, each: number): number {
  return group.attacks.reduce((chance, part) => chance * chanceOfAll(part, each), 1) ** group.weapons;
}

/** The chance that the group rolls a failed Wound die for its single re-roll. */
function chanceOfWoundReroll(group: AttackGroup, hit: RollChances, spare: number): number {
  const afterCritical =
    (group.lethal ? 1 : 1 - spare) * (group.extraHits ? chanceOfAll(group.extraHits, 1 - spare) : 1);
  const noneFrom = (die: RollChances): number => die.fails + die.succeeds * (1 - spare) + die.critical * afterCritical;
  const withoutHitReroll = chanceOfAllAttacks(group, noneFrom(hit));
  const withHitReroll = chanceOfAllAttacks(group, noneFrom(hit) + hit.spare) - withoutHitReroll;
  return 1 - withoutHitReroll - withHitReroll * noneFrom(lastRollChances(group.hit));
}

/** The mean successes of `dice` dice, and of one more die that is rolled with the chance `again`. */
function successes(
  dice: number,
  die: RollChances,
  again: number,
  last: RollChances,
): { plain: number; critical: number } {
  return {
    plain: dice * die.succeeds + again * last.succeeds,
    critical: dice * die.critical + again * last.critical,
  };
}

export function rollMeans(group: AttackGroup): RollMeans {
  const attacks = group.weapons * sum(group.attacks, meanOf);
  const hit = rollChances(group.hit);
  const hitAgain = hit.spare > 0 ? 1 - chanceOfAllAttacks(group, 1 - hit.spare) : 0;
  const scored = successes(attacks, hit, hitAgain, lastRollChances(group.hit));
  const hits = scored.plain + scored.critical * (1 + (group.extraHits ? meanOf(group.extraHits) : 0));

  const automatic = group.lethal ? scored.critical : 0;
  const wound = rollChances(group.wound);
  const woundAgain = wound.spare > 0 ? chanceOfWoundReroll(group, hit, wound.spare) : 0;
  const { plain, critical } = successes(hits - automatic, wound, woundAgain, lastRollChances(group.wound));
  return group.devastating
    ? { attacks, hits, ordinary: automatic + plain, devastating: critical }
    : { attacks, hits, ordinary: automatic + plain + critical, devastating: 0 };
}
