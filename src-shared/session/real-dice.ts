import type { Dice } from '../dice/generator';
import { ok, refuse, type Result } from '../result';
import { plural } from '../text';

/** The most faces that one command can be given. */
export const MAX_FACES = 5000;

/** One request for dice, with as many of its faces as have been given. */
export interface Roll {
  about: string;
  count: number;
  sides: number;
  faces: number[];
}

export interface Fed<T> {
  /** Null if the faces ran out. The last of `rolls` is then the one that is short. */
  outcome: Result<T> | null;
  rolls: Roll[];
}

/** Unwinds a command that cannot go on. Made-up faces would not do: a tie that is rolled again would never end. */
const HALT = new Error('These faces take the command no further');

/** Runs a command on a player's faces, in the order that it asks for them. `rest` rolls whatever they do not cover. */
export function feedFaces<T>(decide: (dice: Dice) => Result<T>, given: readonly number[], rest?: Dice): Fed<T> {
  const rolls: Roll[] = [];
  let used = 0;
  let outcome: Result<T> | null = null;
  const dice: Dice = (purpose, count, sides, about = purpose) => {
    const faces = given.slice(used, used + count);
    used += faces.length;
    if (count > 0) rolls.push({ about, count, sides, faces });
    const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
    if (wrong !== undefined) outcome = refuse('bad-face', `A D${sides} cannot show ${wrong} (${about})`);
    else if (faces.length === count) return [...faces];
    else if (rest) return [...faces, ...rest(purpose, count, sides, about).slice(faces.length)];
    throw HALT;
  };
  try {
    outcome = decide(dice);
  } catch (error) {
    if (error !== HALT) throw error;
  }
  return { outcome, rolls };
}

/** As `feedFaces`, for a command that must use exactly the faces that it came with. */
export function decideWithFaces<T>(
  decide: (dice: Dice) => Result<T>,
  given: readonly number[],
  rest?: Dice,
): Result<T> {
  const { outcome, rolls } = feedFaces(decide, given, rest);
  if (!outcome) return refuse('too-few-faces', `More dice are needed (${rolls.at(-1)?.about})`);
  if (!outcome.ok) return outcome;
  const used = rolls.flatMap(({ faces }) => faces).length;
  return used < given.length
    ? refuse('too-many-faces', `That rolls ${plural(used, 'die', 'dice')}, not ${given.length}`)
    : ok(outcome.value);
}

/**
 * What the digits typed so far mean for one die: a face, more to come, or nothing that it can show. Two digits are
 * read as percentile dice are, so 07 is 7 and 00 is 100.
 */
export function readDigits(digits: string, sides: number): number | 'unfinished' | 'impossible' {
  if (digits === '00' && sides === 100) return 100;
  const face = Number(digits);
  const isPadded = digits.length > 1 && digits.startsWith('0');
  if (!isPadded && sides > 9 && face * 10 <= sides) return 'unfinished';
  return face >= 1 && face <= sides ? face : 'impossible';
}
