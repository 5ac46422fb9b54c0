import { editionOfRoster } from '#shared/tabletop/army/limits';
import type { Computers, Game } from '#shared/tabletop/phases/game';
import { missionsFor, type MissionId } from '#shared/tabletop/phases/missions';
import type { Side } from '#shared/tabletop/phases/pieces';
import { SLIGHT_OVERWATCH } from '#shared/tabletop/phases/standing-answers';
import { EDITION_IDS, type EditionId } from '#shared/tabletop/rules/edition';
import type { Setup } from '#shared/tabletop/start';
import { useLibrary } from '../../app/library';

export type TableKind = 'game' | 'drill' | 'sandbox';
export type SideOrRoll = Side | 'roll';

/** What the set-up screen holds. A choice that does not apply is kept, for when the player switches back. */
export interface Choices extends Pick<Setup, 'tableId' | 'rosterIds' | 'cover'> {
  kind: TableKind;
  edition: EditionId;
  mission: MissionId;
  defender: SideOrRoll;
  first: SideOrRoll;
  placesMarkers: boolean;
  computers: Computers;
  standing: Game['standing'];
}

export interface ChoiceFields {
  choices: Choices;
  onChange: (part: Partial<Choices>) => void;
}

/** The edition that the rosters were written for: the later one, if they differ. */
export function editionOfArmies(rosterIds: readonly string[]): EditionId {
  const { rosters } = useLibrary.getState().library;
  const written = rosters.filter(({ id }) => rosterIds.includes(id)).map(editionOfRoster);
  return EDITION_IDS.findLast((id) => written.includes(id)) ?? EDITION_IDS[0];
}

/** An edition with one of its missions: the one wanted, if it has that. */
export function inEdition(edition: EditionId, wanted?: MissionId | null): Pick<Choices, 'edition' | 'mission'> {
  const missions = missionsFor(edition);
  return { edition, mission: missions.find((id) => id === wanted) ?? missions[0] ?? 'take-and-hold' };
}

/** What carries over from the open table, and the usual for the rest. */
export function usualChoices(from: Game | undefined, armies: Pick<Setup, 'tableId' | 'rosterIds'>): Choices {
  const isRematch = from?.rosterIds.every((id, side) => id === armies.rosterIds[side]);
  const edition = from && isRematch ? from.edition : editionOfArmies(armies.rosterIds);
  return {
    ...armies,
    kind: 'game',
    cover: from?.cover ?? 'save',
    ...inEdition(edition, from?.mission),
    defender: 'roll',
    first: 'roll',
    placesMarkers: false,
    computers: from?.computers ?? [null, null],
    standing: from?.standing ?? [{}, {}],
  };
}

/** A person keeps their answers from the last game, and is not stopped for Overwatch that would do next to nothing. */
function standingOf({ computers, standing }: Choices, side: Side): Game['standing'][Side] {
  return computers[side] ? {} : { [SLIGHT_OVERWATCH]: 'never', ...standing[side] };
}

export function setupFrom(choices: Choices, poses: Setup['poses'] = {}): Setup {
  const { kind, tableId, rosterIds, cover, mission, defender, first } = choices;
  const common = {
    edition: choices.edition,
    tableId,
    rosterIds,
    cover,
    poses,
    firstSide: first === 'roll' ? 0 : first,
  };
  if (kind !== 'game') return { ...common, mode: kind === 'drill' ? 'game' : 'sandbox' };
  return {
    ...common,
    mode: 'game',
    mission,
    computers: choices.computers,
    standing: [standingOf(choices, 0), standingOf(choices, 1)],
    rollsForFirstTurn: first === 'roll',
    placesMarkers: choices.placesMarkers && mission === 'only-war',
    ...(defender !== 'roll' && { defender }),
  };
}
