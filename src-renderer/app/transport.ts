import type { ConnectionPush, Transport } from '#shared/api/transport';
import { refuse, type Result } from '#shared/result';

declare global {
  interface Window {
    /** Set by the desktop app's preload script. */
    halfrange?: Transport;
  }
}

const STOPPED = 'Halfrange has stopped. Start it again and open the address it prints. Your work so far is saved.';
const RESTARTED = 'Halfrange was restarted, so this tab is out of date. Open the new address that it printed.';

/** The way to the backend: the desktop app's bridge if there is one, and otherwise the host that served the page. */
export function connect(): Transport {
  return window.halfrange ?? overHttp(new URLSearchParams(location.search).get('token') ?? '');
}

function overHttp(token: string): Transport {
  const query = new URLSearchParams({ token });
  let lastRequest: Promise<unknown> | undefined;
  return {
    request(message) {
      // One at a time, so that requests arrive in the order they were made, as they do in the desktop app.
      const body = JSON.stringify(message);
      const send = (): Promise<Result<unknown>> => post(`/api/request?${query}`, body);
      const answered = lastRequest?.then(send) ?? send();
      lastRequest = answered;
      return answered;
    },
    onPush: (listener) => listen(`/api/pushes?${query}`, listener),
  };
}

async function post(url: string, body: string): Promise<Result<unknown>> {
  try {
    const response = await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
    if (response.status === 403) return refuse('unreachable', RESTARTED);
    return (await response.json()) as Result<unknown>;
  } catch {
    return refuse('unreachable', STOPPED);
  }
}

function listen(url: string, listener: (push: unknown) => void): () => void {
  const source = new EventSource(url);
  let problem: string | null = null;
  function report(latest: string | null): void {
    if (latest === problem) return;
    problem = latest;
    listener({ type: 'connection', problem } satisfies ConnectionPush);
  }
  source.onmessage = (event) => listener(JSON.parse(event.data));
  source.onopen = () => report(null);
  // The browser retries while nothing answers, and gives up once a new host turns the old token down.
  source.onerror = () => report(source.readyState === EventSource.CLOSED ? RESTARTED : STOPPED);
  return () => source.close();
}
