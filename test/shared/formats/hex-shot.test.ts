import { expect, test } from 'vitest';
import { answerHexShot, describeHexShot } from '#shared/formats/hex-shot';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { accepted, refusalOf } from '#test/support/hex';

const shot = { ruleset: 'hex', weapon: WEAPONS.assaultRifle, distance: 5 };

test('a whole weapon may be given, and the other fields have neutral defaults', () => {
  expect(describeHexShot(accepted(answerHexShot(shot)))).toMatch(/^Base: 20 \| .* = Final: 20$/);
});

test('HEX-7: with no shot, every factor is 0', () => {
  const answer = accepted(answerHexShot({ ...shot, weapon: null }));
  expect(Object.values(answer)).toEqual([0, 0, 0, 0, 0, 0, 0, 'Attacker has no weapon']);
  expect(describeHexShot(answer)).toBe('Attacker has no weapon: 0 damage');
});

test.each([
  [{ armor: 80 }, 'armor', 'from 0 to 50'],
  [{ armour: 10 }, undefined, 'no field "armour"'],
  [{ distance: 1.5 }, 'distance', 'whole number'],
  [{ variance: 1.005 }, 'variance', 'two decimals'],
  [{ variance: 100 }, 'variance', 'from 0.85 to 1.15'],
  [{ defenderTerrain: 'constructor' }, 'defenderTerrain', 'empty, forest, rock, blocked'],
  [{ weapon: undefined }, 'weapon', 'A weapon is an object'],
  [{ weapon: { ...shot.weapon, minRange: 9 } }, 'weapon.minRange', 'from 0 to the maximum range, 8'],
])('bad shot %# is refused at its field', (changes, field, message) => {
  const refusal = refusalOf(answerHexShot({ ...shot, ...changes }));
  expect(refusal.field).toBe(field);
  expect(refusal.message).toContain(message);
});
