import { times } from '#shared/lists';
import { worksIn } from '#shared/tabletop/abilities/ability';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import type { Target } from '#shared/tabletop/attack/situation';
import { armed, holding } from '#shared/tabletop/attack/with-effects';
import { EDITIONS } from '#shared/tabletop/editions/index';
import type { Edition } from '#shared/tabletop/rules/edition';

export const REFERENCE_TARGETS = [
  { name: 'Light infantry', keyword: 'Infantry', models: 10, toughness: 3, save: 5, invulnerable: null, wounds: 1 },
  { name: 'Armoured infantry', keyword: 'Infantry', models: 5, toughness: 4, save: 3, invulnerable: null, wounds: 2 },
  { name: 'Elite infantry', keyword: 'Infantry', models: 5, toughness: 5, save: 2, invulnerable: 4, wounds: 3 },
  { name: 'Monster', keyword: 'Monster', models: 1, toughness: 9, save: 3, invulnerable: null, wounds: 12 },
  { name: 'Heavy tank', keyword: 'Vehicle', models: 1, toughness: 12, save: 2, invulnerable: null, wounds: 16 },
];
export type ReferenceTarget = (typeof REFERENCE_TARGETS)[number];

function targetOf({ name, keyword, models, toughness, save, invulnerable, wounds }: ReferenceTarget): Target {
  const model = { name, wounds, woundsLost: 0, save, invulnerable, feelNoPain: null, feelNoPainMortal: null };
  return {
    name,
    keywords: [keyword],
    toughness,
    models: times(models, (place) => ({ ...model, id: `${place}`, inCover: false, isLeader: false })),
    stealth: false,
    isUnseen: false,
    modifiers: [],
  };
}

/** The mean wounds that one such weapon takes, on a model that has moved, from a target in the open. */
export function meanWounds(profile: WeaponProfile, reference: ReferenceTarget, shareOfRange: number): number {
  const isMelee = profile.range === 'melee';
  const distance = profile.range === 'melee' ? 0 : profile.range * shareOfRange;
  const target = targetOf(reference);
  const unswitched = (profile.effects ?? []).filter(
    ({ switch: flip, who }) => !flip && (who.type !== 'aura' || who.side === 'friendly'),
  );
  const effects = holding(unswitched, {
    own: { keywords: [], is: () => false },
    attack: { foe: { keywords: target.keywords, is: () => false }, distance, isMelee },
  });
  const volleys = [{ ...armed(profile, effects), firers: [{ count: 1, distance }] }];
  const attacker = { name: profile.name, stationary: false, charged: false };
  return exactOdds([planAttack({ attacker, volleys, target, cover: 'save' }, editionFor(profile))]).meanWoundsLost;
}

/** The earliest edition in which all of the weapon's abilities work. */
export function editionFor({ abilities }: Pick<WeaponProfile, 'abilities'>): Edition {
  const fits = (edition: Edition): boolean => abilities.every((ability) => worksIn(ability, edition));
  return Object.values(EDITIONS).find(fits) ?? EDITIONS['10th'];
}
