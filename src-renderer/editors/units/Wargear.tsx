import { Plus, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupBy } from '#shared/lists';
import { ok } from '#shared/result';
import type { CarriedWeapon } from '#shared/tabletop/army/roster';
import { carriedName, isSameWeapon, withOneFewer, withWeapon } from '#shared/tabletop/army/wargear';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { weaponLine } from '#shared/tabletop/army/weapon-text';
import { plural } from '#shared/text';
import { useLibrary } from '../../app/library';
import { Tip } from '../../ui/Tip';
import { Tag } from '../form/Chips';
import { familiesIn, useProfiles, weaponsByName } from '../form/known';
import { change, type Part } from '../form/part';
import { matching, Picker, type Offer } from '../form/Picker';
import { WeaponBadges } from '../form/WeaponBadges';

function ProfileLines({ profiles }: { profiles: readonly WeaponProfile[] }): ReactElement[] {
  return profiles.map((profile, place) => (
    <p key={place}>
      {profiles.length > 1 && <b>{profile.name} </b>}
      {weaponLine(profile)}
    </p>
  ));
}

interface WargearProps {
  label: string;
  part: Part<CarriedWeapon[]>;
  /** Offered as chips, a click each, where they are not carried yet. */
  options?: readonly CarriedWeapon[];
}

export function Wargear({ label, part, options = [] }: WargearProps): ReactElement {
  const known = useProfiles();
  const profilesOf = (weapon: CarriedWeapon): WeaponProfile[] => weapon.profiles.flatMap((id) => known.get(id) ?? []);

  function offers(typed: string): Offer[] {
    const { library } = useLibrary.getState();
    const families = familiesIn(library);
    const found = matching(weaponsByName(library.weapons), typed, ({ name }) => name);
    return groupBy(found, ({ id }) => families.get(id)?.[0] ?? id).map(([profile]) => {
      const weapon = { count: 1, profiles: families.get(profile.id) ?? [profile.id] };
      return {
        id: profile.id,
        name: carriedName(weapon, known),
        marks: <WeaponBadges profiles={profilesOf(weapon)} />,
        detail:
          weapon.profiles.length > 1
            ? plural(weapon.profiles.length, 'profile')
            : weaponLine({ ...profile, abilities: [] }),
        pick: () => part.update((held) => ok(withWeapon(held, weapon))),
      };
    });
  }

  const untaken = options.filter(
    (option, place) => ![...part.value, ...options.slice(0, place)].some((other) => isSameWeapon(other, option)),
  );
  return (
    <>
      {part.value.map((weapon, place) => (
        <Tag
          key={place}
          name={carriedName(weapon, known)}
          tip={<ProfileLines profiles={profilesOf(weapon)} />}
          onRemove={() => change(part, (held) => withOneFewer(held, weapon))}
        >
          <WeaponBadges profiles={profilesOf(weapon)} />
          {known.get(weapon.profiles[0] ?? '')?.range === 'melee' && (
            <Swords size={12} className="muted" role="img" aria-label="Melee" />
          )}
        </Tag>
      ))}
      {untaken.map((weapon) => (
        <Tip key={weapon.profiles.join()} text={<ProfileLines profiles={profilesOf(weapon)} />}>
          <button
            className="tag option"
            aria-label={`Take ${carriedName(weapon, known)}`}
            onClick={() => change(part, (held) => withWeapon(held, weapon))}
          >
            <Plus size={12} />
            <span className="clip">{carriedName(weapon, known)}</span>
            <WeaponBadges profiles={profilesOf(weapon)} />
          </button>
        </Tip>
      ))}
      <Picker label={label} offers={offers} />
    </>
  );
}
