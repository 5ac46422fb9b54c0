import { groupBy, sum } from '../../lists';
import { plural } from '../../text';
import { chanceOfAtLeast } from '../attack/odds/chances';
import { exactOdds } from '../attack/odds/odds';
import { IMPOSSIBLE, type AttackPlan } from '../attack/plan';
import { hasPools } from '../attack/plan-pools';
import type { AttackStep } from '../attack/steps';
import { unitById } from '../phases/board';
import type { EventOf } from '../phases/events';
import { sideOf, type Side } from '../phases/pieces';
import { successChances } from './percentile';
import { lossesUnder } from './prices';
import type { Replay } from './replay';
import type { Roll } from './roll';

/** A die as it first fell, before any re-roll. */
interface Throw {
  kind: 'hit' | 'wound' | 'save' | 'feel-no-pain';
  face: number;
  needed: number | undefined;
}

function throwsOf(plan: AttackPlan, step: AttackStep): Throw[] {
  if (step.step === 'saves-due' || step.step === 'attacks') return [];
  const group = plan.groups[step.group];
  if (step.step === 'hits')
    return step.dice.map(({ face, first = face }) => ({ kind: 'hit', face: first, needed: group?.hit?.succeedsOn }));
  if (step.step === 'wounds') {
    const roll = group?.laterWounds?.find(({ toughness }) => toughness === step.toughness)?.wound ?? group?.wound;
    return step.dice.map(({ face, first = face }) => ({ kind: 'wound', face: first, needed: roll?.succeedsOn }));
  }
  const defender = plan.defenders[step.defender];
  const needed = step.devastating ? defender?.feelNoPainMortal : defender?.feelNoPain;
  const shrugs = (step.damage?.feelNoPain ?? []).map((face): Throw => ({ kind: 'feel-no-pain', face, needed }));
  const face = step.firstSave ?? step.saveFace;
  // A pool's saves are applied from the lowest die until the target is dead, so those on record are not a fair sample.
  if (face === null || hasPools(plan)) return shrugs;
  return [{ kind: 'save', face, needed: group?.saves[step.defender]?.passesOn }, ...shrugs];
}

function diceRolls(plan: AttackPlan, steps: readonly AttackStep[], attacker: Side, defender: Side): Roll[] {
  const throws = steps.flatMap((step) => throwsOf(plan, step));
  return groupBy(throws, ({ kind }) => kind).map((alike) => {
    const [{ kind }] = alike;
    return {
      kind,
      side: kind === 'hit' || kind === 'wound' ? attacker : defender,
      chances: successChances(alike.map(({ needed = IMPOSSIBLE }) => chanceOfAtLeast(needed))),
      got: sum(alike, ({ face, needed = IMPOSSIBLE }) => Number(face >= needed)),
    };
  });
}

const VERBS = { shoot: 'shot at', overwatch: 'fired Overwatch at', fight: 'fought', mortal: 'struck' };

/** The attack that is declared at a place, as a whole and die by die. One that is not over yet gives nothing. */
export function attackRolls(replay: Replay, from: number, declared: EventOf<'attack-declared'>): Roll[] {
  const { unitId, targetId, plan, kind = 'shoot' } = declared;
  const steps: AttackStep[] = [];
  let to = from + 1;
  for (let event = replay.events[to]; event?.type !== 'attack-ended'; event = replay.events[++to]) {
    if (!event || event.type === 'attack-declared') return [];
    if (event.type === 'attack-rolled') steps.push(...event.steps);
  }
  const [side, defender] = [sideOf(unitId), sideOf(targetId)];
  const dice = diceRolls(plan, steps, side, defender);
  const target = unitById(replay.boardAt(from), targetId);
  // The number of mortal wounds was settled by an earlier roll, which is where their luck is counted.
  if (kind === 'mortal' || !target) return dice;
  const { woundsLost: chances, meanWoundsLost } = exactOdds([plan]);
  const got = sum(steps, (step) => (step.step === 'allocated' ? (step.damage?.lost ?? 0) : 0));
  const stake = {
    worth: lossesUnder(plan, target),
    from,
    to,
    title: `${plan.attackerName} ${VERBS[kind]} ${plan.targetName}`,
    text: `${plural(got, 'wound')}${got === chances.length - 1 ? ', destroying it,' : ''} where ${meanWoundsLost.toFixed(1)} were expected`,
    unitIds: [unitId, targetId],
  };
  return [{ kind: 'attack', side, chances, got, stake }, ...dice];
}
