import { ok } from '#shared/result';

/** A backend that answers each request with itself, for testing what carries requests. */
export function echoEndpoint() {
  const listeners = new Set<(push: unknown) => void>();
  const received: unknown[] = [];
  return {
    listeners,
    received,
    handle(message: unknown) {
      received.push(message);
      return ok(message);
    },
    subscribe(listener: (push: unknown) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    push: (message: unknown) => listeners.forEach((listener) => listener(message)),
  };
}
