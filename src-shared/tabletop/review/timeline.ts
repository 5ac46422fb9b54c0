import type { GameEvent } from '../phases/events';
import { totalOf } from '../phases/objectives';
import { strengthOf } from './prices';
import type { Replay } from './replay';

/** A moment at which there is something new to see. */
export interface Frame {
  moment: number;
  turn: number;
  score: [number, number];
  /** The points that each army has left. */
  strength: [number, number];
}

/** Commands made of these alone, such as a reaction turned down, leave nothing to see. */
const UNSEEN: GameEvent['type'][] = [
  'waiting',
  'reasoned',
  'declined',
  'overwatch-passed',
  'move-closed',
  'move-skipped',
  'muted',
  'standing-set',
  'casualties-chosen',
  'handed-over',
  'dice-noted',
];

export function timelineOf({ ends, events, boardAt }: Replay): Frame[] {
  return ends.flatMap((end, moment): Frame[] => {
    const isEdge = moment === 0 || moment === ends.length - 1;
    if (!isEdge && events.slice(ends[moment - 1], end).every(({ type }) => UNSEEN.includes(type))) return [];
    const board = boardAt(end);
    const { game } = board;
    return [
      {
        moment,
        turn: game.turn,
        score: [totalOf(game, 0), totalOf(game, 1)],
        strength: [strengthOf(board, 0), strengthOf(board, 1)],
      },
    ];
  });
}
