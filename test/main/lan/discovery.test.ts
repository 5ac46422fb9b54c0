import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { gameIn } from '#main/lan/discovery';
import { lanOptionsFrom } from '#main/lan/lan';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';
import { nodeConfig } from '../../../build/bundles.js';

const LOOPBACK_UP = 'ip link set lo up multicast on && ip route add 224.0.0.0/4 dev lo src 127.0.0.1 && exec "$@"';
const inNamespace = (...command: string[]) =>
  spawnSync('unshare', ['-rn', 'sh', '-c', LOOPBACK_UP, 'sh', ...command], { encoding: 'utf8', timeout: 20_000 });

test.skipIf(inNamespace('true').status !== 0)('a hosted game is found by mDNS, in a network of its own', async () => {
  const folder = makeTempFolder();
  try {
    await build(nodeConfig('test/support/lan-lookout.ts', folder, { entryFileNames: 'look.mjs' }));
    const { stdout, stderr } = inNamespace(process.execPath, join(folder, 'look.mjs'));
    expect(JSON.parse(stdout || '0'), stderr).toEqual({
      before: [],
      during: [{ address: '127.0.0.1:40913', hostName: 'Änn = host', kind: 'hex' }],
    });
  } finally {
    removeFolder(folder);
  }
});

test('an answer counts only if it is whole and sound, and for the address that it came from', () => {
  const answer = (texts, port = 5, name = 'a._halfrange._tcp.local') => ({
    answers: [{ type: 'SRV', name, data: { port, target: 'elsewhere.local' } }],
    additionals: [{ type: 'TXT', name, data: texts.map((text) => Buffer.from(text)) }],
  });
  const sound = ['host=Ann', 'kind=hex'];
  expect(gameIn(answer(sound), '127.0.0.2')).toEqual({ address: '127.0.0.2:5', hostName: 'Ann', kind: 'hex' });
  const unsound = [
    answer([]),
    answer(['host=A\nB', 'kind=hex']),
    answer(['host=Ann', 'kind=chess']),
    answer(sound, 0),
    answer(sound, 5, 'a._ipp._tcp.local'),
  ];
  expect(unsound.flatMap((each) => gameIn(each, '127.0.0.2') ?? [])).toEqual([]);
});

test('the environment narrows where a game is hosted, and keeps the tests on loopback', () => {
  expect(lanOptionsFrom({ HALFRANGE_LAN_PORT: '99999' })).toEqual({ address: '0.0.0.0', port: 40913, discovers: true });
  expect(lanOptionsFrom(process.env)).toEqual({ address: '127.0.0.1', port: 0, discovers: false });
});
