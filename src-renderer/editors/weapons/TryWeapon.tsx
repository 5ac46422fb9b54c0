import type { ReactElement } from 'react';
import { ok } from '#shared/result';
import type { Roster, Unit } from '#shared/tabletop/army/roster';
import { titleOf } from '#shared/tabletop/army/roster-edits';
import { isSameWeapon, withWeapon } from '#shared/tabletop/army/wargear';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import type { BoardUnit } from '#shared/tabletop/phases/board';
import { byName, useLibrary } from '../../app/library';
import { goTo } from '../../app/navigation';
import { currentBoard } from '../../play/table-game';
import { selectUnit, useTableUi } from '../../play/table-ui';
import type { Stored } from '../form/part';
import { matching, Picker, type Offer } from '../form/Picker';
import { editItem, offerUndo } from '../item-edits';
import { openItem } from '../selection';
import { profilesOf } from './weapon-edits';

interface Bearer {
  roster: Roster;
  unit: Unit;
  standing: BoardUnit | undefined;
}

/** Those on the open sandbox come first. A game has its own copies, which an edit does not reach. */
function bearers(): Bearer[] {
  const board = currentBoard();
  const onTable = board?.game.mode === 'sandbox' ? board.units.filter(({ models }) => models.length > 0) : [];
  const all = byName(useLibrary.getState().library.rosters).flatMap((roster) => {
    const fielded = onTable.filter(({ side }) => board?.game.rosterIds[side] === roster.id);
    return roster.units.map((unit) => ({
      roster,
      unit,
      standing: fielded.find(({ sheets }) => sheets.some(({ id }) => id === unit.id)),
    }));
  });
  return all.toSorted((a, b) => (a.standing?.side ?? 2) - (b.standing?.side ?? 2));
}

async function arm({ roster, unit, standing }: Bearer, profile: WeaponProfile): Stored {
  const weapon = { count: 1, profiles: profilesOf(useLibrary.getState().library, profile).map(({ id }) => id) };
  const armed = (each: Unit): Unit => ({
    ...each,
    models: each.models.map((kind) =>
      kind.weapons.some((held) => isSameWeapon(held, weapon))
        ? kind
        : { ...kind, weapons: withWeapon(kind.weapons, weapon) },
    ),
  });
  const before = useLibrary.getState().undo.at(-1);
  const stored = await editItem('rosters', roster.id, (latest) =>
    ok({ ...latest, units: latest.units.map((each) => (each.id === unit.id ? armed(each) : each)) }),
  );
  if (!stored.ok) return stored;
  if (useLibrary.getState().undo.at(-1) !== before) offerUndo(`Gave “${profile.name}” to each model of ${unit.name}`);
  if (standing) {
    selectUnit(standing);
    useTableUi.setState({ page: 'shot', showsOtherAttack: profile.range === 'melee' });
    goTo('play');
  } else openItem('rosters', roster.id);
  return stored;
}

/** The short way from a weapon to the table: every model of the chosen unit gains it. */
export function TryWeapon({ weapon }: { weapon: WeaponProfile }): ReactElement {
  const offers = (typed: string): Offer[] =>
    matching(bearers(), typed, ({ roster, unit }) => `${unit.name} ${roster.name}`).map((bearer) => ({
      id: `${bearer.roster.id}:${bearer.unit.id}`,
      name: titleOf(bearer.roster, bearer.unit),
      detail: bearer.standing ? `${bearer.roster.name} · on the table` : bearer.roster.name,
      pick: () => arm(bearer, weapon),
    }));
  return <Picker label="Give it to a unit" offers={offers} />;
}
