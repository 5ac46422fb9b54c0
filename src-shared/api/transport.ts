import type { Result } from '#shared/result';

/** The largest request a transport accepts. It holds an imported file, with room for JSON's escapes. */
export const MAX_REQUEST_BYTES = 48 * 1024 * 1024;

/** The backend as a transport sees it. It validates every message itself and never throws. */
export interface Endpoint {
  handle(message: unknown): Result<unknown>;
  /** Takes the requests that may have to wait for another computer, and gives null for the rest. It comes first. */
  relay?(message: unknown): Promise<Result<unknown>> | null;
  subscribe(listener: (push: unknown) => void): () => void;
}

/** The page's end of a transport. A lost connection is a refusal with the code `unreachable`, never a rejection. */
export interface Transport {
  request(message: unknown): Promise<Result<unknown>>;
  onPush(listener: (push: unknown) => void): () => void;
}

/** A push from the browser's transport itself: what to tell the player, or `null` once the backend is back. */
export type ConnectionPush = { type: 'connection'; problem: string | null };
