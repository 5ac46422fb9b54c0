// Installs the last commit as a user would, from a tarball and from a git URL, outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { environmentOf, findNode24 } from './node-24.js';
import { root } from './paths.js';
import { findNpm, runScript } from './processes.js';
import { startServing } from './served.js';
import { needsNode20Sqlite, NODE_20_SQLITE } from './setup.js';

const isWindows = process.platform === 'win32';
const folder = mkdtempSync(join(tmpdir(), 'halfrange équipe-'));
const source = join(folder, 'source');

/** Hits on 4+, wounds on 4+ and is saved on 4+, so it kills one time in eight. */
const MATCHUP = {
  attacks: [{ range: 12, distance: 9, attacks: '1', skill: 4, strength: 4, ap: 0, damage: '1' }],
  target: { models: 1, wounds: 1, toughness: 4, save: 4 },
};
const LIST = 'Low Tide (70 points)\n\nTide Reeve (70 points)\n  • 1x Salt rifle\n';

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').ExecFileSyncOptions} [options]
 * @returns {string} Its output. It throws if the program fails.
 */
function outputOf(program, args, options) {
  return String(execFileSync(program, args, { cwd: folder, stdio: 'pipe', timeout: 300_000, ...options }));
}

/**
 * @param {string} node
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {string}
 */
function npm(node, args, { cwd = folder, env } = {}) {
  const settings = { ...environmentOf(node), HALFRANGE_DIST: undefined, npm_config_prefer_offline: 'true', ...env };
  return outputOf(node, [findNpm(node), ...args, '--no-audit', '--no-fund'], { cwd, env: settings });
}

/**
 * @param {string} prefix
 * @returns {string}
 */
function packageIn(prefix) {
  return join(prefix, isWindows ? '' : 'lib', 'node_modules', 'halfrange');
}

/**
 * @param {string} node
 * @param {string} prefix
 * @returns {Promise<void>}
 */
async function use(node, prefix) {
  const installed = packageIn(prefix);
  const held = readdirSync(installed).sort();
  assert.deepEqual(held, ['LICENSE', 'README.md', 'dist', 'node_modules', 'package.json']);
  assert.ok(existsSync(join(installed, 'dist', 'THIRD-PARTY-NOTICES.txt')), 'The notices are missing.');

  const data = join(prefix, 'mes données');
  const env = { ...environmentOf(node), HALFRANGE_DATA: data };
  // On Windows the command is a .cmd file, which only a shell can start.
  const command = isWindows ? `"${join(prefix, 'halfrange.cmd')}"` : join(prefix, 'bin', 'halfrange');
  /** @type {(line: string) => string} */
  const halfrange = (line) => outputOf(command, line.split(' '), { env, shell: isWindows });
  assert.match(halfrange('--version'), /^\d+\.\d+\.\d+/);
  assert.ok(
    Math.abs(JSON.parse(halfrange('odds matchup.json --json')).meanSlain - 1 / 8) < 1e-9,
    'The odds are wrong.',
  );
  assert.equal(JSON.parse(halfrange('roll matchup.json --trials 100 --json')).trials, 100);
  assert.match(halfrange('play --ruleset hex --games 2 --players greedy,greedy'), /greedy/i);
  assert.match(halfrange('import list.txt --save'), /Tide Reeve/);

  // With no command and no Electron, it falls back to serving.
  for (const name of ['serve', 'open']) {
    const served = await startServing(data, { command: name, node, script: join(installed, 'dist/cli/halfrange.js') });
    try {
      await visit(new URL(served.url));
    } finally {
      await served.stop();
    }
  }
}

/**
 * @param {URL} address
 * @returns {Promise<void>}
 */
async function visit(address) {
  const page = await (await fetch(address)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  assert.ok(script, 'The page has no script.');
  assert.match((await fetch(new URL(script, address))).headers.get('Content-Type') ?? '', /javascript/);
  const answer = await fetch(new URL(`/api/request${address.search}`, address), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name: 'library.load' }),
  });
  assert.match(await answer.text(), /Low Tide/, 'The page is not given the army that was imported.');
}

/** @returns {Promise<void>} */
async function checkTarball() {
  const node = process.execPath;
  const prefix = join(folder, 'from tarball');
  symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'), 'junction');
  npm(node, ['pack', '--pack-destination', folder], { cwd: source });
  unlinkSync(join(source, 'node_modules'));
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? 'no tarball';
  // The one install script compiles SQLite for Node 20. The checkout has done that already, and lends the result.
  npm(node, ['install', '--global', '--prefix', prefix, '--ignore-scripts', join(folder, tarball)]);
  const binary = join('node_modules', NODE_20_SQLITE, 'build', 'Release', 'better_sqlite3.node');
  if (needsNode20Sqlite) cpSync(join(root, binary), join(packageIn(prefix), binary));
  await use(node, prefix);
  console.log(`Installed from the tarball and used, on Node ${process.versions.node}.`);
}

/** @returns {Promise<void>} */
async function checkGitUrl() {
  const node = findNode24();
  const prefix = join(folder, 'from git');
  // As on a computer with no compiler: the optional SQLite for Node 20 fails at once, and npm goes on without it.
  const env = { npm_config_build_from_source: 'true', npm_config_nodedir: join(folder, 'no headers') };
  npm(node, ['install', '--global', '--install-links', '--prefix', prefix, `git+${pathToFileURL(source)}`], { env });
  await use(node, prefix);
  console.log('Installed from a git URL and used, on Node 24.');
}

await runScript(async () => {
  try {
    mkdirSync(source);
    outputOf('git', ['clone', '--quiet', root, source]);
    writeFileSync(join(folder, 'matchup.json'), JSON.stringify(MATCHUP));
    writeFileSync(join(folder, 'list.txt'), LIST);
    await checkTarball();
    await checkGitUrl();
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
