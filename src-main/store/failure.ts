import { refuse, type Refused } from '#shared/result';
import { obstacleOf, troubleOf } from './sqlite';

/** `cannot-write` tells the page that the same change may go through later. */
export function failureOf(error: unknown, wasWriting: boolean): Refused {
  const obstacle = wasWriting ? obstacleOf(error) : undefined;
  if (obstacle) return refuse('cannot-write', `That could not be saved: ${obstacle}`);
  return refuse('failed', `That could not be done, and nothing was changed: ${troubleOf(error)}`);
}
