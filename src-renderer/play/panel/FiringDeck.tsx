import type { ReactElement } from 'react';
import { groupBy } from '#shared/lists';
import { deckWeaponsOf } from '#shared/tabletop/phases/armoury';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { Breakdown } from '#shared/tabletop/tactics/breakdown';
import { Check } from '../../ui/Choice';
import { wantWeapon } from '../table-ui';

/** The passengers' weapons, of which the transport fires the best unless others are ticked. */
export function FiringDeck({ board, breakdown }: { board: Board; breakdown: Breakdown }): ReactElement | null {
  const { unit, lines } = breakdown;
  const profiles = deckWeaponsOf(board, unit).flatMap(({ unitId, weapons }) =>
    weapons.flatMap((weapon) => weapon.profiles.map(({ id, name }) => ({ id, name, unitId }))),
  );
  if (profiles.length === 0) return null;
  return (
    <section className="section rules" aria-label="Firing Deck">
      <h3>Firing Deck {unit.sheets[0].core.firingDeck}</h3>
      {groupBy(profiles, ({ id }) => id).map((copies) => {
        const [{ id, name }] = copies;
        const owners = new Set(copies.map(({ unitId }) => unitById(board, unitId)?.name));
        const fires = lines.some(({ weapon, volley }) => weapon.id === id && volley !== null);
        return (
          <Check key={id} checked={fires} onChange={(wanted) => wantWeapon(unit.id, id, wanted)}>
            {copies.length} × {name} <span className="muted clip">{[...owners].join(', ')}</span>
          </Check>
        );
      })}
    </section>
  );
}
