import { outwardFrom } from '../../../geometry/formation';
import { gap } from '../../../geometry/gap';
import { within } from '../../../geometry/tolerance';
import type { Vec } from '../../../geometry/vector';
import { refuse, type Refused } from '../../../result';
import { inches } from '../../../text';
import { markerAt, MARKER_RADIUS } from '../../table/ground';
import { whyNoFooting } from '../../table/footing';
import type { Question, Task, TaskOf } from '../agenda';
import type { Board } from '../board';
import { answered, asked, NOT_ASKED, type Flow } from '../flow';
import { missionOf } from '../missions';
import { opponentOf, type Side } from '../pieces';

const MARKERS = 4;
export const FROM_EDGES = 6;
export const FROM_MARKERS = 9;

export interface OpeningChoices {
  placesMarkers: boolean;
  rollsForRoles: boolean;
  rollsForFirstTurn: boolean;
  /** Armies that already stand on the table have no formations left to declare. */
  isDeployed: boolean;
}

/** MIS-1 */
export function openingAgenda(choices: OpeningChoices): Task[] {
  const fresh: Task[] = [
    ...(choices.placesMarkers ? [{ do: 'roll-for-markers' } as const] : []),
    ...(choices.rollsForRoles ? [{ do: 'roll-for-roles' } as const] : []),
    { do: 'formations' },
  ];
  return [
    { do: 'begin' },
    ...(choices.isDeployed ? [] : fresh),
    { do: 'deploy', side: null, skips: [0, 0] },
    ...(choices.rollsForFirstTurn ? [{ do: 'roll-for-first-turn' } as const] : []),
    { do: 'scouts', isFirstPlayer: true },
    { do: 'scouts', isFirstPlayer: false },
    { do: 'start-phase', skipsIdle: false },
  ];
}

/** Enough that fair dice never get there; dice typed in by hand could tie for ever. */
const MOST_TIES = 50;

export const ROLL_OFFS = { marker: 'the first marker', roles: 'Attacker', firstTurn: 'the first turn' };

/** DICE-1 */
function rollOff(flow: Flow, prize: string): Side {
  const pairs: number[][] = [];
  let [first, second] = [0, 0];
  while (first === second && pairs.length < MOST_TIES) {
    [first = 1, second = 1] = flow.dice(
      `roll-off ${prize} ${pairs.length}`,
      2,
      6,
      `Roll-off for ${prize}, one die each`,
    );
    pairs.push([first, second]);
  }
  const winner = first >= second ? 0 : 1;
  flow.emit({ type: 'rolled-off', prize, pairs, winner });
  return winner;
}

export function rollForMarkers(flow: Flow): void {
  flow.next({ do: 'marker', side: rollOff(flow, ROLL_OFFS.marker) });
}

/** MIS-5: in a tournament game the winner chooses. Otherwise the winner attacks. */
export function rollForRoles(flow: Flow): void {
  const winner = rollOff(flow, ROLL_OFFS.roles);
  if (missionOf(flow.board.game)?.isTournament) flow.next({ do: 'role', side: winner });
  else flow.emit({ type: 'roles-set', defender: opponentOf(winner) });
}

export function rollForFirstTurn(flow: Flow): void {
  flow.emit({ type: 'first-turn-set', side: rollOff(flow, ROLL_OFFS.firstTurn) });
}

export function chooseRole(flow: Flow, board: Board, attacks: boolean): Refused | null {
  const question = asked(board, 'role');
  if (!question) return NOT_ASKED;
  answered(flow);
  flow.emit({ type: 'roles-set', defender: attacks ? opponentOf(question.side) : question.side });
  return null;
}

/** MIS-2, measured from the disc's edge like all else about a marker. */
export function whyNoMarkerAt({ table, ground, game }: Board, at: Vec): Refused | null {
  const marker = markerAt(at);
  const toEdge = Math.min(at.x, at.y, table.width - at.x, table.height - at.y) - MARKER_RADIUS;
  if (within(toEdge, FROM_EDGES))
    return refuse(
      'near-edge',
      `${inches(Math.max(0, toEdge))} from the edge: a marker must be more than ${inches(FROM_EDGES)} from it`,
    );
  const toOther = Math.min(...(game.markers ?? []).map((other) => gap(marker, markerAt(other))));
  if (within(toOther, FROM_MARKERS))
    return refuse(
      'near-marker',
      `${inches(toOther)} from another marker: it must be more than ${inches(FROM_MARKERS)} away`,
    );
  const noFooting = whyNoFooting(ground, marker);
  return noFooting ? refuse('no-footing', `The marker ${noFooting}`) : null;
}

/** The default places form a diamond, which is fair to both sides of any map. */
function usualMarker(board: Board, place: number): Vec | undefined {
  const { width, height } = board.table;
  const [x = 0.5, y = 0.5] =
    [
      [0.25, 0.5],
      [0.75, 0.5],
      [0.5, 0.25],
      [0.5, 0.75],
    ][place] ?? [];
  for (const at of outwardFrom({ x: x * width, y: y * height }, Math.hypot(width, height)))
    if (!whyNoMarkerAt(board, at)) return at;
  return undefined;
}

/** On a table too small for four, as many as fit are placed. */
export function markerDue({ board }: Flow, { side }: TaskOf<'marker'>): Question | void {
  const placed = board.game.markers?.length ?? 0;
  const at = placed < MARKERS ? usualMarker(board, placed) : undefined;
  if (at) return { kind: 'marker', side, at };
}

export function placeMarker(flow: Flow, board: Board, at: Vec): Refused | null {
  const question = asked(board, 'marker');
  if (!question) return NOT_ASKED;
  const refused = whyNoMarkerAt(board, at);
  if (refused) return refused;
  answered(flow);
  flow.emit({ type: 'marker-placed', side: question.side, at });
  flow.next({ do: 'marker', side: opponentOf(question.side) });
  return null;
}
