import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readArmyFile } from '#shared/formats/army-file';
import { summariseArmy, type WeaponSummary } from '#shared/formats/army-file-summary';
import { sum } from '#shared/lists';
import { sameWord } from '#shared/text';
import { corpusPath, hasCorpus } from '#test/support/corpus';

interface Expected {
  file: string;
  refuse?: string;
  edition?: number;
  points?: number;
  units?: number;
  models?: number;
  checks?: (Omit<WeaponSummary, 'name'> & { unit: string; models: number; weapon: string })[];
}

const entries: Expected[] = hasCorpus ? JSON.parse(readFileSync(corpusPath('expected.json'), 'utf8')) : [];
const rosters = entries.filter(({ file }) => file.startsWith('rosters/'));
const read = (file: string) => readArmyFile(file, readFileSync(corpusPath(file)));
const caseless = (words: string[]) => words.map((word) => word.toLowerCase()).toSorted();

function summaryOf(file: string) {
  const army = read(file);
  if (!army.ok) throw new Error(army.refusal.message);
  return summariseArmy(army.value);
}

describe.skipIf(!hasCorpus)('real rosters', () => {
  test.each(rosters.filter((entry) => !entry.refuse))('$file', (expected) => {
    const { edition, points, units } = summaryOf(expected.file);
    expect([edition, points, units.length]).toEqual([`${expected.edition}th`, expected.points ?? null, expected.units]);
    if (expected.models) expect(sum(units, (unit) => unit.models)).toBe(expected.models);
    for (const { unit, models, weapon, abilities, ...figures } of expected.checks ?? []) {
      const found = units
        .filter((candidate) => sameWord(candidate.name, unit) && candidate.models === models)
        .flatMap((candidate) => candidate.weapons)
        .map((item) => ({ ...item, name: item.name.toLowerCase(), abilities: caseless(item.abilities) }));
      expect(found).toContainEqual({ ...figures, name: weapon.toLowerCase(), abilities: caseless(abilities) });
    }
  });

  test.each(rosters.filter((entry) => entry.refuse))('$file is refused', ({ file, edition }) => {
    const message = expect.stringContaining(edition ? `the ${edition}th edition` : 'Kill Team');
    expect(read(file)).toMatchObject({ ok: false, refusal: { message } });
  });

  test.each([
    ['ultramarines-eradicators.json', 'Terminator Squad', [4, 4, 4]],
    ['ultramarines-eradicators.json', 'Eradicator Squad', [null, null]],
    ['leagues-of-votann.rosz', 'Hearthkyn Warriors', [null, 4, null]],
    ['space-wolves.json', 'Wolf Guard Headtakers', [4, null]],
    ['dark-angels-11th.json', 'Azrael', [4]],
  ])('invulnerable saves in %s: %s', (file, name, saves) => {
    const unit = summaryOf(`rosters/${file}`).units.find((candidate) => candidate.name === name);
    expect(unit?.profiles.map((line) => line.invulnerable)).toEqual(saves);
  });
});
