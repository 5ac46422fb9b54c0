import { memo, useDeferredValue, useMemo, type ReactElement } from 'react';
import { groupBy } from '#shared/lists';
import { ok } from '#shared/result';
import { abilityText, definitionOf, printAbility, type Ability } from '#shared/tabletop/abilities/ability';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { weaponLine } from '#shared/tabletop/army/weapon-text';
import { useLibrary } from '../../app/library';
import { Badges } from '../../ui/Badges';
import { ItemActions } from '../EditorParts';
import { focusName } from '../focus';
import { Tag } from '../form/Chips';
import { AddButton, Section } from '../form/Fields';
import { at, removeAt, within, type Part, type Stored } from '../form/part';
import { Picker } from '../form/Picker';
import { WeaponBadges } from '../form/WeaponBadges';
import { EffectsEditor } from '../rules/RulesEditor';
import { revealItem } from '../selection';
import type { Editor } from '../use-editor';
import { UsedBy } from '../UsedBy';
import { abilityOffers } from './ability-offers';
import { TryWeapon } from './TryWeapon';
import { addProfile, profilesOf, weaponPart } from './weapon-edits';
import { WeaponChart } from './WeaponChart';

function AbilityChips({ part }: { part: Part<Ability[]> }): ReactElement {
  const add = (added: Ability[]): Stored =>
    part.update((held) => ok(groupBy([...held, ...added], printAbility).map(([first]) => first)));
  return (
    <div className="row wrap">
      {part.value.map((ability, place) => {
        const definition = definitionOf(ability);
        return (
          <Tag
            key={place}
            name={printAbility(ability)}
            tip={abilityText(ability)}
            onRemove={() => removeAt(part, place)}
          >
            {definition.reminder && <small className="warn">not applied</small>}
          </Tag>
        );
      })}
      <Picker label="Add an ability" offers={(typed) => abilityOffers(typed, part.value, add)} />
    </div>
  );
}

function Profiles({ weapon }: { weapon: WeaponProfile }): ReactElement {
  const library = useLibrary((state) => state.library);
  const profiles = useMemo(() => profilesOf(library, weapon), [library, weapon]);
  return (
    <Section
      title="Profiles"
      aside={<AddButton onClick={() => focusName(addProfile(weapon))}>Add a profile</AddButton>}
    >
      {profiles.length > 1 && (
        <div>
          {profiles.map((profile) => (
            <button
              key={profile.id}
              className="menu-item"
              aria-current={profile.id === weapon.id}
              onClick={() => revealItem('weapons', profile.id)}
            >
              <span className="row">
                <span className="clip">{profile.name}</span>
                <WeaponBadges profiles={[profile]} />
              </span>
              <small className="clip muted">{weaponLine({ ...profile, abilities: [] })}</small>
            </button>
          ))}
        </div>
      )}
    </Section>
  );
}

const Particulars = memo(function Particulars({ weapon }: { weapon: WeaponProfile }): ReactElement {
  const part = weaponPart(weapon);
  const effects = within(
    part,
    'effects',
    weapon.effects ?? [],
    (outer) => outer.effects ?? [],
    (outer, inner) => ({ ...outer, effects: inner }),
  );
  return (
    <>
      <Section title="Abilities and effects" key={weapon.id}>
        <AbilityChips part={at(part, 'abilities')} />
        <EffectsEditor part={effects} holder="weapon" />
      </Section>
      <Profiles weapon={weapon} />
    </>
  );
});

export function WeaponDetail({ editor, weapon }: { editor: Editor<'weapons'>; weapon: WeaponProfile }): ReactElement {
  // The grid answers a key first, and the panel follows. Its fields never lag behind an edit to the weapon they show.
  const settled = useDeferredValue(weapon);
  return (
    <aside className="weapon-detail" aria-label="Selected weapon">
      <div className="form-section stack">
        <div className="row">
          <h2 className="clip">{weapon.name}</h2>
          <ItemActions editor={editor} />
        </div>
        <div className="row wrap">
          <span className="muted">{weaponLine({ ...settled, abilities: [] })}</span>
          <Badges abilities={settled.abilities} />
        </div>
        <UsedBy kind="weapons" id={settled.id} />
      </div>
      <Particulars weapon={settled.id === weapon.id ? weapon : settled} />
      <Section title="Try it on the table">
        <TryWeapon key={weapon.id} weapon={weapon} />
      </Section>
      <Section title="Wounds dealt on average">
        <WeaponChart weapon={settled} />
      </Section>
    </aside>
  );
}
