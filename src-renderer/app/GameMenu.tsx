import { ChevronDown, Plus, Trash2 } from 'lucide-react';
import { useId, useRef, type ReactElement } from 'react';
import type { GameKindId } from '#shared/api/games';
import { IconButton } from '../ui/Button';
import type { GameClient } from './game-client';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface GameMenuProps<K extends GameKindId> {
  client: GameClient<K>;
  newLabel: string;
  onNew: () => void;
}

/** The open game's name, which unfolds into all the saved ones. */
export function GameMenu<K extends GameKindId>({ client, newLabel, onNew }: GameMenuProps<K>): ReactElement {
  const { useGames } = client;
  const games = useGames((state) => state.games);
  const openId = useGames((state) => state.open?.id);
  const menuId = useId();
  const menu = useRef<HTMLDivElement>(null);
  const closing = (run: () => unknown) => (): void => {
    menu.current?.hidePopover();
    run();
  };
  return (
    <>
      <button className="button quiet game-name" popoverTarget={menuId} aria-label="Saved games">
        <span className="clip">{games.find(({ id }) => id === openId)?.name ?? 'Saved games'}</span>
        <ChevronDown size={15} />
      </button>
      <div ref={menu} id={menuId} popover="auto" className="game-menu">
        <button className="menu-item" onClick={closing(onNew)}>
          <span className="row">
            <Plus size={15} /> {newLabel}
          </span>
        </button>
        {games.map((game) => (
          <div key={game.id} className="row tight">
            <button
              className="menu-item"
              aria-current={game.id === openId}
              onClick={closing(() => client.open(game.id))}
            >
              <span className="clip">{game.name}</span>
              <small className="muted">
                {game.followsLibrary ? 'Sandbox' : 'Game'} · {when.format(game.changedAt)}
              </small>
            </button>
            <IconButton icon={Trash2} label={`Delete ${game.name}`} onClick={closing(() => client.discard(game))} />
          </div>
        ))}
      </div>
    </>
  );
}
