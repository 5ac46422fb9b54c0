import type { Dice } from '../../dice/generator';
import { sum } from '../../lists';
import { refuse, type Refused } from '../../result';
import type { AttackPlan } from '../attack/plan';
import { runAttack } from '../attack/roll';
import type { RerollRequest } from '../attack/sequence';
import type { Question, TaskOf, Trigger } from './agenda';
import { diceNameOf, type Board } from './board';
import { turnName, type Flow } from './flow';
import type { Game } from './game';
import { holdingTogether } from './holding-together';
import { sideOf } from './pieces';
import { offersAt } from './stratagems/offers';

type Attack = NonNullable<Game['attack']>;

const MAJOR_DAMAGE = 3.5;
const ROLL_NAMES = { attacks: 'Attacks', hit: 'Hit roll', wound: 'Wound roll', save: 'Save', damage: 'Damage' };

/** For a player who rolls real dice. A purpose starts with its group and ends with what is rolled. */
function describe(plan: AttackPlan, purpose: string): string {
  const group = plan.groups[Number.parseInt(purpose)];
  const weapon = plan.volleys[group?.volley ?? 0]?.name ?? plan.attackerName;
  const again = purpose.endsWith('re-roll') ? ', re-rolled' : '';
  if (purpose.includes('feel no pain')) return `${plan.targetName}: Feel No Pain`;
  if (purpose.includes('damage')) return `${weapon}: Damage${again}`;
  if (purpose.includes('save')) return `${plan.targetName}: save against ${weapon}${again}`;
  if (purpose.includes('extra hits')) return `${weapon}: extra hits`;
  if (purpose.includes('attacks')) return `${weapon}: number of attacks${again}`;
  const [name, roll] = purpose.includes('hit') ? [ROLL_NAMES.hit, group?.hit] : [ROLL_NAMES.wound, group?.wound];
  return `${weapon}: ${name}${roll ? `, ${roll.succeedsOn}+` : ''}${again}`;
}

/** In a game the dice belong to the unit's turn, so taking a shot back to try another target changes no face. */
function diceFor(board: Board, { kind, unitId, place, plan }: Attack, dice: Dice): Dice {
  const { game } = board;
  const deed = `${kind === 'shoot' ? 'shooting' : kind} ${diceNameOf(board, unitId)}${place > 0 ? ` target ${place}` : ''}`;
  const occasion = game.mode === 'sandbox' ? `shot ${game.attacksMade}` : `${turnName(game)} ${deed}`;
  return (purpose, count, sides) => dice(`${occasion} ${purpose}`, count, sides, describe(plan, purpose));
}

function triggerOf(
  { plan, unitId, targetId }: Attack,
  { roll, group, faces, needed }: RerollRequest,
): Trigger & { on: 'roll' } {
  const { damage, volley = 0 } = plan.groups[group] ?? {};
  const dealt = damage?.dealt ?? [0];
  const isMajor = sum(dealt, (each) => each) / dealt.length >= MAJOR_DAMAGE;
  const label = `${ROLL_NAMES[roll]}, ${plan.volleys[volley]?.name}`;
  return {
    on: 'roll',
    unitId: roll === 'save' ? targetId : unitId,
    class: isMajor ? 'major' : 'minor',
    label,
    faces,
    needed,
  };
}

/** Rolls on until the attack is over or a player must answer. */
function rollOn(flow: Flow, answer: { choice?: number; takesOver?: boolean }): void {
  const { board } = flow;
  const { attack, mission, choosesCasualties } = board.game;
  if (!attack) return;
  const stopsAt = (request: RerollRequest): boolean => {
    const trigger = triggerOf(attack, request);
    return offersAt(board, sideOf(trigger.unitId), trigger).length > 0;
  };
  const { steps, answers, choices, reroll } = runAttack(attack, diceFor(board, attack, flow.dice), {
    asksDefender: choosesCasualties[sideOf(attack.targetId)] && !answer.takesOver,
    stopsAt: mission ? stopsAt : undefined,
    ...(answer.choice !== undefined && { choice: answer.choice }),
  });
  flow.emit(
    { type: 'attack-rolled', steps },
    choices ? { type: 'attack-paused', answers, choices } : { type: 'attack-ended' },
  );
  if (reroll) {
    const trigger = triggerOf(attack, reroll);
    flow.next({ do: 'offer', side: sideOf(trigger.unitId), trigger }, { do: 'resume-attack', choice: 0 });
  } else if (choices) flow.next({ do: 'allocation' });
}

export function startAttack(flow: Flow, { kind, unitId, targetId, plan, place }: TaskOf<'attack'>): void {
  flow.emit({
    type: 'attack-declared',
    unitId,
    targetId,
    plan: holdingTogether(flow.board, targetId, plan),
    ...(kind !== 'shoot' && { kind }),
    ...(place > 0 && { place }),
  });
  rollOn(flow, {});
}

export function resumeAttack(flow: Flow, { choice }: TaskOf<'resume-attack'>): void {
  rollOn(flow, { choice });
}

export function allocationDue({ board }: Flow): Question | void {
  const { attack } = board.game;
  if (attack) return { kind: 'allocation', side: sideOf(attack.targetId), modelIds: attack.choices };
}

export function allocate(flow: Flow, { game }: Board, modelId: string | null): Refused | null {
  if (!game.attack?.choices.length) return refuse('no-attack', 'No attack is waiting to be allocated');
  const choice = modelId === null ? 0 : game.attack.choices.indexOf(modelId);
  if (choice < 0) return refuse('not-eligible', 'That model cannot take this attack: pick a marked one');
  if (flow.agenda[0]?.do === 'allocation') flow.agenda.shift();
  rollOn(flow, { choice, takesOver: modelId === null });
  return null;
}
