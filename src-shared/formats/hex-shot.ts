import { z } from 'zod';
import { validate, wholeNumber } from '../fields';
import { breakdownLine } from '../hex/damage/breakdown';
import { damageOf, type FactorName, type Shot } from '../hex/damage/formula';
import { valueOf } from '../hex/damage/fraction';
import { actorFields, FULL_MORALE } from '../hex/library/actor';
import { fieldsOf, hundredths, oneOf, yesOrNo } from '../hex/library/parts';
import { checkRanges, damageFields } from '../hex/library/weapon';
import { ok, type Result } from '../result';
import { DEFAULT_SETTINGS } from '../starter/hex/settings';
import { TERRAIN } from '../starter/hex/terrain';

/** Every modifier is a fraction of 1. */
export interface HexShotAnswer {
  baseDamage: number;
  distanceModifier: number;
  terrainModifier: number;
  coverModifier: number;
  armorModifier: number;
  randomModifier: number;
  finalDamage: number;
  breakdown: string;
}

const terrain = oneOf('A terrain', ['empty', 'forest', 'rock', 'blocked']).default('empty');

/** A whole weapon may be given, though these fields of it have no part in one hit's damage. */
const unread = z.unknown().optional();
const UNREAD_FIELDS = Object.fromEntries(
  ['id', 'name', 'description', 'accuracy', 'ammo', 'type', 'damageType', 'inflicts'].map((field) => [field, unread]),
);

const hexShotSchema = fieldsOf('A hex shot', {
  ruleset: z.literal('hex', { error: 'The ruleset of a hex shot is "hex"' }),
  name: unread,
  weapon: fieldsOf('A weapon', { ...damageFields, ...UNREAD_FIELDS })
    .superRefine(checkRanges)
    .nullable(),
  distance: wholeNumber('Distance', 0, 1000),
  attackerTerrain: terrain,
  defenderTerrain: terrain,
  armor: actorFields.armor,
  lineOfSight: yesOrNo('Line of sight').default(true),
  variance: hundredths('Variance', DEFAULT_SETTINGS.varianceMin / 100, DEFAULT_SETTINGS.varianceMax / 100).default(1),
});

/** One hit that is not critical, at the default balance settings. */
export function answerHexShot(value: unknown): Result<HexShotAnswer> {
  const read = validate(hexShotSchema, value);
  if (!read.ok) return read;
  const { weapon, distance, lineOfSight, armor, attackerTerrain, defenderTerrain, variance } = read.value;
  const shot: Shot = {
    weapon,
    distance,
    lineOfSight,
    terrainAccuracy: TERRAIN[attackerTerrain].accuracy,
    morale: FULL_MORALE,
    cover: TERRAIN[defenderTerrain].cover,
    armor,
    resistance: 0,
    braced: false,
  };
  const damage = damageOf(shot, { random: Math.round(variance * 100), critical: false }, DEFAULT_SETTINGS);
  const factor = (name: FactorName): number => {
    const found = damage.factors.find((candidate) => candidate.name === name);
    return found ? valueOf(found) : 0;
  };
  return ok({
    baseDamage: factor('Base'),
    distanceModifier: factor('Distance'),
    terrainModifier: factor('Terrain'),
    coverModifier: factor('Cover'),
    armorModifier: factor('Armor'),
    randomModifier: factor('Random'),
    finalDamage: damage.final,
    breakdown: breakdownLine(damage),
  });
}

/** One line. */
export function describeHexShot({ baseDamage, finalDamage, breakdown }: HexShotAnswer): string {
  return baseDamage === 0 ? `${breakdown}: ${finalDamage} damage` : breakdown;
}
