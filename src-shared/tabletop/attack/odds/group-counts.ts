import { highestOf } from '../../../dice/expression';
import { sum } from '../../../lists';
import type { AttackGroup } from '../plan';
import type { Blow } from './blow';
import { lastRollChances, rollChances, totalChances, type RollChances } from './chances';
import { addTo, compound, noCounts, parted, power, product, spendReroll, type Bounds, type Counts } from './counts';
import { rollMeans } from './means';

/** One group's attacks, and the blows that its wounds become. */
export interface Source {
  group: AttackGroup;
  ordinary: Blow;
  devastating: Blow | null;
  /** Whether Devastating blows are counted apart from the others. */
  isSplit: boolean;
}

function mostAttacks(group: AttackGroup): number {
  return group.weapons * sum(group.attacks, highestOf);
}

function mostHitsOfOneAttack({ extraHits }: AttackGroup): number {
  return 1 + (extraHits ? highestOf(extraHits) : 0);
}

export function boundsOf({ group, ordinary, devastating, isSplit }: Source): Bounds {
  const mostHits = mostAttacks(group) * mostHitsOfOneAttack(group);
  return {
    layers: (group.hit?.rerollOne ? 2 : 1) * (group.wound.rerollOne ? 2 : 1),
    rows: 1 + (isSplit && devastating ? Math.min(mostHits, devastating.enough) : 0),
    columns: 1 + Math.min(mostHits, ordinary.enough),
  };
}

/**
 * Whether each blow is Devastating by the same chance, whatever the others are, so that all can be counted in
 * one row and parted afterwards. An automatic wound spoils that if it comes with dice that it does not share.
 */
function canPartAfterwards({ group, isSplit }: Source): boolean {
  return isSplit && (!group.lethal || (!group.extraHits && !group.wound.rerollOne));
}

export function needsWholeTable(source: Source): boolean {
  return source.isSplit && !canPartAfterwards(source);
}

function unparted(source: Source, { layers }: Bounds): [Source, Bounds] {
  const columns = 1 + mostAttacks(source.group) * mostHitsOfOneAttack(source.group);
  return [
    { ...source, isSplit: false },
    { layers, rows: 1, columns },
  ];
}

/** Roughly how many multiplications `countBlows` makes. */
export function countingWork(source: Source, bounds: Bounds): number {
  if (canPartAfterwards(source)) return 2 * countingWork(...unparted(source, bounds));
  const { group, isSplit } = source;
  const { layers, rows, columns } = bounds;
  const hits = mostHitsOfOneAttack(group);
  const size = layers * layers * rows * columns;
  const oneAttack = Math.min(hits + 1, rows) * Math.min(hits + 1, columns);
  const attacks = mostAttacks(group);
  const extraHits = layers * layers * hits * oneAttack;
  if (isSplit) return extraHits + (attacks * oneAttack * size) / 3 + attacks * attacks;
  return extraHits + (attacks / group.weapons) * oneAttack * size + size * columns;
}

function oneWound({ lands, glances }: Blow, isSetAside: boolean, bounds: Bounds): Counts {
  const counts = isSetAside ? noCounts(bounds, 2, 1) : noCounts(bounds, 1, 2);
  counts.chances[0] = glances;
  counts.chances[1] = lands;
  return counts;
}

/** One die, given what follows from a success and from a critical. A spare failure goes to the layer `bit`. */
function oneDie(die: RollChances, success: Counts, critical: Counts, bit: number, bounds: Bounds): Counts {
  const counts = noCounts(bounds, Math.max(success.rows, critical.rows), Math.max(success.columns, critical.columns));
  counts.chances[0] = die.fails;
  counts.chances[bit * counts.rows * counts.columns]! += die.spare;
  addTo(counts, die.succeeds, success, bounds);
  addTo(counts, die.critical, critical, bounds);
  return counts;
}

/** ATK-17, as far as the Wound roll. Only the first layer of the answer is filled. */
export function countBlows(source: Source, bounds: Bounds): Counts {
  const { group, ordinary, devastating, isSplit } = source;
  if (devastating && canPartAfterwards(source)) {
    const means = rollMeans(group);
    const whole = countBlows(...unparted(source, bounds));
    return parted(whole, means.devastating * devastating.lands, means.ordinary * ordinary.lands, bounds);
  }

  const hitBit = group.hit?.rerollOne ? 1 : 0;
  const woundBit = group.wound.rerollOne ? hitBit + 1 : 0;

  const wound = oneWound(ordinary, false, bounds);
  const criticalWound = devastating ? oneWound(devastating, isSplit, bounds) : wound;
  const hit = oneDie(rollChances(group.wound), wound, criticalWound, woundBit, bounds);
  let criticalHit = group.lethal ? wound : hit;
  if (group.extraHits) {
    criticalHit = product(compound(hit, totalChances([group.extraHits]), bounds), criticalHit, bounds);
  }
  const attack = oneDie(rollChances(group.hit), hit, criticalHit, hitBit, bounds);

  // Squaring a table of many rows costs more than adding attacks to it one by one.
  let counts = isSplit
    ? compound(attack, totalChances(group.attacks, group.weapons), bounds)
    : power(compound(attack, totalChances(group.attacks), bounds), group.weapons, bounds);
  if (hitBit) {
    counts = spendReroll(counts, hitBit, oneDie(lastRollChances(group.hit), hit, criticalHit, 0, bounds), bounds);
  }
  if (woundBit) {
    const die = oneDie(lastRollChances(group.wound), wound, criticalWound, 0, bounds);
    counts = spendReroll(counts, woundBit, die, bounds);
  }
  return counts;
}
