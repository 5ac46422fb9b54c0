import './play.css';
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { loggedInParts, type LogEntry } from '#shared/session/log';
import type { Board } from '#shared/tabletop/phases/board';
import type { GameEvent } from '#shared/tabletop/phases/events';
import { logOf } from '#shared/tabletop/phases/log';
import { useActions } from '../app/actions';
import { Fallback } from '../app/Fallback';
import { GameMenu } from '../app/GameMenu';
import { boardCode } from '../app/head-start';
import { useLibrary } from '../app/library';
import { usePageId } from '../app/navigation';
import { REVIEW_PAGE } from '../review/open';
import { playOnFromEntry } from '../review/play-from-log';
import { BadgeEdition } from '../ui/Badges';
import { onDemand } from '../app/on-demand';
import { Guide } from '../guide/Guide';
import { GameLog } from '../ui/GameLog';
import { PlayFrame } from '../ui/PlayFrame';
import { BattlePage } from './battle/BattlePage';
import { TableSheets } from './battle/TableSheets';
import { CarriedUnit } from './CarriedUnit';
import { Armies } from './panel/Armies';
import { attackAction, calculateAction } from './attack-actions';
import { ShotPanel } from './panel/ShotPanel';
import { Planner } from './planner/Planner';
import { usePlanner } from './planner/planner-ui';
import { useScene } from './scene';
import { PLAY_THE_COMPUTER, QUICK_GAME } from './setup/start-table';
import { useOurSides } from './seating';
import { floorActions, tableActions } from './table-actions';
import { boardFor, tableGames } from './table-game';
import type { LastShot } from './table-labels';
import { useTableUi, type PanelPage } from './table-ui';
import { TableBar } from './TableBar';
import { TableToolbar } from './TableToolbar';
import { useFollowTurn } from './turn/follow-turn';
import { TurnPrompt } from './turn/TurnPrompt';

const TableBoard = onDemand(() => boardCode, 'TableBoard');
const ReviewScreen = onDemand(() => import('../review/ReviewScreen'), 'ReviewScreen');
const NewTableDialog = onDemand(() => import('./NewTableDialog'), 'NewTableDialog');

const { useGames } = tableGames;
const keptLogOf = loggedInParts(logOf, ({ type }) => type === 'phase-started' || type === 'attack-declared');

function lastShotOf(events: readonly GameEvent[], log: readonly LogEntry[]): LastShot | null {
  const declared = events.findLast((event) => event.type === 'attack-declared');
  const outcome = log.at(-1)?.outcome;
  return declared && outcome && events.at(-1)?.type === 'attack-ended'
    ? { targetId: declared.targetId, outcome }
    : null;
}

function showPage(page: PanelPage): void {
  useTableUi.setState({ page });
}

function OpenTable({
  board,
  events,
  onNew,
}: {
  board: Board;
  events: readonly GameEvent[];
  onNew: () => void;
}): ReactElement {
  const scene = useScene(board);
  const { unitId, aimedId, page } = scene.ui;
  const { mode, question } = board.game;
  const ours = useOurSides();
  const isPlanning = usePlanner(({ isOpen }) => isOpen);
  useFollowTurn(board);
  const log = useMemo(() => keptLogOf(events), [events]);
  const lastShot = useMemo(() => lastShotOf(events, log), [events, log]);
  const actions = useMemo(
    () => (ours.length > 0 ? tableActions(board, unitId, aimedId) : tableActions(board, null, null)),
    [board, unitId, aimedId, ours],
  );
  useActions([attackAction(scene), calculateAction(scene), ...floorActions(scene), ...actions]);
  return (
    <PlayFrame
      bar={<TableBar board={board} onNew={onNew} />}
      toolbar={<TableToolbar board={board} />}
      board={
        <>
          <Guide scene={scene} />
          <TableBoard scene={scene} lastShot={page === 'log' ? lastShot : null} />
          {mode === 'game' && (
            <section
              className={question ? `turn-prompt asking side-${question.side}` : 'turn-prompt'}
              aria-label="Prompt"
            >
              <Fallback part="bar">
                <TurnPrompt board={board} log={log} />
              </Fallback>
            </section>
          )}
          <Fallback part="dialog">
            <TableSheets board={board} onNew={onNew} />
          </Fallback>
        </>
      }
      pages={[
        { id: 'armies', name: 'Armies', page: <Armies board={board} /> },
        { id: 'shot', name: scene.melee ? 'Melee' : 'Shot', page: <ShotPanel scene={scene} /> },
        { id: 'battle', name: board.game.mission ? 'Battle' : 'Referee', page: <BattlePage board={board} /> },
        {
          id: 'log',
          name: 'Log',
          page: (
            <GameLog entries={log} whenEmpty="Every die that is rolled appears here." onPlayFrom={playOnFromEntry} />
          ),
        },
      ]}
      mainPage="shot"
      shown={page}
      onShow={showPage}
      sheet={isPlanning && <Planner board={board} events={events} log={log} />}
    />
  );
}

export function PlayScreen(): ReactElement | null {
  const { isLoaded, open } = useGames();
  const library = useLibrary((state) => state.library);
  const isLibraryWhole = useLibrary((state) => state.isWhole);
  const isReviewing = usePageId() === REVIEW_PAGE;
  const [isStarting, setIsStarting] = useState(false);
  const onNew = useCallback(() => setIsStarting(true), []);
  useEffect(() => void tableGames.resume(), []);
  useActions(
    isReviewing ? [] : [{ id: 'new-game', name: 'New game or sandbox', run: onNew }, QUICK_GAME, PLAY_THE_COMPUTER],
  );
  if (!isLoaded) return null;
  if (open && isReviewing) return <ReviewScreen key={open.id} open={open} catalogue={open.content ?? library} />;

  const board = open && boardFor(open.state, open.content ?? library);
  return (
    <>
      {open && board ? (
        <BadgeEdition value={board.edition}>
          <OpenTable key={open.id} board={board} events={open.events} onNew={onNew} />
        </BadgeEdition>
      ) : (
        <>
          <header className="bar">
            <GameMenu client={tableGames} newLabel="New game or sandbox" onNew={onNew} />
          </header>
          <div className="empty">
            <h2>No table is open</h2>
            <button className="button primary" onClick={onNew}>
              New game or sandbox
            </button>
          </div>
        </>
      )}
      <CarriedUnit />
      {isStarting && isLibraryWhole && <NewTableDialog from={board} onClose={() => setIsStarting(false)} />}
    </>
  );
}
