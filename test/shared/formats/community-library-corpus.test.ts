import { describe, expect, test } from 'vitest';
import { kindsIn, libraryFrom } from '#test/support/community-files';
import { corpusFiles, hasCorpus } from '#test/support/corpus';

describe.skipIf(!hasCorpus)('real community data', () => {
  test('BSData', { timeout: 120_000 }, () => {
    const library = libraryFrom(corpusFiles('bsdata'));
    const sheet = (name: string) => library.datasheets.find((candidate) => candidate.name === name);
    expect([library.datasheets.length, library.skipped.length]).toEqual([545, 5]);
    expect(sheet('Necron Warriors')?.sizes).toEqual([
      { models: 10, points: 90 },
      { models: 20, points: 200 },
    ]);
    expect(sheet('Gretchin')?.models.map(({ min, max }) => [min, max])).toEqual([
      [10, 20],
      [1, 2],
    ]);
    expect(kindsIn(library, 'Deff Dread')[0]).toContain('2 Big shoota, 2 Dread klaw');
    expect(sheet('Technomancer')?.core.loneOperative).toBeUndefined();
    const unarmed = library.datasheets.filter(({ models }) =>
      models.some((kind) => kind.weapons.length === 0 && kind.options.length > 0),
    );
    expect(unarmed.filter(({ keywords }) => !keywords.includes('Fortification'))).toEqual([]);
  });

  test('Wahapedia', { timeout: 60_000 }, () => {
    const { datasheets, skipped } = libraryFrom(corpusFiles('wahapedia'));
    expect([datasheets.length, skipped]).toEqual([147, []]);
    expect(datasheets.find(({ name }) => name === 'Ghazghkull Thraka')?.models).toMatchObject([
      { base: { diameter: 80 }, stats: { invulnerable: 4 } },
      { base: { diameter: 25 }, stats: { invulnerable: 2 } },
    ]);
  });
});
