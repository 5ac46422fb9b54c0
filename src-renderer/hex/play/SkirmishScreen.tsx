import './skirmish.css';
import { useCallback, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { logOf } from '#shared/hex/rules/log';
import { useActions } from '../../app/actions';
import { GameMenu } from '../../app/GameMenu';
import { useSeats } from '../../app/seats';
import { GameLog } from '../../ui/GameLog';
import { PlayFrame } from '../../ui/PlayFrame';
import { HexNav } from '../HexNav';
import { EndScreen } from './EndScreen';
import { NewSkirmishDialog } from './NewSkirmishDialog';
import { useAutomaticPlay } from './orders';
import { sceneOf } from './scene';
import { ShotPanel } from './ShotPanel';
import { hexGames, NOTHING_PICKED, skirmishOf, useSkirmishUi, type Skirmish } from './skirmish';
import { skirmishActions } from './skirmish-actions';
import { SkirmishToolbar, TurnBar } from './SkirmishBars';
import { SkirmishBoard } from './SkirmishBoard';
import { Squads } from './Squads';

const { useGames } = hexGames;

// Picks belong to one game: a hex or an actor of one may not exist in the next.
useGames.subscribe((now, before) => now.open?.id !== before.open?.id && useSkirmishUi.setState(NOTHING_PICKED));

function OpenSkirmish({ game, menu, onNew }: { game: Skirmish; menu: ReactNode; onNew: () => void }): ReactElement {
  const { state, content, events } = game;
  const ui = useSkirmishUi();
  const scene = useMemo(() => sceneOf(game, ui), [game, ui]);
  const log = useMemo(() => logOf(events, content), [events, content]);
  useActions(skirmishActions(scene, ui.isByKeys));
  useAutomaticPlay(game);
  return (
    <PlayFrame
      bar={
        <>
          {menu}
          <TurnBar game={game} onNew={onNew} />
        </>
      }
      toolbar={<SkirmishToolbar scene={scene} />}
      board={
        <div className="hex-stage">
          <SkirmishBoard scene={scene} />
          {state.outcome && <EndScreen game={game} outcome={state.outcome} />}
        </div>
      }
      pages={[
        {
          id: 'squads',
          name: 'Squads',
          page: <Squads state={state} content={content} selectedId={scene.actor?.id ?? null} />,
        },
        { id: 'shot', name: 'Shot', page: <ShotPanel scene={scene} /> },
        {
          id: 'log',
          name: 'Log',
          page: <GameLog entries={log} whenEmpty="Each move, and each shot with its breakdown, appears here." />,
        },
      ]}
      mainPage="shot"
      shown={ui.page}
      onShow={(page) => useSkirmishUi.setState({ page })}
    />
  );
}

export function SkirmishScreen(): ReactElement | null {
  const { isLoaded, open } = useGames();
  const mine = useSeats(({ hex }) => hex.mine);
  const game = useMemo(() => skirmishOf(open, mine), [open, mine]);
  const [isStarting, setIsStarting] = useState(false);
  const onNew = useCallback(() => setIsStarting(true), []);
  useEffect(() => void hexGames.resume(), []);
  useActions([{ id: 'new-game', name: 'New Hex Skirmish game', run: onNew }]);
  if (!isLoaded) return null;

  const menu = (
    <>
      <HexNav />
      <GameMenu client={hexGames} newLabel="New game" onNew={onNew} />
    </>
  );
  return (
    <>
      {game ? (
        <OpenSkirmish key={open?.id} game={game} menu={menu} onNew={onNew} />
      ) : (
        <>
          <header className="bar">{menu}</header>
          <div className="empty">
            <h2>No game is open</h2>
            <button className="button primary" onClick={onNew}>
              New game
            </button>
          </div>
        </>
      )}
      {isStarting && <NewSkirmishDialog from={game?.content.setup ?? null} onClose={() => setIsStarting(false)} />}
    </>
  );
}
