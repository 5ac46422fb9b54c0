import type { Dice } from '#shared/dice/generator';
import type { MatchupInput } from '#shared/formats/matchup';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import type { AttackPlan } from '#shared/tabletop/attack/plan';
import { runAttack } from '#shared/tabletop/attack/roll';
import type { AttackStep } from '#shared/tabletop/attack/steps';
import { anEntry, aTarget, read, type Entry, type Target } from './matchups';

type Rest = Omit<MatchupInput, 'attacks' | 'target'>;

/** The plan of `anEntry`, or several, against `aTarget`, each with some changes. */
export function planOf(entries: Partial<Entry> | Partial<Entry>[], target: Partial<Target> = {}, rest: Rest = {}) {
  return read({ ...rest, attacks: [entries].flat().map(anEntry), target: aTarget(target) }).plans[0]!;
}

export const groupOf = (...args: Parameters<typeof planOf>) => planOf(...args).groups[0]!;
export const forecastOf = (...args: Parameters<typeof planOf>) => forecast(planOf(...args));
export const stagesOf = (...args: Parameters<typeof planOf>) => forecastOf(...args).stages[0]!;

/** Plays a plan with these faces, one list for each roll. Too few, too many or lists of the wrong length throw. */
export function play(plan: AttackPlan, ...rolls: number[][]) {
  const dice: Dice = (purpose, count) => {
    const faces = rolls.shift();
    if (faces?.length !== count) throw new Error(`"${purpose}" wants ${count} dice, not [${faces}].`);
    return faces;
  };
  const steps = rollAttack(plan, dice);
  if (rolls.length > 0) throw new Error(`${JSON.stringify(rolls)} were never rolled.`);
  const landed = steps.filter((step) => step.step === 'allocated');
  return { steps, landed, losses: landed.map(({ modelId, damage }) => [modelId, damage?.lost ?? 'saved']) };
}

/** The whole attack, with every choice left at its default. */
export function rollAttack(plan: AttackPlan, dice: Dice): AttackStep[] {
  return runAttack({ plan, committedIds: [], answers: [] }, dice, { asksDefender: false }).steps;
}
