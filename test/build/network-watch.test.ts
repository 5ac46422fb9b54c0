import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { isNearby, OUTSIDE_REQUEST } from '../support/network-watch.js';

test('this computer and local discovery are nearby, and nothing else is', () => {
  const nearby = ['localhost', '127.0.0.1', '::1', '224.0.0.251', '255.255.255.255'];
  const outside = ['example.invalid', 'localhost.invalid', '203.0.113.7', '2001:db8::1', '224.0.1.1'];
  expect([...nearby, ...outside].filter(isNearby)).toEqual(nearby);
});

// The watch is told to bar the test's own server, so a watch that failed would reach nothing else.
const ATTEMPTS = `
  import { createSocket } from 'node:dgram';
  import { lookup } from 'node:dns/promises';
  import { once } from 'node:events';
  import { createServer, get } from 'node:http';
  import { connect } from 'node:net';
  import { watchNetwork } from ${JSON.stringify(new URL('../support/network-watch.js', import.meta.url).href)};
  const host = '127.0.0.1';
  const server = createServer((_, response) => response.end()).listen(0, host);
  const socket = createSocket('udp4').bind(0, host);
  await Promise.all([once(server, 'listening'), once(socket, 'listening')]);
  const { port } = server.address();
  const ways = {
    fetch: () => fetch('http://' + host + ':' + port),
    http: () => once(get({ host, port }), 'response'),
    tcp: () => connect(port, host),
    udp: () => socket.send('hello', socket.address().port, host),
    dns: () => lookup(host),
  };
  let way;
  watchNetwork((asked) => asked !== host, (line) => console.log(way, line));
  for (way in ways) await Promise.resolve().then(ways[way]).catch(() => {});
  process.exit();
`;

test('each way onto the network is reported', () => {
  const output = execFileSync(process.execPath, ['--input-type=module'], { input: ATTEMPTS, encoding: 'utf8' });
  expect(output.trim().split('\n')).toEqual(
    ['fetch', 'http', 'tcp', 'udp', 'dns'].map((way) => `${way} ${OUTSIDE_REQUEST} 127.0.0.1`),
  );
});
