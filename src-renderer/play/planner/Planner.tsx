import './planner.css';
import { Grid3x3, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { sum } from '#shared/lists';
import type { LogEntry } from '#shared/session/log';
import { SIDE_NAMES } from '#shared/session/sides';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { GameEvent } from '#shared/tabletop/phases/events';
import { plural } from '#shared/text';
import { useActions, type Action } from '../../app/actions';
import { ActionButton, IconButton } from '../../ui/Button';
import { Segmented } from '../../ui/Choice';
import { cellText, FireTable } from './FireTable';
import { clearPlan, PLANNER_ACTION, suggest, usePlanner } from './planner-ui';
import { usePlan, useTrigger, type Planning } from './use-plan';
import { Volleys } from './Volleys';

const SIDE_OPTIONS = SIDE_NAMES.map((name, side) => ({ id: `${side}`, name }));

export function PlannerButton(): ReactElement {
  const { name, keys, run } = PLANNER_ACTION;
  const isOpen = usePlanner((ui) => ui.isOpen);
  useActions([PLANNER_ACTION]);
  return <IconButton icon={Grid3x3} label={name} keys={keys[0]} aria-pressed={isOpen} onClick={run} />;
}

/** The cell under the pointer in words, or else how the plan stands. */
function Status({ board, planning }: { board: Board; planning: Planning }): ReactElement {
  const { pointed, isSuggesting } = usePlanner();
  const { found, isFresh, isGridFresh, failure } = planning;
  const nameOf = (id: string): string => unitById(board, id)?.name ?? '';
  const cell = found.grid?.cells.find(
    ({ unitId, targetId }) => unitId === pointed.unitId && targetId === pointed.targetId,
  );
  const words = (): string => {
    if (failure) return `The plan could not be worked out: ${failure}`;
    if (cell && isGridFresh) return `${nameOf(cell.unitId)} at ${nameOf(cell.targetId)}: ${cellText(cell)}`;
    if (!found.plan || !isFresh('plan')) return 'Working it out…';
    if (found.grid?.cells.length === 0) return 'No unit that has yet to fire has a target in range and in sight.';
    const { volleys, spareIds } = found.plan;
    if (volleys.length === 0) return 'Pick a target for each unit, or press Suggest.';
    const firing = plural(
      sum(volleys, ({ steps }) => steps.length),
      'unit',
    );
    const spare = spareIds.length > 0 ? ` ${spareIds.length} ${isSuggesting ? 'held back' : 'without a target'}.` : '';
    return `${firing} to fire, for about ${plural(Math.round(sum(volleys, ({ points }) => points)), 'point')}.${spare}`;
  };
  return (
    <p className={failure ? 'planner-status problem-text' : 'planner-status clip'} role="status">
      {words()}
    </p>
  );
}

interface PlannerProps {
  board: Board;
  events: readonly GameEvent[];
  log: readonly LogEntry[];
}

export function Planner({ board, events, log }: PlannerProps): ReactElement {
  const planning = usePlan(board, events);
  const { hindrance, isReady, fire } = useTrigger(board, planning);
  const isFiring = usePlanner((ui) => ui.isFiring);
  const hasFired = usePlanner(({ begunAt }) => events.slice(begunAt).some(({ type }) => type === 'attack-ended'));
  const { found, isFresh, isGridFresh, side } = planning;
  const volleys = found.plan?.volleys ?? [];
  const last = hasFired ? log.findLast(({ outcome }) => outcome) : undefined;

  function toggleFiring(): void {
    usePlanner.setState({ isFiring: !isFiring });
    if (!isFiring) fire();
  }
  const suggesting: Action = { id: 'suggest-fire', name: 'Suggest', keys: ['Shift+s'], run: suggest };
  const clearing: Action = { id: 'clear-plan', name: 'Clear plan', run: () => clearPlan() };
  const next: Action = {
    id: 'fire-next',
    name: 'Fire next',
    keys: ['Shift+n'],
    once: true,
    disabled: !isReady || isFiring,
    run: fire,
  };
  const all: Action = {
    id: 'fire-all',
    name: isFiring ? 'Stop firing' : 'Fire all',
    keys: ['Shift+a'],
    once: true,
    disabled: !isReady && !isFiring,
    run: toggleFiring,
  };
  useActions([suggesting, clearing, next, all]);

  return (
    <section className={`planner side-${side}`} aria-label="Fire planner">
      <header className="toolbar">
        <h2>Fire planner</h2>
        {board.game.mode === 'sandbox' && (
          <Segmented
            label="Whose fire"
            value={`${side}`}
            options={SIDE_OPTIONS}
            onChange={(id) => clearPlan({ side: id === '0' ? 0 : 1 })}
          />
        )}
        <span className="spacer" />
        <ActionButton action={clearing} />
        <ActionButton action={suggesting} primary={volleys.length === 0} />
        <IconButton icon={X} label="Close the planner" keys={PLANNER_ACTION.keys[0]} onClick={PLANNER_ACTION.run} />
      </header>
      {found.grid && found.grid.cells.length > 0 && (
        <div className="planner-grid">
          <FireTable
            board={board}
            cells={found.grid.cells}
            volleys={isFresh('plan') ? volleys : null}
            isFresh={isGridFresh}
          />
        </div>
      )}
      <Status board={board} planning={planning} />
      <Volleys
        board={board}
        volleys={volleys}
        overkill={isFresh('overkill') ? found.overkill : undefined}
        isFresh={isFresh('plan')}
      />
      <footer className="toolbar">
        {hindrance ? (
          <small className="planner-last warn">{hindrance}</small>
        ) : (
          <small className="planner-last">
            <span className="clip muted">{last?.title}</span>
            <span className="clip">{last?.outcome}</span>
          </small>
        )}
        <ActionButton action={all} />
        <ActionButton action={next} primary={volleys.length > 0} />
      </footer>
    </section>
  );
}
