import { streamDice, type Dice } from '../../dice/generator';
import { unique } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { act } from './actions';
import type { Question } from './agenda';
import { flyOff, setUp } from './arrivals';
import { allocate } from './attacks';
import { unitById, unitOnTable, type Board, type BoardUnit } from './board';
import { chooseCasualty } from './casualties';
import { charge } from './charge';
import { declineCharge } from './charge-targets';
import { gainExtraPoint } from './command-phase';
import type { Command, RulesCommand } from './commands';
import { declareWay } from './declarations';
import { defaultAnswer } from './defaults';
import { decideSwitch } from './effects';
import type { GameEvent } from './events';
import { fight, passPick, strike } from './fight';
import { answered, asked, NOT_ASKED, startFlow, type Flow } from './flow';
import { advance, move, remainStationary } from './movement';
import { tally } from './objectives';
import { endGame, nextPhase } from './phase-changes';
import { opponentOf } from './pieces';
import { decideWithdraw, outcomeOf, tryPlacing } from './placing';
import { decideInSandbox } from './referee';
import { reposition, ruleOnUnit, secure, setWounds } from './rulings';
import { runAgenda } from './run';
import { holdBack, passScouting } from './setup/deployment';
import { declareFormations } from './setup/formations';
import { chooseRole, placeMarker } from './setup/opening';
import { shoot } from './shooting';
import { takeUpSkippedMove } from './skipped-moves';
import { STANDING_CHOICES } from './standing-answers';
import { passReaction, useStratagem } from './stratagems/offers';
import { surge } from './surge';
import { embark } from './transports';
import { whyNotNow } from './waiting';

type Outcome = Refused | null;

function emitted(flow: Flow, events: Result<GameEvent[]>): Outcome {
  if (!events.ok) return events;
  flow.emit(...events.value);
  return null;
}

function withUnits(
  board: Board,
  ids: readonly string[],
  act: (first: BoardUnit, second: BoardUnit, all: BoardUnit[]) => Outcome,
): Outcome {
  const units: BoardUnit[] = [];
  for (const id of ids) {
    const unit = unitOnTable(board, id);
    if (!unit.ok) return unit;
    units.push(unit.value);
  }
  const [first, second = first] = units;
  return first && second ? act(first, second, units) : null;
}

function withAnyUnit(board: Board, id: string, act: (unit: BoardUnit) => Outcome): Outcome {
  const unit = unitById(board, id);
  return unit ? act(unit) : refuse('no-such-unit', 'That unit is not in this game');
}

function underTheRules(flow: Flow, board: Board, command: RulesCommand): Outcome {
  switch (command.type) {
    case 'formations':
      return declareFormations(flow, board, command.side, command.formations);
    case 'set-up':
      return withAnyUnit(board, command.unitId, (unit) => setUp(flow, board, unit, command.poses));
    case 'remain-stationary':
      return withUnits(board, [command.unitId], (unit) => remainStationary(flow, board, unit));
    case 'advance':
      return withUnits(board, [command.unitId], (unit) => advance(flow, board, unit));
    case 'move':
      return withUnits(board, [command.unitId], (unit) => move(flow, board, unit, command.paths));
    case 'embark':
      return withUnits(board, [command.unitId, command.transportId], (unit, carrier) =>
        embark(flow, board, unit, carrier),
      );
    case 'fly-off':
      return withUnits(board, [command.unitId], (unit) => flyOff(flow, board, unit));
    case 'declare':
      return withUnits(board, [command.unitId], (unit) => declareWay(flow, board, unit, command.way, command.on));
    case 'act':
      return withUnits(board, [command.unitId], (unit) => act(flow, board, unit));
    case 'shoot':
      return withUnits(board, [command.unitId, command.targetId], (unit, target) =>
        shoot(flow, board, unit, target, command.orders),
      );
    case 'charge':
      return withUnits(board, [command.unitId, ...unique(command.targetIds)], (unit, _first, [, ...targets]) =>
        targets.some(({ side }) => side === unit.side)
          ? refuse('friendly', 'A charge is declared against enemy units')
          : charge(flow, board, unit, targets),
      );
    case 'fight':
      return withUnits(board, [command.unitId], (unit) => fight(flow, board, unit));
    case 'strike':
      return withUnits(board, [command.unitId, command.targetId], (unit, target) =>
        strike(flow, board, unit, target, command.orders),
      );
    case 'stratagem':
      return useStratagem(flow, board, command);
  }
}

/** Whatever the refusal was goes into the log. A command that needs no waiver gets none. */
function waive(flow: Flow, board: Board, command: RulesCommand): Outcome {
  const refused = underTheRules(flow, board, command);
  if (!refused) return null;
  flow.emit({ type: 'waived', text: refused.refusal.message });
  return underTheRules(flow, { ...board, isWaived: true }, command);
}

function quickStart(flow: Flow, board: Board): Outcome {
  if (board.game.phase !== 'setup' || !board.game.question)
    return refuse('wrong-phase', 'There is no set-up left to do');
  while (flow.board.game.phase === 'setup') {
    const answer = defaultAnswer(flow.board);
    const refused = answer ? carryOut(flow, flow.board, answer) : NOT_ASKED;
    if (refused) return refused;
    runAgenda(flow);
  }
  return null;
}

function dismiss(flow: Flow, board: Board, kind: Question['kind']): Outcome {
  if (!asked(board, kind)) return NOT_ASKED;
  answered(flow);
  return null;
}

function carryOut(flow: Flow, board: Board, command: Command): Outcome {
  switch (command.type) {
    case 'begin':
      return dismiss(flow, board, 'begin');
    case 'quick-start':
      return quickStart(flow, board);
    case 'choose-role':
      return chooseRole(flow, board, command.attacks);
    case 'place-marker':
      return placeMarker(flow, board, command.at);
    case 'hold-back':
      return withAnyUnit(board, command.unitId, (unit) => holdBack(flow, board, unit));
    case 'allocate': {
      const casualty = asked(board, 'casualty');
      return casualty ? chooseCasualty(flow, board, casualty, command.modelId) : allocate(flow, board, command.modelId);
    }
    case 'pass':
      if (asked(board, 'move')) return declineCharge(flow, board);
      if (asked(board, 'fighter')) return passPick(flow, board);
      return asked(board, 'scout')
        ? passScouting(flow, board)
        : passReaction(flow, board, command.forThePhase === true);
    case 'next-phase':
      return nextPhase(flow, board, command.skipsIdle === true);
    case 'choose-casualties':
      return emitted(flow, ok([{ type: 'casualties-chosen', side: command.side, byHand: command.byHand }]));
    case 'set-standing': {
      const isKnown = STANDING_CHOICES.some(
        ({ key, answers }) => key === command.key && answers.includes(command.answer),
      );
      return emitted(
        flow,
        isKnown
          ? ok([{ ...command, type: 'standing-set' }])
          : refuse('no-such-answer', 'There is no such standing answer'),
      );
    }
    case 'switch':
      return emitted(flow, decideSwitch(board, command));
    case 'tally':
      return tally(flow, board, command);
    case 'close-in':
      return withUnits(board, [command.unitId], (unit) => takeUpSkippedMove(flow, board, unit));
    case 'gain-point':
      return gainExtraPoint(flow, board, command.side);
    case 'hand-over':
      if (!board.game.mission) return refuse('no-mission', 'The computer plays only games with a mission');
      return emitted(flow, ok([{ ...command, type: 'handed-over' }]));
    case 'concede':
      if (board.game.mode === 'sandbox') return refuse('sandbox', 'A sandbox has no winner');
      endGame(flow, { winner: opponentOf(command.side), by: 'concession' });
      return null;
    case 'set-wounds':
      return setWounds(flow, board, command);
    case 'set-points':
      return emitted(flow, ok([{ type: 'points-changed', side: command.side, total: command.points, why: 'referee' }]));
    case 'reposition':
      return reposition(flow, board, command.poses);
    case 'set-shock':
    case 'test-shock':
    case 'to-reserves':
    case 'mortal-wounds':
      return withUnits(board, [command.unitId], (unit) => ruleOnUnit(flow, unit, command));
    case 'surge':
      return withUnits(board, [command.unitId], (unit) => surge(flow, board, unit, command.distance));
    case 'secure':
      return secure(flow, board, command);
    case 'waive':
      return waive(flow, board, command.command);
    case 'place':
      return emitted(flow, outcomeOf(tryPlacing(board, command.poses)));
    case 'withdraw':
      return emitted(flow, decideWithdraw(board, command));
    case 'choose-army':
    case 'choose-table':
    case 'set-cover':
    case 'mark':
    case 'restore':
      return emitted(flow, decideInSandbox(board, command));
    default:
      return underTheRules(flow, board, command);
  }
}

/** Checks a command, carries it out, and runs the rules on until a player must answer. A refusal changes nothing. */
export function decide(board: Board, command: Command, dice: Dice): Result<GameEvent[]> {
  const flow = startFlow(board, dice);
  const refused = whyNotNow(board, command) ?? carryOut(flow, board, command);
  if (refused) return refused;
  runAgenda(flow);
  return ok([...flow.events]);
}

/** What `decide` would refuse a command with. No refusal depends on a roll, so it needs none of the game's dice. */
export function whyRefused(board: Board, command: Command): Refused | null {
  return whyNotNow(board, command) ?? carryOut(startFlow(board, streamDice('trial')), board, command);
}
