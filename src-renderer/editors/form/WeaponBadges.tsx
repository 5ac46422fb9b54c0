import type { ReactElement } from 'react';
import { groupBy } from '#shared/lists';
import { badgeOf, printAbility } from '#shared/tabletop/abilities/ability';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { toneOf } from '../../ui/Badges';

/** The badges of all a weapon's profiles, each once. They have no tips of their own, so long lists draw quickly. */
export function WeaponBadges({ profiles }: { profiles: readonly WeaponProfile[] }): ReactElement | null {
  const abilities = groupBy(
    profiles.flatMap((profile) => profile.abilities),
    printAbility,
  );
  if (abilities.length === 0) return null;
  return (
    <span className="weapon-badges">
      {abilities.map(([ability], place) => (
        <span key={place} className={`badge ${toneOf(ability)}`} title={printAbility(ability)}>
          {badgeOf(ability)}
        </span>
      ))}
    </span>
  );
}
