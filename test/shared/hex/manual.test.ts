import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bestWeapon } from '#shared/hex/balance/niches';
import { breakdownLine, factorText } from '#shared/hex/damage/breakdown';
import { damageOf } from '#shared/hex/damage/formula';
import { openShot } from '#shared/hex/damage/spread';
import { HEX_STARTER } from '#shared/starter/hex/library';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { signed } from '#shared/text';

const manual = ['hex-skirmish', 'hex-balance']
  .map((page) => readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8'))
  .join('\n');
const { weapons, terrains } = HEX_STARTER;
const named = <Item extends { name: string }>(items: readonly Item[], name?: string) =>
  items.find((item) => item.name === name)!;

/** The rows of the first table under a heading. */
function tableUnder(heading: string) {
  const table = /^(\|.*\n)+/m.exec(manual.split(`# ${heading}\n`)[1]!)![0];
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

test("the manual's worked examples are the engine's", () => {
  const rows = tableUnder('Worked examples');
  const damages = rows.map(([weapon, distance, from, into, armor, random]) => {
    const shot = {
      ...openShot(named(weapons, weapon), Number(distance)),
      terrainAccuracy: named(terrains, from).accuracy,
      cover: named(terrains, into).cover,
      armor: Number(armor),
    };
    return damageOf(shot, { random: parseInt(random!), critical: false }, DEFAULT_SETTINGS);
  });
  expect(rows.map((row) => row.slice(-2))).toEqual(
    damages.map(({ reason, factors, final }) => [reason ?? factors.map(factorText).join(' × '), `${final}`]),
  );
  expect(manual).toContain(breakdownLine(damages[4]!));
});

test("the manual's weapons and terrain are the starter set's", () => {
  expect(tableUnder('Weapons')).toEqual(
    weapons.map(({ name, minRange, maxRange, optimalRange, baseDamage, accuracy, penetration, ammo, ...rest }) => [
      ...[name, `${minRange}-${maxRange}`, optimalRange, baseDamage, accuracy, penetration, ammo ?? ''].map(String),
      rest.damageType,
      rest.inflicts ? `${rest.inflicts.kind} ${rest.inflicts.turns}` : '',
    ]),
  );
  expect(tableUnder('Terrain')).toEqual(
    terrains.map(({ name, cover, accuracy, movementCost, blocksSight, highGround }) => [
      ...[name, cover, signed(accuracy), movementCost ?? 'impassable'].map(String),
      ...[blocksSight, highGround].map((flag) => (flag ? 'yes' : 'no')),
    ]),
  );
});

test("the manual's best weapons are the lab's", () => {
  const rows = tableUnder('The starter balance');
  expect(rows).toHaveLength(3);
  for (const [target, ...names] of rows) {
    const [armor = 0, cover = 0] = target!.match(/\d+/g)!.map(Number);
    const bestAt = (distance: number) => bestWeapon(weapons, { distance, armor, cover }, DEFAULT_SETTINGS)?.name;
    expect(names).toEqual(names.map((_, column) => bestAt(column + 1)));
  }
});
