import { MAX_REQUEST_BYTES, type Endpoint } from '#shared/api/transport';
import { ok, refuse, type Result } from '#shared/result';
import { megabytes } from '../read-limited';

export const TOO_LARGE = refuse('too-large', `A request can be at most ${megabytes(MAX_REQUEST_BYTES)}.`);
const NOT_JSON = refuse('bad-request', 'A request must be JSON text.');

/** Both transports carry JSON text and come through here, so the backend sees the same values from each. */
export function parseRequest(text: unknown): Result<unknown> {
  if (typeof text !== 'string') return NOT_JSON;
  if (Buffer.byteLength(text) > MAX_REQUEST_BYTES) return TOO_LARGE;
  try {
    return ok(JSON.parse(text));
  } catch {
    return NOT_JSON;
  }
}

export function answer(endpoint: Endpoint, request: Result<unknown>): Result<unknown> | Promise<Result<unknown>> {
  return request.ok ? (endpoint.relay?.(request.value) ?? endpoint.handle(request.value)) : request;
}
