import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LanSession, Room } from '#shared/api/lan';
import { SIDE_NAMES } from '#shared/session/sides';
import { useActions, type Action } from '../app/actions';
import { useScreenId } from '../app/navigation';
import { ActionButton, IconButton } from '../ui/Button';
import { Chat } from './Chat';
import { PLACES, showLinkedGame } from './follow';
import { openLan, tell } from './lan-state';
import { standingOf } from './standing';

function Request({
  session: { seat },
  room,
  request: { id, by, what },
}: {
  session: LanSession;
  room: Room;
  request: NonNullable<Room['request']>;
}): ReactElement {
  const answer = (name: string, agrees: boolean, keys: string[] = []): Action => ({
    id: `lan-consent-${agrees}`,
    name,
    keys,
    run: () => tell('lan.consent', { id, agrees }),
  });
  const actions =
    seat === null
      ? []
      : seat === by
        ? [answer('Withdraw', false)]
        : [answer('Agree', true, ['Alt+KeyY']), answer('Refuse', false, ['Alt+KeyN'])];
  useActions(actions.map((action) => ({ ...action, name: `${action.name}: ${what}` })));
  const text = `${seat === by ? 'You ask' : `${room.players[by]?.name} asks`} to ${what}`;
  return (
    <div className="lan-request row" role="group" aria-label="Request">
      <b role="alert" title={text}>
        {text}
      </b>
      {actions.map((action) => (
        <ActionButton key={action.id} action={action} primary={action.name === 'Agree'} />
      ))}
    </div>
  );
}

function BackToGame({ session, room }: { session: LanSession; room: Room }): ReactElement | null {
  const { screen, client } = PLACES[room.kind];
  const isOpen = client.useGames(({ open }) => open?.id === session.gameId);
  const isOnScreen = (useScreenId() || 'play') === screen;
  return isOpen && isOnScreen ? null : (
    <button className="button" onClick={() => showLinkedGame(session)}>
      Back to the game
    </button>
  );
}

/** A strip under every screen for as long as there is a network game. Nothing in it stops play. */
export function LanBar({ session }: { session: LanSession }): ReactElement {
  const { room, link, seat, isHost } = session;
  const { tone, text } = standingOf(session);
  const revision = PLACES[room?.kind ?? 'tabletop'].client.useGames(
    ({ open }) => open?.id === session.gameId && open.revision,
  );
  const isOver = link === 'ended';
  const leave = (): unknown => tell('lan.leave', {});
  useActions([
    { id: 'lan-leave', name: isHost ? 'Stop hosting' : 'Leave the network game', disabled: isOver, run: leave },
  ]);
  return (
    <footer className="lan-bar row" aria-label="Network game" data-revision={revision || undefined}>
      <button className={`lan-standing row ${tone}`} title={text} onClick={openLan}>
        <span className="clip" role="status">
          {text}
        </span>
      </button>
      {seat !== null && !isOver && <span className={`sided side-${seat} lan-side`}>You are {SIDE_NAMES[seat]}</span>}
      {room && !isOver && (
        <>
          {room.lobby ? (
            <button className="button" onClick={openLan}>
              Open the lobby
            </button>
          ) : (
            <BackToGame session={session} room={room} />
          )}
          {room.request && link === 'open' && <Request session={session} room={room} request={room.request} />}
          <Chat
            lines={room.chat}
            hint={
              seat !== null &&
              !room.lobby &&
              !room.request &&
              'Shift+P pings the board · Shift+T measures for both to see'
            }
          />
        </>
      )}
      {isOver && <IconButton icon={X} label="Dismiss" onClick={leave} />}
    </footer>
  );
}
