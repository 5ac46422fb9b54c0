// Run at each release: node build/run.js test/write-fixture.ts [FOLDER]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../build/paths.js';
import { RELEASES_FOLDER, writeReleaseFixture } from './support/release-fixture';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const folder = process.argv[2] ?? join(RELEASES_FOLDER, version);
if (existsSync(folder)) {
  console.error(`${folder} exists. A release's fixture is never rewritten: raise the version, or remove the folder.`);
  process.exitCode = 1;
} else {
  writeReleaseFixture(folder);
  console.log(`Wrote ${folder}`);
}
