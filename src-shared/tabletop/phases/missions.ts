import type { EditionId } from '../rules/edition';

export const MISSION_IDS = ['only-war', 'take-and-hold', 'hold-the-ground'] as const;
export type MissionId = (typeof MISSION_IDS)[number];

/** The engine scores the primary. Players enter the rest themselves. */
export const SCORE_KINDS = ['primary', 'secondary', 'challenger', 'painted'] as const;
export type ScoreKind = (typeof SCORE_KINDS)[number];

export interface Mission {
  name: string;
  text: string;
  /** The edition that it is offered for. */
  edition: EditionId;
  pointsPerMarker: number;
  mostPerTurn: number;
  /** With what players enter themselves. */
  primaryPerRound?: number;
  /** MIS-4: in the last round the second player scores as their turn ends. */
  scoresLateAtTheEnd: boolean;
  endsOnWipeOut: boolean;
  /** OBJ-3 */
  mayStopOnMarkers: boolean;
  /** MIS-5, RES-4: the tournament pack's set-up, and its limits on Reserves. */
  isTournament: boolean;
  /** `game` holds all but a painted army's points. */
  caps: Partial<Record<ScoreKind | 'game', number>>;
}

export const MISSIONS: Record<MissionId, Mission> = {
  'only-war': {
    name: 'Only War',
    edition: '10th',
    text: 'From round 2, 1 point for each marker held in your Command phase, up to 3. An army that is wiped out loses.',
    pointsPerMarker: 1,
    mostPerTurn: 3,
    scoresLateAtTheEnd: false,
    endsOnWipeOut: true,
    mayStopOnMarkers: false,
    isTournament: false,
    caps: {},
  },
  'take-and-hold': {
    name: 'Take and Hold',
    edition: '10th',
    text: 'From round 2, 5 points for each marker held in your Command phase, up to 15. All five rounds are played.',
    pointsPerMarker: 5,
    mostPerTurn: 15,
    scoresLateAtTheEnd: true,
    endsOnWipeOut: false,
    mayStopOnMarkers: true,
    isTournament: true,
    caps: { primary: 50, secondary: 40, challenger: 12, game: 90, painted: 10 },
  },
  // 11-MIS-1, 11-MIS-2: only the caps are official.
  'hold-the-ground': {
    name: 'Hold the Ground',
    edition: '11th',
    text: 'Halfrange’s own mission, not an official one. From round 2, 3 points for each objective held in your Command phase, up to 15 a round and 45 in all.',
    pointsPerMarker: 3,
    mostPerTurn: 15,
    primaryPerRound: 15,
    scoresLateAtTheEnd: true,
    endsOnWipeOut: false,
    mayStopOnMarkers: true,
    isTournament: true,
    caps: { primary: 45, painted: 10 },
  },
};

export function missionOf({ mission }: { mission: MissionId | null }): Mission | null {
  return mission && MISSIONS[mission];
}

/** The one to suggest comes first. */
export function missionsFor(edition: EditionId): MissionId[] {
  return MISSION_IDS.filter((id) => MISSIONS[id].edition === edition).toReversed();
}
