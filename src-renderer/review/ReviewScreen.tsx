import './review.css';
import { ArrowLeft } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { sum } from '#shared/lists';
import { headline } from '#shared/session/log';
import type { Catalogue } from '#shared/tabletop/phases/game';
import { logOf, verdictText } from '#shared/tabletop/phases/log';
import { replayOf } from '#shared/tabletop/review/replay';
import type { Review, TurningPoint } from '#shared/tabletop/review/review';
import { timelineOf } from '#shared/tabletop/review/timeline';
import { useActions } from '../app/actions';
import type { OpenGame } from '../app/game-client';
import { goTo } from '../app/navigation';
import { reported } from '../app/notices';
import { useWorker } from '../app/use-worker';
import { ZoomButtons } from '../board/ZoomButtons';
import { tableGames } from '../play/table-game';
import { ActionButton, IconButton } from '../ui/Button';
import { PlayFrame } from '../ui/PlayFrame';
import { useColours } from '../ui/theme';
import type { Browser } from './FindingCard';
import { DecisionsPage, LogPage, LuckPage, SummaryPage } from './pages';
import { paintDeeds, paintFinding } from './paint-review';
import { ReviewBoard, reviewLens } from './ReviewBoard';
import { stepsFrom } from './steps';
import { Timeline } from './Timeline';
import { UnitsPage } from './UnitsPage';
import { whenText } from './words';

type Page = 'summary' | 'luck' | 'decisions' | 'units' | 'log';

const NONE: TurningPoint[] = [];
const newWorker = (): Worker => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
const backToTable = (): void => goTo('play');

export function ReviewScreen({ open, catalogue }: { open: OpenGame<'tabletop'>; catalogue: Catalogue }): ReactElement {
  const { start, events, moments, state } = open;
  const record = useMemo(
    () => ({ start, catalogue, events, ends: moments.map(({ eventCount }) => eventCount) }),
    [start, catalogue, events, moments],
  );
  const replay = useMemo(() => replayOf(record), [record]);
  const frames = useMemo(() => timelineOf(replay), [replay]);
  const { found: review, failure } = useWorker<Review>(newWorker, record);
  const { swings } = review.luck ?? {};
  const turningPoints = review.turningPoints ?? NONE;
  const luck = useMemo(
    () =>
      frames.map(({ moment }) =>
        sum(swings ?? [], ({ after, favours, points }) => (after > moment ? 0 : favours === 0 ? points : -points)),
      ),
    [frames, swings],
  );

  const [page, setPage] = useState<Page>('summary');
  const [view, setView] = useState({ moment: Infinity, finding: null as TurningPoint | null });
  const { finding } = view;
  const moment = Math.min(view.moment, moments.length - 1);
  const place = frames.findLastIndex((frame) => frame.moment <= moment);
  const [from = 0, to = 0] = [record.ends[frames[place - 1]?.moment ?? 0], record.ends[moment]];
  const board = replay.boardAt(to);
  const deeds = events.slice(from, to);
  const caption = finding?.title ?? headline(logOf(deeds));
  // With a finding on show, the log runs on to its dice.
  const logEnd = finding ? record.ends[finding.after] : to;

  const scrub = (to: number): void => setView({ moment: frames[to]?.moment ?? 0, finding: null });
  const browser: Browser = {
    replay,
    shown: finding,
    show: (shown) => setView({ moment: shown.before, finding: shown }),
    async playFrom(at) {
      const node = moments[at]?.node ?? open.head;
      if (node === open.head || reported(await tableGames.go(node)).ok) backToTable();
    },
  };
  const steps = stepsFrom(frames, place);
  const playOn = {
    id: 'play-on',
    name: 'Play on from this moment',
    keys: ['p'],
    disabled: board.game.phase === 'over',
    run: () => browser.playFrom(moment),
  };
  useActions([
    { id: 'leave-review', name: 'Back to the table', keys: ['Escape'], run: backToTable },
    playOn,
    ...steps.map(({ name, keys, to }) => ({
      id: name,
      name: `Review: ${name.toLowerCase()}`,
      keys,
      run: () => scrub(to),
    })),
    ...turningPoints.map((each, index) => ({
      id: `turning-point-${index}`,
      name: `Show turning point ${index + 1}`,
      keys: [`${index + 1}`],
      run: () => browser.show(each),
    })),
  ]);

  const colours = useColours();
  const markedIds = finding
    ? [...finding.unitIds, (finding.kind === 'decision' && finding.better.targetId) || '']
    : deeds.flatMap((event) =>
        event.type === 'attack-declared' ? [event.unitId, event.targetId] : event.type === 'moved' ? event.unitId : [],
      );
  const marks = finding
    ? paintFinding(board, finding, colours)
    : paintDeeds(board, replay.states[from] ?? start, deeds, colours);
  return (
    <PlayFrame<Page>
      bar={
        <>
          <button className="button quiet" onClick={backToTable}>
            <ArrowLeft size={15} /> Back to the table
          </button>
          <h1 className="clip">Review of {open.name}</h1>
          <span className="muted clip">{state.verdict ? verdictText(state.verdict) : whenText(state)}</span>
          <span className="spacer" />
          {failure && (
            <span className="problem-text clip" role="alert">
              The analysis stopped: {failure}
            </span>
          )}
          <ActionButton action={playOn} primary />
        </>
      }
      toolbar={
        <>
          <span className="row tight review-steps">
            {steps.map(({ name, keys, icon, to }) => (
              <IconButton key={name} icon={icon} label={name} keys={keys[0]} onClick={() => scrub(to)} />
            ))}
          </span>
          <b className="review-when">{whenText(board.game)}</b>
          <span className="clip muted spacer" title={caption}>
            {caption}
          </span>
          <ZoomButtons lens={reviewLens} />
        </>
      }
      board={
        <>
          <ReviewBoard board={board} marks={marks} markedIds={markedIds} />
          <Timeline
            {...{ frames, luck, turningPoints, place }}
            game={state}
            valueText={`${whenText(board.game)}. ${caption}`}
            onScrub={scrub}
          />
        </>
      }
      pages={[
        { id: 'summary', name: 'Summary', page: <SummaryPage review={review} browser={browser} /> },
        { id: 'luck', name: 'Luck', page: <LuckPage luck={review.luck} browser={browser} /> },
        { id: 'decisions', name: 'Decisions', page: <DecisionsPage decisions={review.decisions} browser={browser} /> },
        { id: 'units', name: 'Units', page: <UnitsPage ledger={review.ledger} /> },
        { id: 'log', name: 'Log', page: <LogPage events={events} end={logEnd} /> },
      ]}
      mainPage="summary"
      shown={page}
      onShow={setPage}
    />
  );
}
