import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_PASTED_CHARACTERS, readWeaponRows, readWeaponText, unseenWeapons } from '#shared/formats/weapon-rows';
import { unwrap } from '#shared/result';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { weaponText } from '#shared/tabletop/army/weapon-text';

function read(text: string) {
  let last = 0;
  return unwrap(readWeaponRows(text, () => `id-${++last}`));
}
const printed = (text: string) => read(text).weapons.map((weapon) => Object.values(weaponText(weapon)).join('|'));
const MELTAGUN = 'Meltagun|12"|1|3+|9|-4|D6|Melta 2';

describe('one weapon, however it is written', () => {
  test.each([
    'Meltagun [MELTA 2] 12" 1 3+ 9 -4 D6',
    'Meltagun 12 1 3 9 −4 d6 Melta 2',
    'Meltagun [melta 2] 12 ” 1 3 + 9 –4 D6',
    'Meltagun\u00a0[MELTA 2]\u00a012″ 1 3+ 9 ‑4 D6',
    'Meltagun\n[MELTA 2]\n12" 1 3+ 9 -4 D6',
    'RANGED WEAPONS RANGE A BS S AP D\nMeltagun [MELTA 2] 12" 1 3+ 9 -4 D6',
    'Meltagun\t12"\t1\t3+\t9\t-4\tD6\tMelta 2\r\n',
    'Meltagun [MELTA 2]\t12"\t1\t3+\t9\t-4\tD6',
    '\tMeltagun\tMelta 2\t12 in\t1\t3\t9.0\t-4\tD6\t\t',
    'Meltagun,"12""",1,3+,9,\'-4,D6,Melta 2',
    '\uFEFFMy weapons;;;\n;;;\nName;Range;A;BS;S;AP;D;Keywords\n\nMeltagun;12,0;1;3+;9;-4;D6;Melta 2',
    'Damage,AP,Strength,WS,BS,Attacks,Range (in),Abilities,Weapon\nD6,-4,9,-,3+,1,12,Melta 2,Meltagun',
    '| Name | Range | A | BS | S | AP | D |\n|---|---|---|---|---|---|---|\n| Meltagun [Melta 2] | 12" | 1 | 3+ | 9 | -4 | D6 |',
    'Meltagun\t１２\t１\t３＋\t９\t－４\tＤ６\tMelta 2',
  ])('%j', (text) => {
    expect(printed(text)).toEqual([MELTAGUN]);
    expect(read(text).problems).toEqual([]);
  });
});

test('names keep their figures, accents and scripts, and dice their spaces', () => {
  expect(printed('Épée Mk 2 Melee 2D6 + 1 N/A 4 - d6 + 2\n火炎 [TORRENT, ASSAULT] 7,5" D6 - 4 0 1')).toEqual([
    'Épée Mk 2|Melee|2D6+1|N/A|4|0|D6+2|',
    '火炎|7.5"|D6|N/A|4|0|1|Torrent, Assault',
  ]);
});

test('a quoted cell may hold the separator, and unquoted abilities may spill', () => {
  expect(printed('Name,Range,A,BS,S,AP,D,Abilities\n"Gun, long", 24, 2, 4+, 4, 0, 1, Heavy, Assault')).toEqual([
    'Gun, long|24"|2|4+|4|0|1|Heavy, Assault',
  ]);
});

test('a row that cannot be read is named with its cause, and the others are kept', () => {
  const rows = [
    'Good\t12\t1\t3+\t4\t0\t1',
    '',
    'Bad\t12\t1\t3+\t4\t0\tD7+',
    'Far\t-6\t1\t3+\t4\t0\t1',
    'Gap\t12\t\t3+\t4\t0\t1',
  ];
  const { weapons, problems } = read(rows.join('\n'));
  expect(weapons.map(({ name }) => name)).toEqual(['Good']);
  expect(problems).toEqual([
    'Row 3: Damage of Bad: There is no D7: dice are D3 or D6',
    'Row 4: Range of Far: Range is from 1 to 1000 inches, or Melee',
    'Row 5: Attacks of Gap: This needs a number or dice, such as 2 or D6',
  ]);
  expect(read('Short 12" 1 3+ 9 D6').problems[0]).toContain('needs six figures');
  expect(read(`${'x'.repeat(10_000)} 12" 1 3+ 9 -4 D6`).problems).toEqual(['Row 1: it is longer than 5000 characters']);
});

test('titles and unknown columns are reported, and a missing column is refused', () => {
  expect(read('Armoury\nName,Range,A,BS,S,AP,D,Cost\nGun,12,1,3,4,0,1,5').skipped).toEqual([
    'row 1, “Armoury”',
    'the column “Cost”',
  ]);
  expect(readWeaponRows('Name,Range,A,BS,S,D\nGun,12,1,3,4,1', () => 'id')).toMatchObject({
    refusal: { message: 'Row 1: no column is headed AP' },
  });
});

test('neighbouring profiles of one weapon are tied, but not its ranged and melee sides', () => {
  const lines = ['➤ Gun – wide 12" 1 3+ 4 0 1', '➤ Gun – tight 24" 1 3+ 6 0 1', 'Gun – butt Melee 1 3+ 4 0 1'];
  expect(read(lines.join('\n')).weapons.map(({ name, family }) => [name, family])).toEqual([
    ['Gun – wide', 'id-1'],
    ['Gun – tight', 'id-1'],
    ['Gun – butt', undefined],
  ]);
});

test('pasting twice adds nothing, but a namesake with other figures is new', () => {
  const { weapons } = read('Gun 12" 1 3+ 4 0 1\nGun 12" 1 3+ 4 0 1\nGun 18" 1 3+ 4 0 1');
  expect(unseenWeapons(weapons, []).map(({ range }) => range)).toEqual([12, 18]);
  expect(unseenWeapons(weapons, weapons)).toEqual([]);
});

test('too much text, too many rows and a file that is not text are refused', () => {
  expect(readWeaponRows('x'.repeat(MAX_PASTED_CHARACTERS + 1), () => 'id').ok).toBe(false);
  expect(readWeaponRows('Gun 12" 1 3+ 4 0 1\n'.repeat(6000), () => 'id').ok).toBe(false);
  expect(readWeaponText(Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0)).ok).toBe(false);
});

test('any starter weapons, printed with any separator, read back as they were', () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray(STARTER_WEAPONS, { minLength: 1, maxLength: 6 }),
      fc.constantFrom('\t', ';', ','),
      (weapons, separator) => {
        const rows = weapons.map((weapon) => Object.values(weaponText(weapon)));
        const text = rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator)).join('\n');
        expect(printed(text)).toEqual(rows.map((row) => row.join('|')));
      },
    ),
    { seed: 5, numRuns: 50 },
  );
});
