import type { UnitState } from '../army/effect';
import { exactOdds } from '../attack/odds/odds';
import type { Odds } from '../attack/odds/result';
import type { Volley } from '../attack/situation';
import { handModifiers, type HandModifier } from '../phases/hand-modifiers';
import type { Edition } from '../rules/edition';
import { planBout, type Bout, type Ruled } from './bout';

/** The three figures by which attacks are compared. */
export interface Yield {
  meanWoundsLost: number;
  meanSlain: number;
  destroyed: number;
  /** Whether every other outcome is impossible, which rounding cannot tell. */
  isCertain: boolean;
  exact: boolean;
}

export function yieldOf({ meanWoundsLost, meanSlain, slain, exact }: Odds): Yield {
  const isCertain = exact && slain.slice(0, -1).every((chance) => chance === 0);
  return { meanWoundsLost, meanSlain, destroyed: slain.at(-1) ?? 0, isCertain, exact };
}

export function yieldIn(bouts: readonly Bout[], edition: Edition): Yield {
  return yieldOf(exactOdds(bouts.map((bout) => planBout(bout, edition))));
}

interface Supposition {
  name: string;
  /** Whether it is worth asking of this unit. */
  bearsOn?: (bout: Bout) => boolean;
  apply: (bout: Bout) => Bout;
}

function withVolleys(change: (volley: Ruled<Volley>) => Ruled<Volley>): Supposition['apply'] {
  return (bout) => ({ ...bout, volleys: bout.volleys.map(change) });
}

function adding(id: HandModifier): Supposition['apply'] {
  return withVolleys((volley) => ({ ...volley, modifiers: [...volley.modifiers, ...handModifiers([id])] }));
}

function having(state: UnitState): Supposition['apply'] {
  return ({ attacker, ...rest }) => ({
    ...rest,
    attacker: { ...attacker, ...(state === 'stationary' && { moved: 0 }), states: [...attacker.states, state] },
  });
}

function shoots({ volleys }: Bout): boolean {
  return volleys.some(({ weapon }) => weapon.range !== 'melee');
}

function fights({ volleys }: Bout): boolean {
  return volleys.some(({ weapon }) => weapon.range === 'melee');
}

function closeToHalfRange(volley: Ruled<Volley>): Ruled<Volley> {
  const { range } = volley.weapon;
  if (range === 'melee') return volley;
  const firers = volley.firers.map(({ count, distance }) => ({ count, distance: Math.min(distance, range / 2) }));
  return { ...volley, firers };
}

const SUPPOSITIONS: Supposition[] = [
  { name: '+1 to hit', apply: adding('hit+1') },
  { name: 'Re-roll hits of 1', apply: adding('hit-ones') },
  { name: 'Re-roll misses', apply: adding('hit-failed') },
  { name: '+1 to wound', apply: adding('wound+1') },
  { name: 'Re-roll wounds of 1', apply: adding('wound-ones') },
  { name: 'Re-roll failed wounds', apply: adding('wound-failed') },
  { name: 'AP better by 1', apply: adding('ap-better') },
  {
    name: 'Stand still',
    bearsOn: (bout) => shoots(bout) && !bout.attacker.states.includes('stationary'),
    apply: having('stationary'),
  },
  {
    name: 'Charge',
    bearsOn: (bout) => fights(bout) && !bout.attacker.states.includes('charged'),
    apply: having('charged'),
  },
  {
    name: 'All in half range',
    bearsOn: ({ volleys }) =>
      volleys.some(({ weapon: { range }, firers }) => range !== 'melee' && firers.some((f) => f.distance > range / 2)),
    apply: withVolleys(closeToHalfRange),
  },
  {
    name: 'Target in the open',
    bearsOn: (bout) => shoots(bout) && bout.target.models.some(({ inCover }) => inCover),
    apply: ({ target, ...rest }) => ({
      ...rest,
      target: { ...target, models: target.models.map((model) => ({ ...model, inCover: false })) },
    }),
  },
];

export interface WhatIf extends Yield {
  name: string;
}

/** What the attack would come to with one thing changed for every unit that it bears on. */
export function whatIfs(bouts: readonly Bout[], edition: Edition): WhatIf[] {
  return SUPPOSITIONS.flatMap(({ name, bearsOn = () => true, apply }) => {
    if (!bouts.some(bearsOn)) return [];
    const changed = bouts.map((bout) => (bearsOn(bout) ? apply(bout) : bout));
    return { name, ...yieldIn(changed, edition) };
  });
}
