import type { ReactElement, ReactNode } from 'react';
import { ok, refuse } from '#shared/result';
import { printAbility, type Ability } from '#shared/tabletop/abilities/ability';
import type { EffectChange } from '#shared/tabletop/army/effect';
import { Check, Select } from '../../ui/Choice';
import { NumberField, OneOf } from '../form/Fields';
import { at, narrowed, set, type Part } from '../form/part';
import { Picker } from '../form/Picker';
import { abilityOffers } from '../weapons/ability-offers';
import { CHANGES } from './effect-choices';

const ROLLS = { hit: 'Hit', wound: 'Wound' };
const REROLLS = {
  ones: 'rolls of 1',
  failed: 'failed rolls',
  oneFailed: 'one failed roll',
  nonCritical: 'all but criticals',
};
const WEAPON_STATS = { skill: 'Skill', strength: 'Strength', ap: 'AP', damage: 'Damage' };
const MODEL_STATS = {
  move: 'Move',
  toughness: 'Toughness',
  save: 'Save',
  control: 'Objective Control',
  leadership: 'Leadership',
};
const TYPES = Object.values(CHANGES).map(({ name, first }) => ({ id: first.type, name }));

function GrantedAbility({ part }: { part: Part<Ability> }): ReactElement {
  const take = ([ability, another]: Ability[]): ReturnType<typeof part.update> =>
    part.update(() => {
      if (!ability || ability.id === 'unrecognised') return refuse('unknown', 'Only a known ability can be granted');
      return another ? refuse('several', 'Add a change for each ability') : ok(ability);
    });
  return (
    <>
      <span className="tag">{printAbility(part.value)}</span>
      <Picker label="Another ability" offers={(typed) => abilityOffers(typed, [part.value], take)} />
    </>
  );
}

function settingsOf(part: Part<EffectChange>): ReactNode {
  const { value } = part;
  const roll = <T extends EffectChange & { roll: 'hit' | 'wound' }>(change: T): ReactNode => (
    <OneOf label="Roll" part={at(narrowed(part, change), 'roll')} names={ROLLS} />
  );
  const by = <T extends EffectChange & { by: number }>(change: T, isSigned: boolean = true): ReactNode => (
    <>
      by <NumberField label="Amount" part={at(narrowed(part, change), 'by')} isSigned={isSigned} />
    </>
  );
  const on = <T extends EffectChange & { on: number }>(change: T): ReactNode => (
    <NumberField label="Roll needed" part={at(narrowed(part, change), 'on')} mark="+" />
  );
  switch (value.type) {
    case 'roll':
    case 'incoming-roll':
      return (
        <>
          {roll(value)}
          {by(value)}
        </>
      );
    case 'reroll':
      return (
        <>
          {roll(value)}
          <OneOf label="Which rolls" part={at(narrowed(part, value), 'which')} names={REROLLS} />
        </>
      );
    case 'reroll-damage':
      return (
        <>
          below <NumberField label="Lowest roll kept" part={at(narrowed(part, value), 'below')} />
        </>
      );
    case 'critical':
      return (
        <>
          {roll(value)}on {on(value)}
        </>
      );
    case 'extra-attacks':
      return by(value, false);
    case 'weapon':
      return (
        <>
          <OneOf label="Characteristic" part={at(narrowed(part, value), 'stat')} names={WEAPON_STATS} />
          {by(value)}
        </>
      );
    case 'model':
      return (
        <>
          <OneOf label="Characteristic" part={at(narrowed(part, value), 'stat')} names={MODEL_STATS} />
          {by(value)}
        </>
      );
    case 'worsen-incoming':
      return (
        <>
          <OneOf
            label="Characteristic"
            part={at(narrowed(part, value), 'stat')}
            names={{ damage: 'Damage', ap: 'AP' }}
          />
          {by(value, false)}
        </>
      );
    case 'ability':
      return <GrantedAbility part={at(narrowed(part, value), 'ability')} />;
    case 'invulnerable':
      return on(value);
    case 'feel-no-pain':
      return (
        <>
          {on(value)}
          <Check checked={value.mortalOnly} onChange={(mortalOnly) => set(part, { ...value, mortalOnly })}>
            Mortal wounds only
          </Check>
        </>
      );
    case 'halve-damage':
    case 'stealth':
    case 'cover':
      return null;
  }
}

export function ChangeFields({ part }: { part: Part<EffectChange> }): ReactElement {
  return (
    <>
      <Select
        label="Change"
        value={part.value.type}
        options={TYPES}
        onChange={(type) => set(part, CHANGES[type].first)}
      />
      {settingsOf(part)}
    </>
  );
}
