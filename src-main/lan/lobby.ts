import { randomUUID } from 'node:crypto';
import type { Room, Seat } from '#shared/api/lan';
import { NETWORK_KINDS, readArmy, type Opening } from '#shared/api/lan-games';
import { GAME_KINDS, type GameKind } from '#shared/api/games';
import { readOpening } from '#shared/api/game-file';
import { MAX_NAME_LENGTH } from '#shared/fields';
import { clipped } from '#shared/text';
import { ok, refuse, type Result } from '#shared/result';
import { startSession } from '#shared/session/session';
import type { StoredGame } from '../store/game-store';
import { readerOf, type Home } from './home';
import { playAll, type Match } from './referee';

/** What the two players are asked to confirm. Nothing of it is stored until both have. */
export interface Lobby {
  terms: string;
  ready: [boolean, boolean];
  /** The game as it would begin with the guest's own army. */
  offer: Opening | null;
}

export const newLobby = (offer: Opening | null = null): Lobby => ({
  terms: randomUUID(),
  ready: [false, false],
  offer,
});

const isFresh = ({ session }: StoredGame): boolean => session.nodes.length === 1;

export function lobbyView({ terms, ready, offer }: Lobby, game: StoredGame): Room['lobby'] {
  const lineUp = NETWORK_KINDS[game.kind].lineUp(offer ?? { state: game.session.state, content: game.content });
  return { terms, ready, lineUp, isFresh: isFresh(game) };
}

export function offerWith(home: Home, game: StoredGame, seat: Seat, packed: unknown): Result<Opening> {
  if (!isFresh(game)) return refuse('under-way', 'This game is under way, so its armies cannot change');
  const enlist = readArmy(game.kind, packed, randomUUID);
  if (!enlist.ok) return enlist;
  const now = { state: game.session.state, content: game.content };
  const offer = home.read((services) => NETWORK_KINDS[game.kind].withArmy(now, seat, enlist.value, readerOf(services)));
  if (!offer.ok) return offer;
  // It must be a game that can be opened again.
  const kind: GameKind = GAME_KINDS[game.kind];
  const read = readOpening(kind, { content: offer.value.content, start: offer.value.state });
  return read.ok ? ok({ state: read.value.session.state, content: read.value.content }) : read;
}

export function gameFrom({ offer }: Lobby, game: StoredGame): StoredGame {
  if (!offer) return game;
  const names = (opening: Opening): string[] => NETWORK_KINDS[game.kind].lineUp(opening).armies.map(({ name }) => name);
  // A name that was made from the armies follows them.
  const [was, now] = [{ state: game.session.state, content: game.content }, offer].map((each) =>
    names(each).join(' v '),
  );
  const name = clipped(
    game.name.replace(`${was}`, () => `${now}`),
    MAX_NAME_LENGTH,
  );
  const session = { ...startSession(offer.state), revision: game.session.revision + 1 };
  return { ...game, name, content: offer.content, session };
}

export function begin(lobby: Lobby, { record, game: waiting }: Match): Result<Match> {
  const game = gameFrom(lobby, waiting);
  const match = { record: { ...record, isPlaying: true }, game };
  return playAll(match, NETWORK_KINDS[game.kind].openers?.(game.session.state) ?? []);
}
