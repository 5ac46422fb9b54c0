import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMatchup } from '#shared/formats/matchup';
import { badgeOf, definitionOf, KNOWN_ABILITIES, printAbility } from '#shared/tabletop/abilities/ability';
import { parseAbilities, printAbilities } from '#shared/tabletop/abilities/parse';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { anEntry, aTarget } from '#test/support/matchups';

test.each([
  ['TWIN LINKED', 'Twin-linked'],
  ['twin‑linked', 'Twin-linked'],
  ['[Melta2]', 'Melta 2'],
  ['rapid  fire d6 + 3', 'Rapid Fire D6+3'],
  ['Anti Vehicle 3+', 'Anti-Vehicle 3+'],
  ['Anti-FLY 2', 'Anti-Fly 2+'],
  ['anti-epic hero 2+', 'Anti-Epic Hero 2+'],
  ['Anti-MONSTER/VEHICLE 4+', 'Anti-Monster/Vehicle 4+'],
  ['Conversion 18”', 'Conversion 18'],
  ['Assault; heavy.', 'Assault, Heavy'],
  ['melta d3', 'Melta D3'],
  ['BLAST 2', 'Blast 2'],
  ['[CLEAVE 1]', 'Cleave 1'],
  ['close quarters', 'Close-quarters'],
  ['Anti-non-VEHICLE 4+', 'Anti-non-Vehicle 4+'],
  ['SUSTAINED HITS D3 : INFANTRY / BEASTS', 'Sustained Hits D3: Infantry/Beasts'],
  ['Lethal Hits: non-MONSTER/VEHICLE', 'Lethal Hits: non-Monster/Vehicle'],
  ['-', ''],
])('“%s” is read as “%s”', (text, printed) => {
  expect(parseAbilities(text).map(({ id }) => id)).not.toContain('unrecognised');
  expect(printAbilities(parseAbilities(text))).toBe(printed);
});

test.each([
  'Melta',
  'Melta 0',
  'Sustained Hits',
  'Rapid Fire D8',
  'Anti-Fly 1+',
  'Cleave',
  'Blast 0',
  'Lethal Hits:',
  'Lethal Hits: 5+',
  'Heavy bolter',
])('“%s” is kept as typed and not guessed at', (text) =>
  expect(parseAbilities(text)).toEqual([{ id: 'unrecognised', text }]),
);

test('every ability has its own badge and tooltip, and reads back what it prints', () => {
  // Most can be written bare or with a number, so a new one joins this test by itself.
  const all = KNOWN_ABILITIES.map(({ id }) => {
    const name = id.replaceAll('-', ' ');
    const spelt = parseAbilities([name, `${name} 2`, `${name}-Fly 2+`]).find((ability) => ability.id === id);
    expect(spelt, id).toBeDefined();
    return spelt!;
  });
  expect(parseAbilities(all.map(printAbility))).toEqual(all);
  expect(new Set(all.map(badgeOf)).size).toBe(all.length);
  expect(new Set(all.map((ability) => definitionOf(ability).text(ability))).size).toBe(all.length);
});

const spellingsOf = (field: string) =>
  Object.keys(JSON.parse(readFileSync(corpusPath('spellings.json'), 'utf8'))[field]);

test.skipIf(!hasCorpus)("of the corpus's keywords, every core ability is understood and the rest are reported", () => {
  const core =
    /^(anti|assault|blast|conv|devast|extra|hazard|heavy|ignores|indirect|lance|lethal|melta|one|pistol|prec|psychic$|rapid|sust|torrent|twin|-?$)/i;
  for (const spelling of spellingsOf('Keywords')) {
    const read = readMatchup({ attacks: [anEntry({ abilities: [spelling] })], target: aTarget() });
    const warnings = core.test(spelling) ? [] : [{ message: expect.stringContaining(spelling) }];
    expect(read, spelling).toMatchObject({ ok: true, value: { warnings } });
  }
});

test.skipIf(!hasCorpus)("the corpus's Attacks and Damage are all read, but for the asterisk", () => {
  for (const [column, field] of [
    ['A', 'attacks'],
    ['D', 'damage'],
  ] as const) {
    const isRefused = (spelling: string) =>
      !readMatchup({ attacks: [anEntry({ [field]: spelling })], target: aTarget() }).ok;
    expect(spellingsOf(column).filter(isRefused)).toEqual(column === 'D' ? ['*'] : []);
  }
});
