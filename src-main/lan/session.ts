import { WAITING, type Gesture, type LanSession } from '#shared/api/lan';
import type { GameUpdate } from '#shared/api/games';
import type { Change } from '#shared/api/lan-protocol';
import { refuse, type Result } from '#shared/result';

/** A network game, as this computer's pages act on it. Hosts and guests differ only behind this. */
export interface NetworkSession {
  status(): LanSession;
  /** `revision` is this computer's own. A command has been through its schema. */
  change(revision: number, change: Change): Result<GameUpdate> | Promise<Result<GameUpdate>>;
  /** Holds a command back until the other side has made theirs. */
  keepSecret(command: unknown): Result<null>;
  bring(armyId: string): Result<null>;
  swapSeats(): Result<null>;
  freeSeat(): Result<null>;
  ready(terms: string, isReady: boolean): Result<null>;
  consent(id: string, agrees: boolean): Result<null>;
  say(text: string): Result<null>;
  gesture(gesture: Gesture): void;
  /** Unless it is `forGood`, the other end waits for this one to come back. */
  close(forGood: boolean): void;
}

export const SEALED_ALREADY = refuse(WAITING, 'Your choices are sealed already, and wait for the other player’s');
