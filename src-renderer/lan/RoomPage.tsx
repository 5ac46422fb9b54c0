import { useState, type ReactElement } from 'react';
import type { LanSession, Room, Seat } from '#shared/api/lan';
import { SIDE_NAMES } from '#shared/session/sides';
import { byName, useLibrary } from '../app/library';
import { rosterChoices } from '../play/roster-choices';
import { Select } from '../ui/Choice';
import { closeLan, spacedCode, tell } from './lan-state';

interface RoomProps {
  session: LanSession;
  room: Room;
}

function Bring({ room }: { room: Room }): ReactElement {
  const library = useLibrary((state) => state.library);
  const [armyId, setArmyId] = useState('');
  const options = room.kind === 'hex' ? byName(library.hexSquads) : rosterChoices(byName(library.rosters));
  return (
    <label className="row">
      <span className="muted">Bring your own</span>
      <Select
        label="Your army"
        value={armyId}
        options={options}
        onChange={async (id) => (await tell('lan.bring', { armyId: id })).ok && setArmyId(id)}
      />
    </label>
  );
}

function SeatCard({ session, room, seat }: RoomProps & { seat: Seat }): ReactElement {
  const { lobby, players } = room;
  const player = players[seat];
  const army = lobby?.lineUp.armies[seat];
  const isMine = seat === session.seat;
  const standing = !player ? 'Waiting for a guest…' : !player.isPresent ? 'Away' : lobby?.ready[seat] ? 'Ready' : '';
  return (
    <section className={`lan-seat stack side-${seat}`} aria-label={`${SIDE_NAMES[seat]} seat`}>
      <div className="row">
        <b className="sided clip">{player?.name ?? SIDE_NAMES[seat]}</b>
        <span className="muted">{isMine ? 'you' : seat === room.hostSeat ? 'host' : ''}</span>
        <span className="spacer" />
        <span className={standing === 'Ready' ? 'lan-ready' : 'muted'}>{standing}</span>
        {session.isHost && !isMine && player && (
          <button className="button quiet" onClick={() => tell('lan.free-seat', {})}>
            Free the seat
          </button>
        )}
      </div>
      {isMine && !session.isHost && lobby?.isFresh && <Bring room={room} />}
      {army && (
        <>
          <p>
            <b>{army.name}</b>
            <br />
            <span className="muted">{army.size}</span>
          </p>
          <p className="muted lan-units">{army.units.join(', ')}</p>
        </>
      )}
    </section>
  );
}

/** Who is in a network game, how to get in, and before play what both are asked to confirm. */
export function RoomPage({ session, room }: RoomProps): ReactElement {
  const { isHost, seat, addresses, code } = session;
  const { lobby, watchers } = room;
  const isReady = seat !== null && lobby?.ready[seat];
  return (
    <>
      {isHost && (
        <dl className="lan-invitation">
          <div>
            <dt className="muted">Join code</dt>
            <dd aria-label="Join code">{spacedCode(code)}</dd>
          </div>
          <div>
            <dt className="muted">{addresses.length > 1 ? 'Addresses' : 'Address'}</dt>
            {addresses.map((address) => (
              <dd key={address} aria-label="Address">
                {address}
              </dd>
            ))}
          </div>
        </dl>
      )}
      <p className="lan-game">
        <b>{room.name}</b>
        {lobby && (
          <span className="muted">
            {!room.name.includes(lobby.lineUp.place) && ` on ${lobby.lineUp.place}`}
            {!lobby.isFresh && ', from where it stopped'}
          </span>
        )}
      </p>
      <div className="lan-halves">
        <SeatCard session={session} room={room} seat={0} />
        <SeatCard session={session} room={room} seat={1} />
      </div>
      {watchers.length > 0 && <p className="muted">Watching: {watchers.join(', ')}</p>}
      <div className="row">
        <button className="button quiet" onClick={() => tell('lan.leave', {})}>
          {isHost ? 'Stop hosting' : 'Leave'}
        </button>
        <span className="spacer" />
        {lobby && isHost && (
          <button className="button" onClick={() => tell('lan.swap-seats', {})}>
            Swap sides
          </button>
        )}
        {lobby && seat !== null ? (
          <button
            className={isReady ? 'button' : 'button primary'}
            disabled={!room.players.every(Boolean)}
            onClick={() => tell('lan.ready', { terms: lobby.terms, isReady: !isReady })}
          >
            {isReady ? 'Not ready after all' : 'Ready'}
          </button>
        ) : (
          <button className="button" onClick={closeLan}>
            Close
          </button>
        )}
      </div>
    </>
  );
}
