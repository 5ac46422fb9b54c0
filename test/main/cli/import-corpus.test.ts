import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readArmySource } from '#shared/formats/any-import';
import { draftOf } from '#shared/formats/any-import-draft';
import type { ArmySummary } from '#shared/formats/army-file-summary';
import { readCommunityLibrary } from '#shared/formats/community-library';
import { recallFrom, shelve, type Shelf } from '#shared/formats/list-text/shelf';
import { sum } from '#shared/lists';
import { unwrap } from '#shared/result';
import { runCli } from '#test/support/cli';
import { corpusPath, hasCorpus } from '#test/support/corpus';

type Check = { unit: string; models?: number; weapon: string; abilities?: string[] };
type Entry = {
  file: string;
  refuse?: string;
  edition?: number;
  points?: number;
  units?: number;
  models?: number;
  checks?: Check[];
};

const entries: Entry[] = hasCorpus ? JSON.parse(readFileSync(corpusPath('expected.json'), 'utf8')) : [];
const fileOf = (name: string) => ({ name, bytes: readFileSync(corpusPath(name)) });
const plain = (names: readonly string[]) => names.map((name) => name.toLowerCase()).toSorted();

describe.skipIf(!hasCorpus)('real files', () => {
  test.each(entries)('$file is as expected through the command', ({ file, refuse, edition, checks = [], ...facts }) => {
    const { status, stdout, stderr } = runCli(['import', corpusPath(file), '--json']);
    if (refuse) {
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toContain(edition ? `${edition}th edition` : 'Kill Team');
      return;
    }
    const army: ArmySummary = JSON.parse(stdout);
    expect(army.edition).toBe(`${edition}th`);
    expect({
      points: army.points,
      units: army.units.length,
      models: sum(army.units, ({ models }) => models),
    }).toMatchObject(facts);
    for (const { unit, weapon, abilities, ...figures } of checks) {
      const found = army.units.flatMap(({ name, models, weapons }) =>
        weapons.map((own) => ({
          ...own,
          models,
          names: plain([name, own.name]),
          abilities: plain(own.abilities ?? []),
        })),
      );
      const wanted = { ...figures, names: plain([unit, weapon]), ...(abilities && { abilities: plain(abilities) }) };
      expect(found).toContainEqual(expect.objectContaining(wanted));
    }
  });

  let shelf: Shelf | undefined;
  test.each([
    'necrons-wtc-compact',
    'orks-new-recruit-gw',
    'black-templars-app',
    'blood-angels-app',
    'blood-angels-wtc-compact',
    'dark-angels-app',
  ])('with BSData, all that %s lists is found', { timeout: 120_000 }, (name) => {
    shelf ??= shelve(unwrap(readCommunityLibrary([fileOf('bsdata/wh40k-10e-sample.zip')])));
    const { units } = draftOf(unwrap(readArmySource(fileOf(`lists/${name}.txt`))), shelf, recallFrom([]));
    const models = units.flatMap(({ unit }) => unit.models);
    expect(models.filter(({ stats, weapons }) => !stats || weapons.length === 0)).toEqual([]);
    const open = units.flatMap(({ notes, doubts }) => [...notes, ...doubts.map(({ text }) => text)]);
    expect(open.filter((text) => !/is read as|shared out/.test(text))).toEqual([]);
  });
});
