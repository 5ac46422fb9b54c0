import { GAME_KINDS, type GameKind } from '#shared/api/games';
import { otherSeat, type Seat } from '#shared/api/lan';
import type { Secret } from '#shared/api/lan-protocol';
import { ok, refuse, type Result } from '#shared/result';
import { sealOf } from './digests';
import type { HostRecord } from './records';
import { isSecret, playAll, whyNotTheirs, withNews, withoutSecrets, type Match } from './referee';

export function withSeal(record: HostRecord, seat: Seat, seal: string): HostRecord {
  const seals: HostRecord['secrets']['seals'] = [...record.secrets.seals];
  seals[seat] ??= seal;
  return { ...record, secrets: { ...record.secrets, seals } };
}

/** Plays both secret choices, or neither. A refusal means that the guest's is not the one that they sealed. */
export function openSecrets(match: Match, theirs: Secret): Result<Match> {
  const { record, game } = match;
  const guestSeat = otherSeat(record.seat);
  const { rules }: GameKind = GAME_KINDS[game.kind];
  const command = rules.commandSchema.parse(theirs.command);
  const isSealed = sealOf(theirs, guestSeat, record.secrets.round) === record.secrets.seals[guestSeat];
  if (!record.secret || !isSealed || !isSecret(game, command) || !whyNotTheirs(game, guestSeat, command).ok) {
    return refuse('broken-seal', 'That is not the choice that was sealed');
  }
  const played = playAll(match, [record.secret.command, command]);
  if (played.ok) return ok({ game: played.value.game, record: withoutSecrets(played.value.record, record.secret) });
  return ok({
    game,
    record: withNews(withoutSecrets(record), 'The secret choices could not both be played. Make them again'),
  });
}
