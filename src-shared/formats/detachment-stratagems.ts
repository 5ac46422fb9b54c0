import { best, groupBy } from '../lists';
import type { Detachment } from '../tabletop/army/detachment';
import { editionOfRoster } from '../tabletop/army/limits';
import type { Roster } from '../tabletop/army/roster';
import { MAX_STRATAGEMS, type ArmyStratagem } from '../tabletop/army/stratagem';
import { keyOf } from './list-text/names';
import { factionKey, withParents } from './list-text/vocabulary';

type Army = Pick<Roster, 'faction' | 'detachment' | 'edition' | 'stratagems'>;

/** The stratagems of the detachments that a roster names, less those that it has already. */
export function stratagemsOffered(army: Army, detachments: readonly Detachment[]): ArmyStratagem[] {
  // A name may itself hold the "and" that joins two of them.
  const names = [army.detachment, ...army.detachment.split(/[,+&]/), ...army.detachment.split(/[,+&]| and | et /)];
  const keys = new Set(names.map(keyOf));
  const factions = withParents([army.faction]).map(factionKey);
  const named = detachments.filter(({ name, edition }) => edition === editionOfRoster(army) && keys.has(keyOf(name)));
  const held = army.stratagems ?? [];
  return groupBy(named, ({ name }) => keyOf(name))
    .flatMap((alike) => best(alike, ({ faction }) => Number(factions.includes(factionKey(faction))))?.stratagems ?? [])
    .filter(({ id, name }) => !held.some((other) => other.id === id || keyOf(other.name) === keyOf(name)))
    .filter(({ id }, place, all) => all.findIndex((other) => other.id === id) === place)
    .slice(0, MAX_STRATAGEMS - held.length);
}
