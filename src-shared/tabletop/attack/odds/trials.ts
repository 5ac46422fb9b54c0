import type { DiceExpression } from '../../../dice/expression';
import { damageOf, IMPOSSIBLE, type AttackGroup, type AttackPlan, type DamagePlan, type RollPlan } from '../plan';
import { againstToughness } from '../plan-pools';
import type { Route } from './track';

const SEED = 0x2545f491;

/** One group in the course of the trials. */
export interface Firing {
  group: AttackGroup;
  plan: AttackPlan;
  route: Route;
  /** For a pool with Precision: its route, by the state that it begins in. */
  routeFrom?: (state: number) => Route;
  setAside: number;
  /** Totals over all trials. */
  wounds: number;
  woundsLost: number;
  wasted: number;
  /** Wounds saved; those left over when the target is dead are counted at their chance against its last model. */
  saved: number;
}

/** The dice of `attackSequence` with no steps recorded and nothing asked, which is many times quicker. */
export class Trials {
  private seed = SEED;
  /** What the last call of `rollMany` gave. */
  private successes = 0;
  private criticals = 0;
  state = 0;

  /** Mulberry32. */
  private die(sides: number): number {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.seed ^ (this.seed >>> 15), this.seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + ((((bits ^ (bits >>> 14)) >>> 4) * sides) >>> 28);
  }

  private total(count: number, sides: number): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += this.die(sides);
    return total;
  }

  private rollEach({ count, sides, bonus }: DiceExpression, copies: number): number {
    return this.total(count * copies, sides) + bonus * copies;
  }

  private rollMany(count: number, { succeedsOn, criticalOn, rerollBelow, rerollOne }: RollPlan): void {
    let successes = 0;
    let criticals = 0;
    for (let die = 0; die < count; die++) {
      let face = this.die(6);
      if (face < rerollBelow) face = this.die(6);
      else if (rerollOne && face < succeedsOn) [face, rerollOne] = [this.die(6), false];
      // The sign bit counts without a branch, which a processor could not predict.
      successes += (succeedsOn - 1 - face) >>> 31;
      criticals += (criticalOn - 1 - face) >>> 31;
    }
    this.successes = successes;
    this.criticals = criticals;
  }

  private rollDamage({ count, sides, dealt, added, rerollBelow }: DamagePlan): number {
    const first = this.total(count, sides);
    const row = added ? added.dealt[this.total(added.count, added.sides) - added.count]! : dealt;
    return row[(first < rerollBelow ? this.total(count, sides) : first) - count]!;
  }

  /** One wound. `face` is its save die, or 0 if that is yet to be rolled. */
  private land(firing: Firing, isDevastating: boolean, face: number): void {
    const { group, plan, route } = firing;
    const place = route.defender[this.state];
    if (place === undefined) {
      const lastSave = group.saves.at(-1)?.passesOn ?? IMPOSSIBLE;
      if (!isDevastating) firing.saved += face === 0 ? (IMPOSSIBLE - lastSave) / 6 : Number(face >= lastSave);
      return;
    }
    const saveOn = isDevastating ? IMPOSSIBLE : group.saves[place]!.passesOn;
    if (saveOn < IMPOSSIBLE && (face || this.die(6)) >= saveOn) {
      firing.saved++;
      return;
    }
    const defender = plan.defenders[place]!;
    const feelNoPainOn = isDevastating ? defender.feelNoPainMortal : defender.feelNoPain;
    let damage = this.rollDamage(damageOf(group, isDevastating));
    if (feelNoPainOn < IMPOSSIBLE) for (let die = damage; die > 0; die--) if (this.die(6) >= feelNoPainOn) damage--;
    const lost = Math.min(damage, route.left[this.state]!);
    this.state += lost * route.stride[this.state]!;
    firing.woundsLost += lost;
    firing.wasted += damage - lost;
  }

  /** Sets the Devastating wounds aside, and gives the number of the others. */
  private hitAndWound(firing: Firing, wound: RollPlan): number {
    const { group } = firing;
    let hits = 0;
    for (const part of group.attacks) hits += this.rollEach(part, group.weapons);
    let automatic = 0;
    if (group.hit) {
      this.rollMany(hits, group.hit);
      hits = this.successes + (group.extraHits ? this.rollEach(group.extraHits, this.criticals) : 0);
      if (group.lethal) automatic = this.criticals;
    }
    this.rollMany(hits - automatic, wound);
    firing.setAside = group.devastating ? this.criticals : 0;
    firing.wounds += automatic + this.successes;
    return automatic + this.successes - firing.setAside;
  }

  private landSetAside(firings: readonly Firing[]): void {
    for (const firing of firings) for (let wound = firing.setAside; wound > 0; wound--) this.land(firing, true, 0);
  }

  playInTurn(firings: readonly Firing[]): void {
    for (const firing of firings) {
      for (let wound = this.hitAndWound(firing, firing.group.wound); wound > 0; wound--) this.land(firing, false, 0);
    }
    this.landSetAside(firings);
  }

  playPool(firings: readonly Firing[], toughness: readonly number[]): void {
    const byFace = firings.map((firing) => {
      const { group } = firing;
      if (firing.routeFrom) firing.route = firing.routeFrom(this.state);
      const dice = [0, 0, 0, 0, 0, 0, 0];
      const { wound } = againstToughness(group, toughness[this.state]!);
      for (let wounds = this.hitAndWound(firing, wound); wounds > 0; wounds--) dice[this.die(6)]!++;
      return dice;
    });
    for (let face = 1; face <= 6; face++) {
      firings.forEach((firing, place) => {
        for (let wounds = byFace[place]![face]!; wounds > 0; wounds--) this.land(firing, false, face);
      });
    }
    this.landSetAside(firings);
  }
}
