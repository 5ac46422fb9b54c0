import type { ReactElement } from 'react';
import { groupBy, sum } from '#shared/lists';
import { badgeOf, printAbility } from '#shared/tabletop/abilities/ability';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { toneOf } from '../../ui/Badges';

/** The badges of all a weapon's profiles, each once. They have no tips of their own, so long lists draw quickly. */
export function WeaponBadges(props: { profiles: readonly WeaponProfile[]; room?: number }): ReactElement | null {
  const { profiles, room = Infinity } = props;
  const abilities = groupBy(
    profiles.flatMap((profile) => profile.abilities),
    printAbility,
  );
  if (abilities.length === 0) return null;
  const lettersOf = (some: typeof abilities): number => sum(some, ([ability]) => badgeOf(ability).length + 1);
  const shown =
    lettersOf(abilities) <= room
      ? abilities
      : abilities.filter((_, place) => lettersOf(abilities.slice(0, place + 1)) <= room - '+9 '.length);
  const others = abilities.slice(shown.length).map(([ability]) => printAbility(ability));
  return (
    <span className="weapon-badges">
      {shown.map(([ability], place) => (
        <span key={place} className={`badge ${toneOf(ability)}`} title={printAbility(ability)}>
          {badgeOf(ability)}
        </span>
      ))}
      {others.length > 0 && (
        <span className="badge" title={others.join(', ')}>
          +{others.length}
        </span>
      )}
    </span>
  );
}
