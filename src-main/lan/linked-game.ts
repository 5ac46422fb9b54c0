import { GAME_KINDS, type GameKind, type GameUpdate } from '#shared/api/games';
import { WAITING } from '#shared/api/lan';
import type { Change } from '#shared/api/lan-protocol';
import { REQUEST_SCHEMAS, type ParamsOf } from '#shared/api/requests';
import { validate } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import type { StoredGame } from '../store/game-store';
import { loadGame, type Home } from './home';
import { isSecret, NOT_STARTED, rehearse, whyNotTheirs } from './referee';
import type { NetworkSession } from './session';

export const GAME_CHANGES = ['game.play', 'game.step', 'game.go'] as const;
export type ChangeName = (typeof GAME_CHANGES)[number];

function readChange(name: ChangeName, params: unknown, game: StoredGame): Result<{ revision: number; change: Change }> {
  const asked = validate<ParamsOf<ChangeName>>(REQUEST_SCHEMAS[name], params);
  if (!asked.ok) return asked;
  const { revision } = asked.value;
  if ('step' in asked.value) return ok({ revision, change: { type: 'step', step: asked.value.step } });
  if ('node' in asked.value) return ok({ revision, change: { type: 'go', node: asked.value.node } });
  const { dice } = asked.value;
  if (dice?.faces?.length) return refuse('real-dice', 'In a network game the host rolls all dice');
  const { rules }: GameKind = GAME_KINDS[game.kind];
  const command = validate(rules.commandSchema, asked.value.command);
  if (!command.ok) return command;
  return ok({ revision, change: { type: 'play', command: command.value, wantsFreshDice: dice?.retry === 'fresh' } });
}

/** Answers a page's usual request to change a game, where that game is being played over the network. */
export function changeLinkedGame(
  home: Home,
  session: NetworkSession,
  gameId: string,
  name: ChangeName,
  params: unknown,
): Result<GameUpdate> | Promise<Result<GameUpdate>> {
  const game = loadGame(home, gameId);
  if (!game.ok) return game;
  const read = readChange(name, params, game.value);
  if (!read.ok) return read;
  const { revision, change } = read.value;
  const { seat, room } = session.status();
  if (room?.lobby) return NOT_STARTED;
  if (change.type !== 'play' || seat === null || !isSecret(game.value, change.command)) {
    return session.change(revision, change);
  }
  // Judged here, since the other computer must not see it yet.
  for (const check of [whyNotTheirs(game.value, seat, change.command), rehearse(game.value, change.command)]) {
    if (!check.ok) return check;
  }
  const kept = session.keepSecret(change.command);
  return kept.ok ? refuse(WAITING, 'Your choices are sealed. Both are shown once both are made') : kept;
}
