import type { Command } from '../../phases/commands';
import { firstOf, ifLegal, type Decision, type Prompt } from '../player';

/** A command that may turn out to be impossible, and how likely it is to be tried first. */
export type Idea = [weight: number, think: () => Command | null | undefined];

const REASON = 'Chosen at random';

/** One of the ideas that the rules accept. */
export function anyOf(prompt: Prompt, ideas: readonly Idea[]): Decision | null {
  const likely = ideas.filter(([weight]) => weight > 0);
  const order = prompt.chance.shuffled(likely, ([weight]) => weight);
  return firstOf(order, ([, think]) => ifLegal(prompt, think() ?? null, REASON));
}
