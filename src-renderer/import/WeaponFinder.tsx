import type { ReactElement } from 'react';
import type { DraftUnit } from '#shared/formats/list-text/draft';
import { weaponName } from '#shared/formats/list-text/shelf';
import { groupBy } from '#shared/lists';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { weaponText } from '#shared/tabletop/army/weapon-text';
import { Finder } from './Finder';
import type { Review } from './use-army-review';

export function figuresOf(weapon: WeaponProfile): string {
  const { range, attacks, skill, strength, ap, damage, abilities } = weaponText(weapon);
  return [range, `A ${attacks}`, skill, `S ${strength}`, `AP ${ap}`, `D ${damage}`, abilities]
    .filter(Boolean)
    .join(' · ');
}

interface WeaponFinderProps {
  entry: DraftUnit;
  review: Review;
  onPick: (profiles: string[]) => void;
  onClose: () => void;
}

/** Offers the unit's own weapons first, and then every profile there is. */
export function WeaponFinder({ entry, review, onPick, onClose }: WeaponFinderProps): ReactElement {
  const { shelf, brought } = review;
  const own = [
    ...entry.unit.models.flatMap(({ weapons }) => weapons),
    ...(entry.sheet ? shelf.armsOf(entry.sheet) : []),
  ];
  const likely = groupBy(own, ({ profiles }) => profiles.join()).map(([{ profiles }]) =>
    profiles.flatMap((id) => review.weapon(id) ?? []),
  );
  return (
    <Finder
      label="Find a weapon"
      likely={likely}
      items={[...brought, ...shelf.weapons.values()].map((weapon) => [weapon])}
      describe={(profiles) => [weaponName(profiles), profiles.slice(0, 1).map(figuresOf).join()]}
      onPick={(profiles) => onPick(profiles.map(({ id }) => id))}
      onClose={onClose}
    />
  );
}
