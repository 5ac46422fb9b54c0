import './turn.css';
import { memo, type ReactElement } from 'react';
import type { LogEntry } from '#shared/session/log';
import { SIDE_NAMES } from '#shared/session/sides';
import { sideToAct, undeclaredSides } from '#shared/tabletop/phases/authority';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import { isAircraft } from '#shared/tabletop/phases/contact';
import { phaseKey, type Phase } from '#shared/tabletop/phases/game';
import { scoresNow } from '#shared/tabletop/phases/objectives';
import { PHASE_NAMES } from '#shared/tabletop/phases/turns';
import { questionText } from '#shared/tabletop/phases/waiting';
import { plural } from '#shared/text';
import type { Action } from '../../app/actions';
import { useLanWait } from '../../lan/lan-state';
import { DieFace } from '../../ui/GameLog';
import { useComputerDue } from '../computer/computer-ui';
import { ComputerPrompt } from '../computer/ComputerPrompt';
import { isOurs, useOurSides } from '../seating';
import { tableGames, useWaiver, waiveLast } from '../table-game';
import { useTableUi } from '../table-ui';
import { shortName } from '../unit-name';
import { promptFor } from './answers';
import { isArriving, nextPhaseAction } from './phase-flow';
import { PromptLine } from './PromptLine';
import { remindersOn, stillToAct } from './prospects';
import { Reaction } from './Reaction';
import { skippedActions } from './skipped-actions';

const MOST_NAMED = 3;
const MOST_DICE_SHOWN = 10;

const ADVICE: Record<Phase, string> = {
  setup: 'Drag units from the list, and turn them with Q and E',
  command: 'Use any Command phase rules, then go on',
  movement: 'Drag a unit to move it. One that is left alone remains stationary',
  shooting: 'Click an enemy to aim, and again to fire',
  charge: 'Click an enemy for the roll needed, and again to charge. Shift adds a target',
  fight: 'Every fight is over',
  over: 'The game is over',
};

const REFEREEING = 'Referee: a drag puts any model anywhere, and is no move. Shift+R ends this';

const UNDONE: Partial<Record<Phase, string>> = { movement: 'Not moved', shooting: 'Not shot', charge: 'Not charged' };

/** What has just happened, so that a roll is seen without opening the log. */
function Latest({ log }: { log: readonly LogEntry[] }): ReactElement | null {
  const recent = log.slice(-6).filter(({ isDivider, isReason }) => !isDivider && !isReason);
  const entry = recent.slice(-2).findLast(({ outcome }) => outcome !== undefined) ?? recent.at(-1);
  if (!entry) return null;
  const dice = entry.lines.length === 1 ? (entry.lines[0]?.dice ?? []) : [];
  return (
    <p className="clip muted">
      {entry.title}
      {entry.outcome && dice.length === 0 ? ' · ' : ' '}
      {dice.slice(0, MOST_DICE_SHOWN).map((die, place) => (
        <DieFace key={place} {...die} />
      ))}{' '}
      <b>{entry.outcome}</b>
    </p>
  );
}

function adviceOn(board: Board, selectedId: string | null, isMentioned: boolean): string {
  const { phase } = board.game;
  const waiting = stillToAct(board);
  if (isMentioned) {
    const names = waiting.slice(0, MOST_NAMED).map(({ name }) => shortName(name, 24));
    const more = waiting.length > MOST_NAMED ? ` and ${waiting.length - MOST_NAMED} more` : '';
    return `Press again to go on. ${UNDONE[phase]}: ${names.join(', ')}${more}`;
  }
  const unit = unitById(board, selectedId);
  if (unit && isArriving(board, unit)) {
    if (unit.status.aboard) return `Click where ${unit.name} gets out`;
    const isEarly = board.edition.arrivals.hasReinforcementsStep && waiting.some(({ models }) => models.length > 0);
    return `Click where ${unit.name} arrives${isEarly ? '. No other unit moves after that' : ''}`;
  }
  if (UNDONE[phase] && waiting.length === 0) return 'Nothing is left to do in this phase';
  if (phase === 'movement' && unit && waiting.includes(unit) && isAircraft(unit))
    return 'Drag it straight ahead, and turn it with Q and E. Left alone, it flies off the table';
  const reserves = waiting.filter(({ models, status }) => models.length === 0 && !status.aboard);
  if (phase === 'movement' && reserves.length > 0)
    return `Drag a unit to move it. ${plural(reserves.length, 'unit')} in Reserves can arrive, from Armies`;
  if (phase === 'charge' && board.edition.combat.rollsBeforeTargets)
    return 'Click an enemy for the roll needed, and again to roll. Targets can change afterwards';
  return ADVICE[phase] + (scoresNow(board) ? '. Objectives are scored as this phase ends' : '');
}

function showReminders(): void {
  useTableUi.setState({ page: 'armies' });
  requestAnimationFrame(() => {
    const list = document.querySelector('[aria-label="Reminders"]');
    list?.querySelector('details')?.setAttribute('open', '');
    list?.scrollIntoView();
  });
}

/** The one place that says what the game waits for. */
export const TurnPrompt = memo(function TurnPrompt({
  board,
  log,
}: {
  board: Board;
  log: readonly LogEntry[];
}): ReactElement {
  useOurSides();
  const { game } = board;
  const { question } = game;
  const computer = useComputerDue(game);
  const lanWait = useLanWait(tableGames.useGames(({ open }) => open?.id));
  const selectedId = useTableUi((ui) => ui.unitId);
  const isMentioned = useTableUi((ui) => ui.mentionedIn === phaseKey(game)) && stillToAct(board).length > 0;
  const isRefereeing = useTableUi((ui) => ui.dragMode === 'referee');
  const refusal = useWaiver(({ waiver }) => (waiver?.board === board ? waiver.message : null));
  const side = undeclaredSides(game).find(isOurs) ?? sideToAct(game);
  const detail = refusal ? <p className="clip problem-text">{refusal}</p> : game.mission && <Latest log={log} />;
  const waive: Action[] = refusal ? [{ id: 'waive', name: 'Waive', keys: ['Shift+w'], run: waiveLast }] : [];
  const extras = [...waive, ...skippedActions(board, selectedId)];

  if (computer !== null) return <ComputerPrompt game={game} side={computer} detail={detail} />;
  if (lanWait) return <PromptLine side={null} text={lanWait} detail={detail} />;
  if (side !== null && !isOurs(side) && question?.kind !== 'begin') {
    const who = undeclaredSides(game).length > 1 ? 'both sides' : SIDE_NAMES[side];
    const what = question ? questionText(board, question) : `play the ${PHASE_NAMES[game.phase]} phase`;
    return <PromptLine side={null} text={`Waiting for ${who} to ${what}`} detail={detail} others={extras} />;
  }
  if (question?.kind === 'reaction')
    return <Reaction {...{ board, question }} refusal={refusal && detail} waive={waive} />;
  if (question) {
    const { others = [], primary, text } = promptFor(board, question, selectedId);
    const mayAnswer = isOurs(0) || isOurs(1);
    return (
      <PromptLine
        side={question.kind === 'begin' ? null : side}
        {...{ text, detail }}
        primary={mayAnswer ? primary : undefined}
        others={[...extras, ...others]}
      />
    );
  }
  const reminders = remindersOn(board).length;
  const remind: Action = {
    id: 'reminders',
    name: plural(reminders, 'reminder'),
    run: showReminders,
  };
  return (
    <PromptLine
      side={side}
      text={isRefereeing && !isMentioned ? REFEREEING : adviceOn(board, selectedId, isMentioned)}
      isWarning={isMentioned || isRefereeing}
      detail={detail}
      primary={game.phase === 'over' ? undefined : nextPhaseAction(board)}
      others={[...extras, ...(reminders > 0 ? [remind] : [])]}
    />
  );
});
