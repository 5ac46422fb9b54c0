import { refuse, type Refused } from '../../result';
import type { Question } from './agenda';
import { unitById, type Board } from './board';
import { COMMAND_TYPES, type Command } from './commands';
import { MOVE_NAMES } from './moving/manoeuvre';

const ANSWERS: Record<Question['kind'], readonly Command['type'][]> = {
  begin: ['begin'],
  role: ['choose-role'],
  marker: ['place-marker'],
  formations: ['formations'],
  deploy: ['set-up', 'hold-back'],
  scout: ['move', 'set-up', 'pass'],
  reaction: ['pass'],
  allocation: ['allocate'],
  casualty: ['allocate'],
  move: ['move'],
  'set-up': ['set-up'],
  fighter: ['fight'],
  strike: ['strike'],
};

/** What is to be done, to follow "First". */
export function questionText(board: Board, question: Question): string {
  const name = 'unitId' in question ? unitById(board, question.unitId)?.name : '';
  switch (question.kind) {
    case 'begin':
      return 'begin the set-up';
    case 'role':
      return 'choose to attack or to defend';
    case 'marker':
      return 'place an objective marker';
    case 'formations':
      return 'declare leaders, passengers and Reserves';
    case 'deploy':
      return 'deploy a unit';
    case 'scout':
      return 'finish the Scout moves';
    case 'reaction':
      return 'use the stratagem on offer, or pass';
    case 'allocation':
      return `choose who in ${board.game.attack?.plan.targetName} takes the attack`;
    case 'casualty':
      return 'choose the model that is lost';
    case 'move':
      return `finish the ${MOVE_NAMES[question.manoeuvre.kind]} of ${name}`;
    case 'set-up':
      return `set ${name} up`;
    case 'fighter':
      return 'pick a unit to fight';
    case 'strike':
      return `choose what ${name} strikes`;
  }
}

function answers(question: Question, command: Command): boolean {
  if (command.type === 'waive') return answers(question, command.command);
  if (command.type === 'stratagem' || (command.type === 'declare' && question.kind === 'reaction')) return true;
  const isOtherUnit = 'unitId' in question && 'unitId' in command && command.unitId !== question.unitId;
  const isOpenCharge = question.kind === 'move' && question.choiceIds !== undefined;
  const mayPass = isOpenCharge || (question.kind === 'fighter' && question.mayPass === true);
  const isFurther = (command.type === 'pass' && mayPass) || (command.type === 'charge' && isOpenCharge);
  return (isFurther || ANSWERS[question.kind].includes(command.type)) && !isOtherUnit;
}

const AFTER_THE_END: readonly Command['type'][] = ['tally', 'set-wounds', 'choose-casualties', 'switch'];
/** These would change what an attack's plan was made from. */
const DISTURBING: readonly Command['type'][] = ['set-wounds', 'reposition', 'to-reserves', 'mortal-wounds', 'surge'];

/** While the game waits for an answer it takes only that, a preference, or a referee's change. */
export function whyNotNow(board: Board, command: Command): Refused | null {
  const { question, attack, phase } = board.game;
  const { type } = command;
  if (phase === 'over' && !AFTER_THE_END.includes(type)) return refuse('wrong-phase', 'The game is over');
  if (!question || answers(question, command) || type === 'quick-start' || COMMAND_TYPES.preference.includes(type))
    return null;
  if (type !== 'waive' && COMMAND_TYPES.referee.includes(type) && !(attack && DISTURBING.includes(type))) return null;
  return refuse(attack ? 'attack-waiting' : 'waiting', `First ${questionText(board, question)}`);
}
