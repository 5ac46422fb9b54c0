import { randomUUID } from 'node:crypto';
import { GAME_KINDS, type GameKind } from '#shared/api/games';
import { MAX_CHAT_LINES, otherSeat, WAITING, type ChatLine, type Seat } from '#shared/api/lan';
import { NETWORK_KINDS } from '#shared/api/lan-games';
import { MAX_NODES, type Change, type Order, type Secret } from '#shared/api/lan-protocol';
import { streamDice, type Dice } from '#shared/dice/generator';
import { ok, refuse, type Result } from '#shared/result';
import { lineTo } from '#shared/session/history';
import { headline } from '#shared/session/log';
import { canStep, defaultRetry, moveHead, play, stepHead } from '#shared/session/session';
import { clipped } from '#shared/text';
import { STALE } from '../backend/games';
import type { AnySession, StoredGame } from '../store/game-store';
import type { HostRecord } from './records';

/** All that a ruling reads and changes. The host stores the two together. */
export interface Match {
  record: HostRecord;
  game: StoredGame;
}

export const NOT_STARTED = refuse('not-started', 'The game goes on once both players have confirmed');

function nameIn({ seat, name, guest }: HostRecord, asked: Seat): string {
  return asked === seat ? name : (guest?.name ?? 'The other player');
}

export function withLine(record: HostRecord, line: Omit<ChatLine, 'id'>): HostRecord {
  const id = (record.chat.at(-1)?.id ?? 0) + 1;
  return { ...record, chat: [...record.chat, { ...line, id }].slice(-MAX_CHAT_LINES) };
}

export const withNews = (record: HostRecord, text: string): HostRecord =>
  withLine(record, { name: null, seat: null, text });

export function withoutSecrets(record: HostRecord, opened: Secret | null = null): HostRecord {
  return { ...record, secret: null, secrets: { round: record.secrets.round + 1, seals: [null, null], opened } };
}

export function requestIn({ record: { request }, game }: Match): HostRecord['request'] {
  return request?.revision === game.session.revision ? request : null;
}

/** Whether the rules would take a command, found with dice that tell nothing of the real ones. */
export function rehearse({ kind, content, session }: StoredGame, command: unknown): Result<{ rolls: boolean }> {
  const { rules }: GameKind = GAME_KINDS[kind];
  const stream = streamDice('rehearsal');
  let rolls = false;
  const dice: Dice = (purpose, count, sides) => ((rolls ||= count > 0), stream(purpose, count, sides));
  const decided = rules.decide(session.state, command, dice, content);
  return decided.ok ? ok({ rolls }) : decided;
}

/** Fresh dice are nothing to ask for unless the command rolls, and its dice have been seen. */
function isRetry(game: StoredGame, command: unknown): boolean {
  const { rules }: GameKind = GAME_KINDS[game.kind];
  const rehearsed = defaultRetry(rules, game.session) !== null && rehearse(game, command);
  return rehearsed && rehearsed.ok && rehearsed.value.rolls;
}

/** Once one side's choice is on the table, the other's is no secret. */
export function areSecretsDue({ kind, session }: StoredGame): boolean {
  const { rules }: GameKind = GAME_KINDS[kind];
  return rules.secrets?.awaited(session.state).length === 2;
}

/** Whether a command must wait, unseen, for the other side's. */
export function isSecret(game: StoredGame, command: unknown): boolean {
  const { rules }: GameKind = GAME_KINDS[game.kind];
  return areSecretsDue(game) && rules.secrets?.isSecret(command) === true;
}

export function whyNotTheirs({ kind, session }: StoredGame, seat: Seat, command: unknown): Result<unknown> {
  const { rules }: GameKind = GAME_KINDS[kind];
  const authority = rules.authorityOver(session.state, command);
  return authority === otherSeat(seat) ? refuse('not-yours', 'That is for the other player to do') : ok(authority);
}

function after({ kind, content, diceKey, session }: StoredGame, seat: Seat, change: Change): Result<AnySession> {
  const { rules }: GameKind = GAME_KINDS[kind];
  if (change.type === 'go') return moveHead(rules.apply, session, change.node);
  if (change.type === 'play') {
    if (session.nodes.length >= MAX_NODES)
      return refuse('too-long', `A network game has at most ${MAX_NODES} commands`);
    return play(
      rules,
      session,
      change.command,
      { content, diceKey },
      { retry: change.wantsFreshDice ? 'fresh' : 'same' },
    );
  }
  let stepped = stepHead(rules.apply, session, change.step);
  while (stepped.ok && !NETWORK_KINDS[kind].restsAt(stepped.value.state, seat) && canStep(stepped.value, change.step)) {
    stepped = stepHead(rules.apply, stepped.value, change.step);
  }
  return stepped;
}

function carryOut(match: Match, seat: Seat, change: Change): Result<Match> {
  const { game } = match;
  const lapsed = requestIn(match);
  const record = lapsed
    ? withNews(
        match.record,
        `The game moved on, so ${nameIn(match.record, lapsed.by)} no longer asks to ${lapsed.what}`,
      )
    : match.record;
  const session = after(game, seat, change);
  if (!session.ok) return session;
  const areStillDue = change.type === 'play' && areSecretsDue({ ...game, session: session.value });
  const next = areStillDue || !record.secrets.seals.some(Boolean) ? record : withoutSecrets(record);
  return ok({ record: { ...next, request: null }, game: { ...game, session: session.value } });
}

/** Plays commands that both players have already agreed to: all of them, or none. */
export function playAll(match: Match, commands: readonly unknown[]): Result<Match> {
  return commands.reduce<Result<Match>>(
    (played, command) =>
      played.ok ? carryOut(played.value, match.record.seat, { type: 'play', command, wantsFreshDice: false }) : played,
    ok(match),
  );
}

/** What is asked, in words that follow "asks to". It must not give away a roll. */
function describe(game: StoredGame, seat: Seat, change: Change): Result<string> {
  const kind: GameKind = GAME_KINDS[game.kind];
  const { nodes, head } = game.session;
  const named = (events: readonly unknown[] = []): string =>
    `“${clipped(headline(kind.log(events, game.content)) || 'A choice', 200)}”`;
  if (change.type === 'play') {
    const rehearsed = rehearse(game, change.command);
    if (!rehearsed.ok) return rehearsed;
    if (kind.rules.authorityOver(game.session.state, change.command) !== 'consent')
      return ok('roll again with fresh dice');
    const asked = NETWORK_KINDS[game.kind].request?.(game.session.state, game.content, change.command);
    return ok(
      `${change.wantsFreshDice ? 'take fresh dice and ' : ''}${clipped(asked ?? 'make a change by hand', 600)}`,
    );
  }
  const moved = after(game, seat, change);
  if (!moved.ok) return moved;
  const there = moved.value.head;
  if (change.type === 'go')
    return ok(
      `go to ${clipped(kind.status(moved.value.state, game.content), 200)}, after ${named(nodes[there]?.events)}`,
    );
  const passed = lineTo(nodes, Math.max(head, there), Math.min(head, there));
  const isForeseen = change.step === 'undo' && passed.some(({ rolled }) => rolled !== null);
  return ok(
    `${change.step} ${named(passed.flatMap(({ events }) => events))}${isForeseen ? ', with its dice seen' : ''}`,
  );
}

/** Carries out an order, or puts it to the other player. A command in it has been through its schema. */
export function rule(match: Match, seat: Seat, { id, revision, change: asked }: Order): Result<Match> {
  const { record, game } = match;
  if (!record.isPlaying) return NOT_STARTED;
  if (revision !== game.session.revision) return STALE;
  let change = asked;
  if (change.type === 'play') {
    const authority = whyNotTheirs(game, seat, change.command);
    if (!authority.ok) return authority;
    if (isSecret(game, change.command)) return refuse('secret', 'That choice is made in secret');
    const isByHand = authority.value === 'consent';
    const wantsFreshDice = change.wantsFreshDice && isRetry(game, change.command);
    change = { ...change, wantsFreshDice };
    if (!isByHand && !wantsFreshDice) return carryOut(match, seat, change);
  }
  const open = requestIn(match);
  if (open && open.by !== seat) return refuse('answer-first', `First answer ${nameIn(record, open.by)}'s request`);
  const what = describe(game, seat, change);
  if (!what.ok) return what;
  const request = { id: randomUUID(), orderId: id, by: seat, what: what.value, revision, change };
  return ok({ game, record: { ...record, request } });
}

/** What the one who gave an order is told, if it has not simply been done. */
export function outcomeOf(ruled: Result<Match>, { id }: Order): Result<null> {
  if (!ruled.ok) return ruled;
  const { record } = ruled.value;
  if (record.request?.orderId !== id) return ok(null);
  return refuse(WAITING, `${nameIn(record, otherSeat(record.request.by))} has been asked to agree`);
}

export function answerRequest(match: Match, seat: Seat, id: string, agrees: boolean): Result<Match> {
  const request = requestIn(match);
  if (request?.id !== id) return refuse('no-request', 'That request no longer stands');
  const isOwn = request.by === seat;
  if (agrees && isOwn) return refuse('not-yours', 'That is for the other player to agree to');
  const verb = agrees ? 'agreed to' : isOwn ? 'no longer asks to' : 'did not agree to';
  const record = withNews({ ...match.record, request: null }, `${nameIn(match.record, seat)} ${verb} ${request.what}`);
  return agrees ? carryOut({ ...match, record }, request.by, request.change) : ok({ ...match, record });
}
