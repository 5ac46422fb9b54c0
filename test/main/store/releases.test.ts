import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '#main/backend/backend';
import { DATABASE_FILE } from '#main/store/database';
import { readLibraryFile } from '#shared/api/exchange';
import { unwrap } from '#shared/result';
import { ask } from '#test/support/backend';
import { gamesOf, RELEASES_FOLDER, writeReleaseFixture } from '#test/support/release-fixture';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

function tempFolder() {
  const folder = makeTempFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A later release may add fields, kinds and starters. All that was recorded must still be there. */
function expectRecordedContents(fixture) {
  const recorded = JSON.parse(readFileSync(join(fixture, 'contents.json'), 'utf8'));
  const data = tempFolder();
  copyFileSync(join(fixture, DATABASE_FILE), join(data, DATABASE_FILE));
  const backend = unwrap(openBackend(data));
  onTestFinished(() => backend.close());
  const { library, problems } = ask(backend, 'library.load');
  const among = (items, known) => items.filter((item) => known.some(({ id }) => id === item.id));
  expect([problems, ask(backend, 'data.status').recovery]).toEqual([[], null]);
  expect(library.weapons.map(({ id }) => id)).not.toContain('deleted');
  for (const [kind, items] of Object.entries(recorded.library))
    expect(among(library[kind], items)).toMatchObject(items);
  expect(among(gamesOf(backend), recorded.games)).toMatchObject(recorded.games);
  expect(ask(backend, 'settings.load')).toMatchObject(recorded.settings);
  for (const [name, items] of Object.entries(recorded.exports)) {
    expect(unwrap(readLibraryFile(readFileSync(join(fixture, name)), name))).toMatchObject(items);
  }
  for (const [fileName, id] of Object.entries(recorded.gameFiles ?? {})) {
    const copy = ask(backend, 'game.import', { fileName, text: readFileSync(join(fixture, fileName), 'utf8') });
    const { name, content, start, events, state } = recorded.games.find((game) => game.id === id);
    expect(ask(backend, 'game.open', { id: copy.id })).toMatchObject({ name, content, start, events, state });
  }
  return recorded;
}

test('a fixture written today opens with its recorded contents', () => {
  const fixture = tempFolder();
  writeReleaseFixture(fixture);
  const { games } = expectRecordedContents(fixture);
  expect(games.map(({ events }) => events.length > 0)).toEqual([true, true, true, true, true]);
});

const entries = existsSync(RELEASES_FOLDER) ? readdirSync(RELEASES_FOLDER, { withFileTypes: true }) : [];
for (const { name } of entries.filter((entry) => entry.isDirectory())) {
  test(`the data of release ${name} opens with its recorded contents`, () => {
    expectRecordedContents(join(RELEASES_FOLDER, name));
  });
}
