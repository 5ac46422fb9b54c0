import { SIDE_NAMES } from '#shared/session/sides';
import type { Question, QuestionOf } from '#shared/tabletop/phases/agenda';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import { whyRefused } from '#shared/tabletop/phases/decide';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { scoutDistance } from '#shared/tabletop/phases/move-legality';
import { MOVE_NAMES } from '#shared/tabletop/phases/moving/manoeuvre';
import { proposeSetUp } from '#shared/tabletop/phases/solver/propose';
import { inches } from '#shared/text';
import { runAction, type Action } from '../../app/actions';
import { atRest } from '../steering';
import { currentBoard, send } from '../table-game';
import { draftPaths, ordersFor, useTableUi } from '../table-ui';
import { shortName } from '../unit-name';

/** What the game asks in words, the answer on Enter, and any others. */
export interface Prompt {
  text: string;
  primary?: Pick<Action, 'name' | 'run'> | undefined;
  others?: Action[];
}

/**
 * An answer is for the question on show: a second press must not answer the next one unseen, and gives null.
 * Otherwise, whether the answer was taken.
 */
export async function answerWith(board: Board, ...commands: (Command | null)[]): Promise<boolean | null> {
  // By the game, since the same moment gets a new board whenever another has been looked at in between.
  const { game } = board;
  if (currentBoard()?.game !== game || answering.has(game)) return null;
  answering.add(game);
  try {
    for (const command of commands) if (command && !(await send(command))) return false;
    return true;
  } finally {
    answering.delete(game);
  }
}

const answering = new WeakSet<Board['game']>();

function deployPrompt(board: Board, { side, unitIds }: QuestionOf<'deploy'>, selectedId: string | null): Prompt {
  const unit = unitById(board, unitIds.find((id) => id === selectedId) ?? unitIds[0]);
  const deploy = (): unknown => {
    if (!unit) return;
    const poses = proposeSetUp(board, unit, { kind: 'deploy' });
    return answerWith(
      board,
      poses ? { type: 'set-up', unitId: unit.id, poses } : { type: 'hold-back', unitId: unit.id },
    );
  };
  const deployRest = async (): Promise<void> => {
    await deploy();
    useTableUi.setState(({ deploysFor }) => ({ deploysFor: [...deploysFor, side] }));
  };
  return {
    text: unit?.id === selectedId ? `Click where ${unit.name} deploys` : 'Pick a unit to deploy from the list',
    primary: { name: 'Place it for me', run: deploy },
    others: [{ id: 'deploy-rest', name: `Deploy the rest of ${SIDE_NAMES[side]}`, keys: ['d'], run: deployRest }],
  };
}

function adjusted(board: Board): Command {
  return atRest(board, draftPaths(useTableUi.getState(), board)).command;
}

/** The most harmful strike, with the weapons that the player has picked for the unit. */
export function usualStrike(board: Board): Command | null {
  const usual = board.game.question?.kind === 'strike' ? defaultAnswer(board) : null;
  if (usual?.type !== 'strike') return null;
  const ordered = { ...usual, orders: ordersFor(useTableUi.getState(), usual.unitId) };
  return whyRefused(board, ordered) ? usual : ordered;
}

/** Gives the answer on show, and leaves the rest of the Fight phase to the game. */
export function fightOn(board: Board, answer: () => unknown): Action[] {
  const run = async (): Promise<void> => {
    if ((await answer()) !== false) useTableUi.setState({ fightsOn: true, page: 'log' });
  };
  return board.game.phase === 'fight' ? [{ id: 'fight-on', name: 'Fight it out', keys: ['d'], once: true, run }] : [];
}

function passing(board: Board, name: string): Action {
  return { id: 'pass', name, keys: ['s'], once: true, run: () => answerWith(board, { type: 'pass' }) };
}

/** For a charge whose targets are chosen after the roll. */
function targetsPrompt(
  board: Board,
  { unitId, manoeuvre: { distance = 0, targetIds = [] }, choiceIds = [] }: QuestionOf<'move'>,
): Prompt {
  const names = targetIds.map((id) => shortName(unitById(board, id)?.name ?? '', 24)).join(' and ');
  const hasChoice = choiceIds.length > 1;
  const retarget: Action = {
    id: 'retarget',
    name: 'Other target',
    keys: ['Shift+x'],
    once: true,
    run() {
      const place = choiceIds.indexOf(targetIds[0] ?? '');
      const others = [...choiceIds.slice(place + 1), ...choiceIds.slice(0, place)];
      const commands = others.map((id): Command => ({ type: 'charge', unitId, targetIds: [id] }));
      return answerWith(board, commands.find((command) => !whyRefused(board, command)) ?? commands[0] ?? null);
    },
  };
  return {
    text: `Charge ${names} with ${inches(distance)}?${hasChoice ? ' Shift-click adds a target' : ' Drag to adjust it'}`,
    primary: { name: 'Accept', run: () => answerWith(board, adjusted(board)) },
    others: [...(hasChoice ? [retarget] : []), passing(board, 'Do not charge')],
  };
}

function movePrompt(board: Board, { side, unitId, manoeuvre: { kind, distance } }: QuestionOf<'move'>): Prompt {
  const always: Command = { type: 'set-standing', side, key: kind, answer: 'always' };
  const stay: Action = {
    id: 'stay-put',
    name: 'Stay put',
    keys: ['s'],
    once: true,
    run: () => answerWith(board, { type: 'move', unitId, paths: [] }),
  };
  return {
    text: `Accept this ${inches(distance ?? 0)} ${MOVE_NAMES[kind]}, or drag models to adjust it`,
    primary: { name: 'Accept', run: () => answerWith(board, adjusted(board)) },
    others: [
      ...(kind === 'charge' ? [] : [stay]),
      { id: 'always-accept', name: 'Always accept', run: () => answerWith(board, always, adjusted(board)) },
      ...fightOn(board, () => answerWith(board, adjusted(board))),
    ],
  };
}

/** Every question but a reaction, which has a form of its own. */
export function promptFor(
  board: Board,
  question: Exclude<Question, { kind: 'reaction' }>,
  selectedId: string | null,
): Prompt {
  const usual = (name: string): Prompt['primary'] => ({ name, run: () => answerWith(board, defaultAnswer(board)) });
  const nameOf = (id: string | undefined): string => unitById(board, id)?.name ?? '';
  switch (question.kind) {
    case 'begin':
      return { text: 'The armies are ready', primary: usual('Begin the set-up') };
    case 'formations':
      return { text: 'Declare leaders, passengers and Reserves' };
    case 'role': {
      const attacks = question.side !== board.game.defender;
      const run = (): unknown => answerWith(board, { type: 'choose-role', attacks: !attacks });
      return {
        text: 'Attack or defend? The Defender deploys first',
        primary: usual(attacks ? 'Attack' : 'Defend'),
        others: [{ id: 'other-role', name: attacks ? 'Defend' : 'Attack', run }],
      };
    }
    case 'marker':
      return { text: 'Click outside the red ground to place an objective marker', primary: usual('Place it as shown') };
    case 'deploy':
      return deployPrompt(board, { ...question, kind: 'deploy' }, selectedId);
    case 'scout': {
      const scouts = question.unitIds.flatMap((id) => unitById(board, id) ?? []);
      const named = scouts.map((unit) => `${unit.name} ${inches(scoutDistance(board, unit))}`);
      return {
        text: `Drag to make Scout moves: ${named.join(', ')}`,
        primary: usual(
          board.edition.movement.scoutsAlternate && board.game.moving ? 'Done with this unit' : 'Done scouting',
        ),
      };
    }
    case 'allocation':
      return {
        text: `Click the model of ${board.game.attack?.plan.targetName} that takes the next wound`,
        primary: usual('Choose for me'),
      };
    case 'casualty':
      return {
        text: `Click the model that is lost ${question.why === 'escape' ? 'in the escape' : 'for being out of coherency'}`,
        primary: usual('Choose for me'),
      };
    case 'move':
      return (question.choiceIds ? targetsPrompt : movePrompt)(board, question);
    case 'set-up':
      return {
        text: `${nameOf(question.unitId)} ${question.arrival.kind === 'disembark' ? 'gets out' : 'arrives'}. Drag to adjust it`,
        primary: { name: 'Accept', run: () => answerWith(board, adjusted(board)) },
      };
    case 'fighter': {
      const unitId = question.unitIds.find((id) => id === selectedId) ?? question.unitIds[0] ?? '';
      const fight = (): unknown => answerWith(board, { type: 'fight', unitId });
      return {
        text: `${question.isFirstStep ? 'Fights First: ' : ''}${nameOf(unitId)} fights next, or click another ringed unit`,
        primary: { name: 'Fight', run: fight },
        others: [...(question.mayPass ? [passing(board, 'Pass')] : []), ...fightOn(board, fight)],
      };
    }
    case 'strike':
      return {
        text: `${nameOf(question.unitId)} strikes${question.targetIds.length > 1 ? ': click a target' : ` ${nameOf(question.targetIds[0])}`}`,
        primary: selectedId === question.unitId ? { name: 'Strike', run: () => runAction('fire') } : usual('Strike'),
        others: fightOn(board, () => answerWith(board, usualStrike(board))),
      };
  }
}
