import { z } from 'zod';
import { wholeNumber } from '../fields';
import { lineTo, type AnyHistory } from './history';
import { MAX_FACES } from './real-dice';

const RETRIES = ['same', 'fresh'] as const;
export type Retry = (typeof RETRIES)[number];

/** What a log says about the dice of a command. */
export const DICE_NOTES = [...RETRIES, 'real'] as const;
export type DiceNote = (typeof DICE_NOTES)[number];

/** Where a command's dice come from. With nothing given, it is the generator and the game's own default. */
export const diceChoiceSchema = z.strictObject({
  /** Counts only if the command rolls, and dice have been seen from here. */
  retry: z.enum(RETRIES).optional(),
  /** A player's real dice, in the order that the command asks for them. */
  faces: z
    .array(wholeNumber('A face', 1, 1000))
    .max(MAX_FACES, `One command takes at most ${MAX_FACES} faces`)
    .optional(),
  /** Whether the generator rolls what `faces` does not cover. */
  rollsRest: z.boolean().optional(),
});
export type DiceChoice = z.infer<typeof diceChoiceSchema>;

/** Whether the next roll is a retry: another line went on from this one's last roll, and saw the generator's dice. */
export function areDiceSeen({ nodes, head }: AnyHistory): boolean {
  const lastRoll = nodes[head]?.lastRoll ?? 0;
  for (let id = nodes.length - 1; id > lastRoll; id--) {
    const node = nodes[id];
    if (node?.rolled === 'generator' && nodes[node.parent ?? 0]?.lastRoll === lastRoll) return true;
  }
  return false;
}

/** The retry number of the dice that were taken back, or else the one in force. */
export function sameRetry({ nodes, head, tip }: AnyHistory): number {
  const takenBack = lineTo(nodes, tip, head).find(({ rolled }) => rolled === 'generator');
  return (takenBack ?? nodes[tip])?.retry ?? 0;
}
