import { MAX_REQUEST_BYTES, type Endpoint } from '#shared/api/transport';
import { refuse, type Result } from '#shared/result';
import { megabytes } from '../read-limited';

export const TOO_LARGE = refuse('too-large', `A request can be at most ${megabytes(MAX_REQUEST_BYTES)}.`);
const NOT_JSON = refuse('bad-request', 'A request must be JSON text.');

/** Both transports carry JSON text and come through here, so the backend sees the same values from each. */
export function answer(endpoint: Endpoint, text: unknown): Result<unknown> | Promise<Result<unknown>> {
  if (typeof text !== 'string') return NOT_JSON;
  if (Buffer.byteLength(text) > MAX_REQUEST_BYTES) return TOO_LARGE;
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch {
    return NOT_JSON;
  }
  return endpoint.relay?.(message) ?? endpoint.handle(message);
}
