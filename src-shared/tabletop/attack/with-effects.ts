import { fixed } from '../../dice/expression';
import { within } from '../../geometry/tolerance';
import { groupBy, joined, sum, unique } from '../../lists';
import type { Condition, Effect, EffectChange, ModelStat, UnitState } from '../army/effect';
import { changeText } from '../army/effect-text';
import type { Roster, Unit } from '../army/roster';
import type { WeaponProfile } from '../army/weapon';
import { hasKeyword } from '../rules/keywords';
import type { Change, Modifier } from '../rules/modifier';
import type { Reminder } from './plan';
import type { Defender, Target } from './situation';

/** A unit as an effect's conditions see it. */
export interface Party {
  keywords: readonly string[];
  is(state: UnitState): boolean;
}

/** Outside an attack there is no foe, and no condition about one holds. */
export interface Occasion {
  own: Party;
  attack?: { foe: Party; distance: number; isMelee: boolean };
}

function isMet(condition: Condition, { own, attack }: Occasion): boolean {
  if (condition.type === 'foe-within') return attack !== undefined && within(attack.distance, condition.range);
  const party = condition.whose === 'own' ? own : attack?.foe;
  if (!party) return false;
  return condition.type === 'state'
    ? party.is(condition.state)
    : hasKeyword(party.keywords, ...condition.keywords) !== condition.not;
}

/** Those whose conditions hold. MOD-6: copies of one rule, as from two auras, count once. */
export function holding(effects: readonly Effect[], occasion: Occasion): Effect[] {
  const kind = occasion.attack?.isMelee ? 'melee' : 'ranged';
  const met = effects.filter(
    ({ attacks, when }) =>
      (attacks === 'all' || attacks === kind) && when.every((condition) => isMet(condition, occasion)),
  );
  const isCopy = (a: Effect, b: Effect): boolean =>
    a === b || (a.name === b.name && JSON.stringify(a.changes) === JSON.stringify(b.changes));
  return met.length < 2
    ? met
    : met.filter((effect, place) => met.findIndex((other) => isCopy(effect, other)) === place);
}

/** Away from a board: the effects that a unit has from itself and its army, with every switch off. */
export function standingEffects(unit: Unit, roster: Pick<Roster, 'effects'>): Effect[] {
  return [...unit.effects, ...(unit.enhancement?.effects ?? []), ...roster.effects].filter(
    (effect) => effect.switch === null && (effect.who.type !== 'aura' || effect.who.side === 'friendly'),
  );
}

function outgoing(change: EffectChange): Change | null {
  switch (change.type) {
    case 'roll':
      return { what: `${change.roll}-roll`, op: 'add', value: change.by };
    case 'reroll':
      return { what: `${change.roll}-reroll`, op: 'grant', value: change.which };
    case 'reroll-damage':
      return { what: 'damage-reroll', op: 'set', value: change.below };
    case 'critical':
      return { what: `critical-${change.roll}`, op: 'set', value: change.on };
    case 'extra-attacks':
      return { what: 'attacks', op: 'add', value: fixed(change.by) };
    case 'weapon':
      // MOD-5: a better Skill or AP is a lower number.
      return {
        what: change.stat,
        op: 'add',
        value: change.stat === 'skill' || change.stat === 'ap' ? -change.by : change.by,
      };
    default:
      return null;
  }
}

function incoming(change: EffectChange): Change | null {
  switch (change.type) {
    case 'incoming-roll':
      return { what: `${change.roll}-roll`, op: 'add', value: change.by };
    case 'worsen-incoming':
      return { what: change.stat, op: 'add', value: change.stat === 'ap' ? change.by : -change.by };
    case 'halve-damage':
      return { what: 'damage', op: 'divide', value: 2 };
    default:
      return null;
  }
}

function modifiersBy(effects: readonly Effect[], read: (change: EffectChange) => Change | null): Modifier[] {
  return effects.flatMap(({ name, changes }) =>
    changes.flatMap((change) => read(change) ?? []).map((change) => ({ ...change, source: name })),
  );
}

export function isOffensive(change: EffectChange): boolean {
  return change.type === 'ability' || outgoing(change) !== null;
}

export function isDefensive(change: EffectChange): boolean {
  return change.type === 'model' ? change.stat === 'toughness' || change.stat === 'save' : !isOffensive(change);
}

export interface Armed<Weapon> {
  /** The very same profile unless an effect grants it an ability. */
  weapon: Weapon;
  modifiers: Modifier[];
}

/** A weapon under effects that are `holding`. */
export function armed<Weapon extends Pick<WeaponProfile, 'abilities'>>(
  weapon: Weapon,
  effects: readonly Effect[],
): Armed<Weapon> {
  const granted = effects.flatMap(({ changes }) =>
    changes.flatMap((change) => (change.type === 'ability' ? [change.ability] : [])),
  );
  return {
    weapon: granted.length === 0 ? weapon : { ...weapon, abilities: [...weapon.abilities, ...granted] },
    modifiers: modifiersBy(effects, outgoing),
  };
}

export function statChange(effects: readonly Effect[], stat: ModelStat): number {
  return sum(effects, ({ changes }) =>
    sum(changes, (change) => (change.type === 'model' && change.stat === stat ? change.by : 0)),
  );
}

function better(roll: number | null, other: number): number {
  return Math.min(roll ?? other, other);
}

/** One model under effects that are `holding`. Of several invulnerable saves or Feel No Pains, the best is used. */
export function defended(model: Defender, effects: readonly Effect[]): Defender {
  if (effects.length === 0) return model;
  const result = { ...model, save: Math.max(2, model.save - statChange(effects, 'save')) }; // MOD-2
  for (const change of effects.flatMap(({ changes }) => changes)) {
    if (change.type === 'cover') result.inCover = true;
    if (change.type === 'invulnerable') result.invulnerable = better(result.invulnerable, change.on);
    if (change.type !== 'feel-no-pain') continue;
    const which = change.mortalOnly ? 'feelNoPainMortal' : 'feelNoPain';
    result[which] = better(result[which], change.on);
  }
  return result;
}

export interface Defences extends Pick<Target, 'modifiers'> {
  /** The effects that were applied, and those that could not be. */
  applied: Reminder[];
  reminders: Reminder[];
}

/** What a target's effects, listed for each of its models, do to an attack. Only those that all have can alter it. */
export function defencesOf(byModel: readonly (readonly Effect[])[]): Defences {
  const all = unique(joined(byModel));
  const shared = all.filter((effect) => byModel.every((effects) => effects.includes(effect)));
  const partial = all.filter((effect) => !shared.includes(effect));
  const applied = [
    ...effectNotes(shared, isDefensive),
    ...effectNotes(partial, (change) => isDefensive(change) && change.type !== 'stealth' && incoming(change) === null),
  ];
  const reminders = effectNotes(partial, (change) => incoming(change) !== null).map(({ name, text }) => ({
    name,
    text: `Only some of the target’s models have it (${text}).`,
  }));
  return { modifiers: modifiersBy(shared, incoming), applied, reminders };
}

export function grantsStealth(effects: readonly Effect[]): boolean {
  return effects.some(({ changes }) => changes.some(({ type }) => type === 'stealth'));
}

/** For the panel and the log: each effect's name, with those of its changes that bear on the attack. */
export function effectNotes(effects: readonly Effect[], bears: (change: EffectChange) => boolean): Reminder[] {
  const notes = unique(effects).map(({ name, changes }) => ({
    name,
    text: changes.filter(bears).map(changeText).join(', '),
  }));
  return groupBy(
    notes.filter(({ text }) => text !== ''),
    ({ name, text }) => name + text,
  ).map(([first]) => first);
}
