import type { Computers, Game, Side } from '#shared/tabletop/phases/game';
import type { MissionId } from '#shared/tabletop/phases/missions';
import type { Setup } from '#shared/tabletop/start';

export type TableKind = 'game' | 'drill' | 'sandbox';
export type SideOrRoll = Side | 'roll';

/** What the set-up screen holds. A choice that does not apply is kept, for when the player switches back. */
export interface Choices extends Pick<Setup, 'tableId' | 'rosterIds' | 'cover'> {
  kind: TableKind;
  mission: MissionId;
  defender: SideOrRoll;
  first: SideOrRoll;
  placesMarkers: boolean;
  computers: Computers;
}

export interface ChoiceFields {
  choices: Choices;
  onChange: (part: Partial<Choices>) => void;
}

/** What carries over from the open table, and the usual for the rest. */
export function usualChoices(from: Game | undefined, armies: Pick<Setup, 'tableId' | 'rosterIds'>): Choices {
  return {
    ...armies,
    kind: 'game',
    cover: from?.cover ?? 'save',
    mission: from?.mission ?? 'take-and-hold',
    defender: 'roll',
    first: 'roll',
    placesMarkers: false,
    computers: from?.computers ?? [null, null],
  };
}

export function setupFrom(choices: Choices, poses: Setup['poses'] = {}): Setup {
  const { kind, tableId, rosterIds, cover, mission, defender, first } = choices;
  const common = { tableId, rosterIds, cover, poses, firstSide: first === 'roll' ? 0 : first };
  if (kind !== 'game') return { ...common, mode: kind === 'drill' ? 'game' : 'sandbox' };
  return {
    ...common,
    mode: 'game',
    mission,
    computers: choices.computers,
    rollsForFirstTurn: first === 'roll',
    placesMarkers: choices.placesMarkers && mission === 'only-war',
    ...(defender !== 'roll' && { defender }),
  };
}
