import { groupBy } from '../../lists';
import type { Effect, UnitState } from '../army/effect';
import type { AttackPlan, Reminder } from '../attack/plan';
import { planAttack } from '../attack/plan-attack';
import type { Defender, Situation, Target, Volley } from '../attack/situation';
import {
  armed,
  defencesOf,
  defended,
  grantsStealth,
  holding,
  statChange,
  type Occasion,
  type Party,
} from '../attack/with-effects';
import type { Stance } from '../rules/ability-context';
import type { Edition } from '../rules/edition';

/** The effects that reach it, with their conditions yet to be judged. One that has a switch is off. */
export type Ruled<T> = T & { effects: readonly Effect[] };

/**
 * One unit attacking another away from a board. It is a situation whose effects are still open, so that they
 * follow when a distance or a state is changed.
 */
export interface Bout extends Omit<Situation, 'attacker' | 'volleys' | 'target'> {
  attacker: Pick<Stance, 'moved' | 'isUnsteady'> & {
    name: string;
    keywords: readonly string[];
    states: readonly UnitState[];
  };
  volleys: readonly Ruled<Volley>[];
  target: Omit<Target, 'models'> & { states: readonly UnitState[]; models: readonly Ruled<Defender>[] };
}

function partyOf({ keywords, states }: Pick<Bout['attacker'], 'keywords' | 'states'>): Party {
  return { keywords, is: (state) => states.includes(state) };
}

function inForce(effects: readonly Effect[], occasion: Occasion): Effect[] {
  return holding(
    effects.filter((effect) => effect.switch === null),
    occasion,
  );
}

/** Copies part where an effect holds for only some of them. */
function volleysUnder({ effects, ...volley }: Ruled<Volley>, own: Party, foe: Party): Volley[] {
  if (effects.length === 0 || volley.firers.length === 0) return [volley];
  const isMelee = volley.weapon.range === 'melee';
  const firers = volley.firers.map((firer) => ({
    firer,
    under: inForce(effects, { own, attack: { foe, distance: firer.distance, isMelee } }),
  }));
  return groupBy(firers, ({ under }) => under.map((effect) => effects.indexOf(effect)).join()).map((alike) => {
    const { weapon, modifiers } = armed(volley.weapon, alike[0].under);
    return {
      ...volley,
      weapon,
      firers: alike.map(({ firer }) => firer),
      modifiers: [...modifiers, ...volley.modifiers],
    };
  });
}

function targetUnder(target: Bout['target'], occasion: Occasion): Target {
  const guarded = target.models.map(({ effects, ...model }) => ({ model, under: inForce(effects, occasion) }));
  const tougher = guarded
    .filter(({ model }) => !model.isLeader && !model.isRetinue)
    .map(({ under }) => statChange(under, 'toughness'));
  return {
    ...target,
    toughness: Math.max(1, target.toughness + (tougher.length > 0 ? Math.max(...tougher) : 0)), // ATK-4, ATK-5
    models: guarded.map(({ model, under }) => {
      const toughness = model.toughness && Math.max(1, model.toughness + statChange(under, 'toughness'));
      return defended(toughness === model.toughness ? model : { ...model, toughness }, under);
    }),
    stealth: target.stealth || guarded.every(({ under }) => grantsStealth(under)),
    modifiers: [...target.modifiers, ...defencesOf(guarded.map(({ under }) => under)).modifiers],
  };
}

export function situationOfBout({ attacker, volleys, target, ...rest }: Bout): Situation {
  const [own, foe] = [partyOf(attacker), partyOf(target)];
  const distance = volleys.flatMap(({ firers }) => firers).reduce((least, f) => Math.min(least, f.distance), Infinity);
  const isMelee = volleys.every(({ weapon }) => weapon.range === 'melee');
  const { name, moved, isUnsteady } = attacker;
  return {
    ...rest,
    attacker: { name, moved, isUnsteady, stationary: own.is('stationary'), charged: own.is('charged') },
    volleys: volleys.flatMap((volley) => volleysUnder(volley, own, foe)),
    target: targetUnder(target, { own: foe, attack: { foe: own, distance, isMelee } }),
  };
}

/** A defence that alters the attack itself counts only if every model has it. These are the ones that some lack. */
export function partialDefences({ models }: Bout['target']): Reminder[] {
  return defencesOf(models.map(({ effects }) => effects.filter((effect) => effect.switch === null))).reminders;
}

export function planBout(bout: Bout, edition: Edition): AttackPlan {
  return planAttack(situationOfBout(bout), edition);
}
