import { GAME_KIND_IDS, type GameKindId } from '#shared/api/games';
import type { LanSession, LanStatus } from '#shared/api/lan';
import { peopleIn } from '#shared/tabletop/opponent/turn-taking';
import { askLan, onPush } from '../app/client';
import type { GameClient } from '../app/game-client';
import { showGame } from '../app/game-files';
import { notify } from '../app/notices';
import { BOTH_SEATS, takeSeats, useSeats, type Seat } from '../app/seats';
import { hexGames } from '../hex/play/skirmish';
import { tableGames } from '../play/table-game';
import { showGesture } from './hands';
import { closeLan, isLinked, openLan, tell, useLan, useLanUi } from './lan-state';

export const PLACES: Record<GameKindId, { name: string; screen: string; client: GameClient<GameKindId> }> = {
  tabletop: { name: 'Warhammer 40,000', screen: 'play', client: tableGames as GameClient<GameKindId> },
  hex: { name: 'Hex Skirmish', screen: 'hex', client: hexGames as GameClient<GameKindId> },
};

export function showLinkedGame({ room, gameId }: LanSession): void {
  if (room && gameId) void showGame({ kind: room.kind, id: gameId });
}

/** Away from a network, the page commands each side that the computer does not. */
function localSeats(kind: GameKindId): readonly Seat[] {
  const { open } = tableGames.useGames.getState();
  return kind === 'tabletop' && open ? peopleIn(open.state) : BOTH_SEATS;
}

function updateSeats(): void {
  const { session } = useLan.getState();
  for (const kind of GAME_KIND_IDS) {
    const { open } = PLACES[kind].client.useGames.getState();
    const mine = !isLinked(session, open?.id) ? localSeats(kind) : session.seat === null ? [] : [session.seat];
    if (`${mine}` !== `${useSeats.getState()[kind].mine}`) takeSeats(kind, mine);
  }
}

const isPlaying = (session: LanSession | null): boolean =>
  Boolean(session?.gameId && session.room && !session.room.lobby);

function take(status: LanStatus): void {
  const before = useLan.getState();
  if (status.serial < before.serial) return;
  useLan.setState(status);
  updateSeats();
  const { session } = status;
  const hasBegun = isPlaying(session) && (!isPlaying(before.session) || session?.gameId !== before.session?.gameId);
  // A page that has only just loaded stays on the screen that it was opened at.
  if (session && hasBegun && before.serial > 0) {
    closeLan();
    showLinkedGame(session);
  }
}

async function load(): Promise<void> {
  const status = await askLan('lan.status', {});
  if (status.ok) take(status.value);
}

async function hostIfWanted(kind: GameKindId, id: string): Promise<void> {
  const { hostsNext } = useLanUi.getState();
  if (hostsNext?.kind !== kind) return;
  useLanUi.setState({ hostsNext: null });
  if ((await tell('lan.host', { id, name: hostsNext.name })).ok) openLan();
}

/** Keeps the page in step with the backend's network game, until the returned function is called. */
export function followLan(): () => void {
  void load();
  const stops = GAME_KIND_IDS.map((kind) =>
    PLACES[kind].client.useGames.subscribe(({ open }, before) => {
      updateSeats();
      if (open?.id !== before.open?.id && open?.revision === 0) void hostIfWanted(kind, open.id);
    }),
  );
  stops.push(
    onPush((push) => {
      if (push.type === 'lan') take(push.status);
      if (push.type === 'lan-gesture') showGesture(push.seat, push.gesture);
      if (push.type === 'lan-refused') notify({ tone: 'problem', text: push.message });
      if (push.type === 'connection' && push.problem === null) void load();
    }),
  );
  return () => stops.forEach((stop) => stop());
}

for (const { client } of Object.values(PLACES)) client.skipTrayWhile((id) => isLinked(useLan.getState().session, id));
