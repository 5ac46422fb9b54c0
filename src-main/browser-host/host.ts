import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MAX_REQUEST_BYTES, type Endpoint } from '#shared/api/transport';
import { ok, refuse, type Result } from '#shared/result';
import { readLimitedText } from '../read-limited';
import { causeOf } from '../system-error';
import { answer, parseRequest, TOO_LARGE } from '../transport/answer';
import { pageFile, reply, SECURITY_HEADERS, type Reply } from '../transport/page-files';
import { hasToken, isFromOwnPage, LOOPBACK } from './guard';

export interface HostOptions {
  endpoint: Endpoint;
  pageFolder: string;
  /** 0 picks a free one. */
  port: number;
}

export interface BrowserHost {
  /** The page's address, with the token. */
  url: string;
  close(): Promise<void>;
}

type Site = HostOptions & { token: string };

const FOREIGN = reply(403, 'Halfrange answers only its own page, on this computer.');
const NO_TOKEN = reply(
  403,
  'This address is incomplete or out of date. Open the whole address that Halfrange printed when it last started.',
);

/** Serves the page, takes requests by POST and sends pushes as server-sent events, to this computer only. */
export async function startBrowserHost(options: HostOptions): Promise<Result<BrowserHost>> {
  const site = { ...options, token: randomBytes(24).toString('hex') };
  const server = createServer((request, response) => {
    route(site, request, response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(options.port, LOOPBACK), 'listening');
  } catch (error) {
    return refuse('port-unavailable', `Port ${options.port} cannot be used: ${causeOf(error)}.`, '--port');
  }
  const { port } = server.address() as AddressInfo;
  return ok({
    url: `http://${LOOPBACK}:${port}/?token=${site.token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  });
}

async function route(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isFromOwnPage(request)) return send(response, FOREIGN);
  const url = new URL(request.url ?? '/', `http://${LOOPBACK}`);
  // Scripts, styles and fonts hold nothing of the player's, and the browser asks for them without the token.
  const isAsset = url.pathname.startsWith('/assets/');
  if (!isAsset && !hasToken(url, site.token)) return send(response, NO_TOKEN);

  const method = url.pathname === '/api/request' ? 'POST' : 'GET';
  if (request.method !== method) return send(response.setHeader('Allow', method), reply(405, `Use ${method}.`));
  if (url.pathname === '/api/request') return send(response, await answerPost(site.endpoint, request));
  if (url.pathname === '/api/pushes') return streamPushes(site.endpoint, response);
  send(response, await pageFile(site.pageFolder, url.pathname));
}

/** On its own, so that the text of a large request is let go before it is worked on. */
async function receive(request: IncomingMessage): Promise<Result<unknown> | undefined> {
  const text = await readLimitedText(request, MAX_REQUEST_BYTES);
  return text === undefined ? undefined : parseRequest(text);
}

async function answerPost(endpoint: Endpoint, request: IncomingMessage): Promise<Reply> {
  const message = await receive(request);
  if (message) return reply(200, JSON.stringify(await answer(endpoint, message)), 'application/json');
  // A browser reads no reply until it has sent everything, so the rest is taken and dropped.
  request.resume();
  return reply(413, JSON.stringify(TOO_LARGE), 'application/json');
}

function streamPushes(endpoint: Endpoint, response: ServerResponse): void {
  const unsubscribe = endpoint.subscribe((push) => response.write(`data: ${JSON.stringify(push)}\n\n`));
  response.on('close', unsubscribe);
  response.writeHead(200, { ...SECURITY_HEADERS, 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, headers).end(body);
}
