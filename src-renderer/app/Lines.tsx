import { GitBranch } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react';
import { momentName } from '#shared/api/game-views';
import { GAME_KINDS, type GameKind, type GameKindId, type GameView, type LineSummary } from '#shared/api/games';
import { IconButton } from '../ui/Button';
import { Segmented } from '../ui/Choice';
import { useActions } from './actions';
import { request } from './client';
import type { GameClient } from './game-client';
import { useLibrary } from './library';
import { reported } from './notices';

const PAGE = 50;

const GRAINS = [
  { id: 'all', name: 'Every action' },
  { id: 'phases', name: 'Phases' },
] as const;

/** The name of a moment that only led to the next question, as a pass does. */
const NOTHING_DONE = 'Waiting';

interface ListProps {
  game: GameView;
  onGo: (node: number) => void;
}

function LineRow({ line, onGo }: { line: LineSummary; onGo: ListProps['onGo'] }): ReactElement {
  const { number, end, branch, isCurrent, status, lastMoment, leftAt, firstMoment } = line;
  const left =
    branch && `Left line ${branch.from} at “${leftAt}”${branch.first === end ? '' : ` with “${firstMoment}”`}`;
  return (
    <li className="row tight">
      <button className="menu-item" aria-current={isCurrent} onClick={() => onGo(end)}>
        <span className="clip">
          <b>Line {number}</b> <span className="muted">· {status}</span>
        </span>
        <small>{lastMoment}</small>
        {left && <small className="muted">{left}</small>}
      </button>
      {branch && (
        <IconButton
          icon={GitBranch}
          title="Go to where it began"
          label={`Go to where line ${number} began`}
          onClick={() => onGo(branch.fork)}
        />
      )}
    </li>
  );
}

function LineList({ game: { id, revision }, onGo }: ListProps): ReactElement {
  const [lines, setLines] = useState<LineSummary[]>([]);
  useEffect(() => {
    let isWanted = true;
    void request('game.lines', { id }).then(
      (answer) => isWanted && reported(answer).ok && answer.ok && setLines(answer.value),
    );
    return () => void (isWanted = false);
  }, [id, revision]);
  return (
    <section>
      <h3>Lines</h3>
      <ul aria-label="Lines">
        {lines.map((line) => (
          <LineRow key={line.number} line={line} onGo={onGo} />
        ))}
        {lines.length === 1 && (
          <li className="muted lines-hint">Go back to any moment and play on. Both lines are kept, and listed here.</li>
        )}
      </ul>
    </section>
  );
}

function MomentList({ kind, game, onGo }: ListProps & { kind: GameKind }): ReactElement {
  const { moments, events, head } = game;
  const library = useLibrary((state) => state.library);
  const [grain, setGrain] = useState<'all' | 'phases'>('all');
  const [shown, setShown] = useState(PAGE);
  const listed = useMemo(
    () =>
      moments
        .map(({ node, eventCount }, place) => ({
          node,
          own: events.slice(moments[place - 1]?.eventCount ?? 0, eventCount),
        }))
        .filter(({ node, own }) => grain === 'all' || node === 0 || own.some((event) => kind.rules.startsPhase(event)))
        .toReversed(),
    [moments, events, grain, kind],
  );
  const named = listed
    .slice(0, shown)
    .map(({ node, own }) => ({ node, name: momentName(kind, own, game.content ?? library) }))
    .filter(({ node, name }) => node === head || name !== NOTHING_DONE);
  return (
    <section>
      <div className="row">
        <h3 className="spacer">Play on from</h3>
        <Segmented label="Moments listed" value={grain} options={GRAINS} onChange={setGrain} />
      </div>
      <ol aria-label="Moments">
        {named.map(({ node, name }) => (
          <li key={node}>
            <button className="menu-item" aria-current={node === head} onClick={() => onGo(node)}>
              <small>{name}</small>
            </button>
          </li>
        ))}
        {listed.length > shown && (
          <li>
            <button className="button quiet" onClick={() => setShown(2 * shown)}>
              Show earlier
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}

function Lists<K extends GameKindId>({
  client,
  onGo,
}: {
  client: GameClient<K>;
  onGo: ListProps['onGo'];
}): ReactElement | null {
  const { useGames, kind } = client;
  const game = useGames((state) => state.open);
  return (
    game && (
      <div className="lines-lists">
        <LineList game={game} onGo={onGo} />
        <MomentList kind={GAME_KINDS[kind]} game={game} onGo={onGo} />
      </div>
    )
  );
}

/** Every line of the open game, and every moment of this one. Nothing is worked out until it is unfolded. */
export function Lines<K extends GameKindId>({ client }: { client: GameClient<K> }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const name = 'Lines and moments';
  function show(): void {
    popover.current?.showPopover();
    popover.current?.focus();
  }
  function onGo(node: number): void {
    popover.current?.hidePopover();
    void client.go(node).then(reported);
  }
  useActions([{ id: 'lines', name, keys: ['$mod+b'], run: show }]);
  return (
    <>
      <IconButton icon={GitBranch} label={name} keys="$mod+b" popoverTarget={id} />
      <div
        ref={popover}
        id={id}
        popover="auto"
        className="game-menu lines"
        role="group"
        aria-label={name}
        tabIndex={-1}
        onToggle={({ newState }) => setIsOpen(newState === 'open')}
      >
        {isOpen && <Lists client={client} onGo={onGo} />}
      </div>
    </>
  );
}
