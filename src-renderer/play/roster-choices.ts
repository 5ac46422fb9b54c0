import { groupBy } from '#shared/lists';
import type { Roster } from '#shared/tabletop/army/roster';

interface RosterChoice {
  id: string;
  name: string;
}

/** Namesakes, such as every list left as "New Roster", are told apart by faction and points, or else by number. */
export function rosterChoices(rosters: readonly Pick<Roster, 'id' | 'name' | 'faction' | 'points'>[]): RosterChoice[] {
  const described = groupBy(rosters, ({ name }) => name).flatMap((namesakes) =>
    namesakes.map(({ id, name, faction, points }) => {
      const facts = namesakes.length > 1 ? [faction, points === null ? '' : `${points} pts`] : [];
      return { id, name: [name, ...facts].filter(Boolean).join(' · ') };
    }),
  );
  return groupBy(described, ({ name }) => name).flatMap((twins) =>
    twins.map(({ id, name }, place) => ({ id, name: place === 0 ? name : `${name} (${place + 1})` })),
  );
}
