import type { Dice } from '../../dice/generator';
import type { AttackPlan } from './plan';
import { attackSequence, type RerollRequest } from './sequence';
import type { AttackStep } from './steps';

/** An attack as the game state holds it: replaying the answers brings the sequence back to where it stopped. */
export interface AttackProgress {
  plan: AttackPlan;
  committedIds: string[];
  answers: number[][];
}

export interface AttackRun {
  /** Only those that had not been taken before this run. */
  steps: AttackStep[];
  answers: number[][];
  /** The models among which the defender must choose, or null when the attack is over. */
  choices: string[] | null;
  /** The roll at which it stopped instead, with no choices. */
  reroll?: RerollRequest;
}

export interface Standing {
  /** Whether the defender chooses who takes an attack. Otherwise the plan's order holds. */
  asksDefender: boolean;
  /** Whether to stop at a roll that could be re-rolled. Give it at every run of one attack, or at none. */
  stopsAt?: ((request: RerollRequest) => boolean) | undefined;
  /** The answer to the choice at which the attack stopped. */
  choice?: number;
}

/** Runs on until the attack is over or a player must answer. */
export function runAttack(progress: AttackProgress, dice: Dice, standing: Standing): AttackRun {
  const steps: AttackStep[] = [];
  const answers = [...progress.answers];
  const sequence = attackSequence(
    progress.plan,
    progress.committedIds,
    (step) => steps.push(step),
    standing.stopsAt !== undefined,
  );
  let request = sequence.next();
  for (const answer of answers) request = sequence.next(answer);
  if (standing.choice !== undefined) steps.length = 0;

  let { choice } = standing;
  while (!request.done) {
    const { value } = request;
    let answer: number[];
    if (value.wants === 'dice') {
      answer = dice(value.purpose, value.count, value.sides);
    } else if (choice === undefined && value.wants === 'reroll' && standing.stopsAt?.(value)) {
      return { steps, answers, choices: [], reroll: value };
    } else if (choice === undefined && value.wants === 'allocation' && standing.asksDefender) {
      return { steps, answers, choices: value.modelIds };
    } else {
      answer = [choice ?? 0];
      choice = undefined;
    }
    answers.push(answer);
    request = sequence.next(answer);
  }
  return { steps, answers, choices: null };
}
