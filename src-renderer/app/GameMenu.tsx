import './practice.css';
import { ChevronDown, Download, FileUp, Pencil, Plus, Trash2 } from 'lucide-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import type { GameKindId, GameSummary } from '#shared/api/games';
import { IconButton } from '../ui/Button';
import { Check } from '../ui/Choice';
import { Field } from '../ui/Field';
import { when } from '../ui/when';
import { useActions, type Action } from './actions';
import { DiceTray } from './DiceTray';
import type { GameClient } from './game-client';
import { exportGame, pickGameFiles } from './game-files';
import { Lines } from './Lines';
import { switchRealDice, useRealDice } from './real-dice';
import { RetryOffer } from './RetryOffer';

interface GameRowProps<K extends GameKindId> {
  client: GameClient<K>;
  game: GameSummary;
  isOpen: boolean;
  isRenaming: boolean;
  onRename: (id: string | null) => void;
  closing: (run: () => unknown) => () => void;
}

function GameRow<K extends GameKindId>(props: GameRowProps<K>): ReactElement {
  const { client, game, isOpen, isRenaming, onRename, closing } = props;
  const { id, name, status, changedAt } = game;
  const renameButton = useRef<HTMLButtonElement>(null);
  return (
    <div className="row tight game-row">
      {isRenaming ? (
        <div
          className="menu-item"
          onKeyUp={({ key }) => key === 'Enter' && renameButton.current?.focus()}
          onBlur={() => onRename(null)}
        >
          <Field
            label="Name of the game"
            value={name}
            onEdit={(text) => client.rename(id, text)}
            onFocus={({ target }) => target.select()}
            autoFocus
          />
        </div>
      ) : (
        <button className="menu-item" aria-current={isOpen} onClick={closing(() => client.open(id))}>
          <span className="row">
            <span className="clip spacer">{name}</span>
            <small className="muted game-when">{when.format(changedAt)}</small>
          </span>
          <small className="clip muted">{status}</small>
        </button>
      )}
      <IconButton
        ref={renameButton}
        icon={Pencil}
        title="Rename"
        label={`Rename ${name}`}
        onClick={() => onRename(id)}
      />
      <IconButton icon={Download} title="Export" label={`Export ${name}`} onClick={closing(() => exportGame(game))} />
      <IconButton icon={Trash2} title="Delete" label={`Delete ${name}`} onClick={closing(() => client.discard(game))} />
    </div>
  );
}

interface GameMenuProps<K extends GameKindId> {
  client: GameClient<K>;
  newLabel: string;
  onNew: () => void;
  /** Something more to do with the open game. */
  extra?: Action;
}

/** The open game's name, which unfolds into all the saved ones. It brings a game's lines and its dice with it. */
export function GameMenu<K extends GameKindId>({ client, newLabel, onNew, extra }: GameMenuProps<K>): ReactElement {
  const { useGames } = client;
  const games = useGames((state) => state.games);
  const openId = useGames((state) => state.open?.id);
  const openName = useGames((state) => state.open?.name);
  const hasRealDice = useRealDice((state) => state.isOn);
  const [renamedId, setRenamedId] = useState<string | null>(null);
  const menuId = useId();
  const menu = useRef<HTMLDivElement>(null);
  const closing = (run: () => unknown) => (): void => {
    menu.current?.hidePopover();
    run();
  };
  function show(renamed: string | null): void {
    menu.current?.showPopover();
    menu.current?.querySelector('button')?.focus();
    setRenamedId(renamed);
  }
  const open = openId !== undefined && openName !== undefined ? { id: openId, name: openName } : null;
  useActions([
    ...(extra ? [extra] : []),
    { id: 'saved-games', name: 'Open a saved game', run: () => show(null) },
    { id: 'rename-game', name: 'Rename this game', disabled: !open, run: () => show(openId ?? null) },
    { id: 'export-game', name: 'Export this game', disabled: !open, run: () => open && exportGame(open) },
    { id: 'import-game', name: 'Import a game', run: pickGameFiles },
    {
      id: 'real-dice',
      name: hasRealDice ? 'Stop using real dice' : 'Use real dice',
      run: () => switchRealDice(!hasRealDice),
    },
  ]);
  return (
    <>
      <span className="row tight game-title">
        <button className="button quiet game-name" popoverTarget={menuId} aria-label="Saved games">
          <span className="clip">{openName ?? 'Saved games'}</span>
          <ChevronDown size={15} />
        </button>
        <div
          ref={menu}
          id={menuId}
          popover="auto"
          className="game-menu"
          onToggle={({ newState }) => (newState === 'open' ? void client.list() : setRenamedId(null))}
        >
          <div className="row tight game-menu-top">
            <button className="button quiet" onClick={closing(onNew)}>
              <Plus size={15} /> {newLabel}
            </button>
            <button className="button quiet" onClick={closing(pickGameFiles)}>
              <FileUp size={15} /> Import a game
            </button>
            <span className="spacer" />
            <Check checked={hasRealDice} onChange={switchRealDice}>
              Use real dice
            </Check>
          </div>
          {extra && (
            <button className="menu-item" onClick={closing(extra.run)}>
              {extra.name}
            </button>
          )}
          {games.map((game) => (
            <GameRow
              key={game.id}
              client={client}
              game={game}
              isOpen={game.id === openId}
              isRenaming={game.id === renamedId}
              onRename={setRenamedId}
              closing={closing}
            />
          ))}
        </div>
        {open && <Lines client={client} />}
      </span>
      <RetryOffer client={client} />
      <DiceTray />
    </>
  );
}
