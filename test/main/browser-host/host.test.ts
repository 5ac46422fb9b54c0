import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startBrowserHost } from '#main/browser-host/host';
import { MAX_REQUEST_BYTES } from '#shared/api/transport';
import { echoEndpoint } from '#test/support/echo-endpoint';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder, endpoint, host, url;

beforeEach(async () => {
  folder = makeTempFolder();
  mkdirSync(join(folder, 'page', 'assets'), { recursive: true });
  writeFileSync(join(folder, 'page', 'index.html'), '<p>table</p>');
  writeFileSync(join(folder, 'page', 'assets', 'a worker.js'), 'work()');
  writeFileSync(join(folder, 'page-private.json'), '{}');
  endpoint = echoEndpoint();
  host = (await startBrowserHost({ endpoint, pageFolder: join(folder, 'page'), port: 0 })).value;
  url = new URL(host.url);
});

afterEach(async () => {
  await host.close();
  removeFolder(folder);
});

async function open(path, { body, headers } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request({ host: url.hostname, port: url.port, path, method, headers, agent: false });
  const [response] = await once(sent.end(body), 'response');
  return response;
}

async function call(path, options) {
  const response = await open(path, options);
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const post = (body, headers) => call(`/api/request${url.search}`, { body, headers });

test('the address is on loopback, with a long token that differs at each start', async () => {
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
  const other = (await startBrowserHost({ endpoint, pageFolder: folder, port: 0 })).value;
  await other.close();
  expect(new URL(other.url).search).not.toBe(url.search);
});

test('the page and its scripts come under a policy that allows nothing inline or outside', async () => {
  const [page, script] = [await call(`/${url.search}`), await call('/assets/a%20worker.js')];
  expect(page).toMatchObject({ status: 200, body: '<p>table</p>' });
  expect(script).toMatchObject({ body: 'work()', headers: { 'content-type': 'text/javascript; charset=utf-8' } });
  expect(page.headers['content-security-policy']).toContain("default-src 'self'");
  expect(page.headers['content-security-policy']).not.toMatch(/unsafe|\*/);
});

test('a request reaches the backend and its answer comes back', async () => {
  const { body } = await post('{"name":"Schmelzgewehr ½"}', { Origin: url.origin });
  expect(JSON.parse(body)).toEqual({ ok: true, value: { name: 'Schmelzgewehr ½' } });
});

test.each(['', '?token=', '?token=short', `?token=${'0'.repeat(48)}`])('"%s" is not the token', async (query) => {
  expect(await call(`/${query}`)).toMatchObject({
    status: 403,
    body: expect.stringContaining('Open the whole address'),
  });
  expect((await call(`/api/pushes${query}`)).status).toBe(403);
  expect((await call(`/api/request${query}`, { body: '{}' })).status).toBe(403);
  expect((await call(`/assets/../api/request${query}`, { body: '{}' })).status).toBe(403);
  expect(endpoint.received).toEqual([]);
});

test('another Host or Origin is refused, even with the token', async () => {
  for (const headers of [
    { Host: `other.invalid:${url.port}` },
    { Host: '127.0.0.1' },
    { Origin: 'http://other.invalid' },
    { Origin: 'http://127.0.0.1' },
    { Origin: 'null' },
  ]) {
    expect((await post('{}', headers)).status, JSON.stringify(headers)).toBe(403);
  }
  expect(endpoint.received).toEqual([]);
});

test('localhost is another name for the same page', async () => {
  const name = `localhost:${url.port}`;
  expect((await post('{}', { Host: name, Origin: `http://${name}` })).status).toBe(200);
});

test.each([
  '/assets/..%2f..%2fpage-private.json',
  '/assets/..%5c..%5cpage-private.json',
  '/assets/%',
  '/assets/%00.js',
])('%s is not a file of the page', async (path) => expect((await call(path)).status).toBe(404));

test('a GET cannot make a request', async () => {
  expect(await call(`/api/request${url.search}`)).toMatchObject({ status: 405, headers: { allow: 'POST' } });
});

test('text that is not JSON is refused before the backend', async () => {
  expect(JSON.parse((await post('{"a":')).body).refusal.code).toBe('bad-request');
  expect(endpoint.received).toEqual([]);
});

test('a request may be as large as the limit and no larger', async () => {
  expect(JSON.parse((await post('1'.padEnd(MAX_REQUEST_BYTES))).body)).toEqual({ ok: true, value: 1 });
  const { status, body } = await post('1'.padEnd(MAX_REQUEST_BYTES + 1));
  expect([status, JSON.parse(body).refusal.message]).toEqual([413, 'A request can be at most 48 MB.']);
});

test('pushes reach a listening page, which is forgotten when it leaves', async () => {
  const stream = await open(`/api/pushes${url.search}`);
  let heard = '';
  stream.on('data', (chunk) => (heard += chunk));
  endpoint.push({ line: 'one\n\ntwo' });
  await vi.waitFor(() => expect(heard).toContain('data: {"line":"one\\n\\ntwo"}\n\n'));
  stream.destroy();
  await vi.waitFor(() => expect(endpoint.listeners.size).toBe(0));
});

test('a port that is taken is refused by name', async () => {
  const second = await startBrowserHost({ endpoint, pageFolder: folder, port: Number(url.port) });
  expect(second.refusal.message).toBe(`Port ${url.port} cannot be used: another program is using it.`);
});
