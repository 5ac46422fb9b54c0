import { hexDistance, type Hex } from '../../geometry/hex';
import { sum } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { breakdownLine } from '../damage/breakdown';
import { damageOf, EVEN_LUCK, isInRange } from '../damage/formula';
import { damageSpread, waterfall, type DamageChance, type WaterfallStep } from '../damage/spread';
import { isOnGrid } from '../library/map';
import type { Status } from '../library/weapon';
import { boardOf } from './board';
import { profileOf, type HexContent } from './content';
import { planShot, shotOver, type HitChance } from './shot';
import { enemiesOf, type ActorState, type HexState } from './state';

export interface ShotPreview {
  distance: number;
  toHit: HitChance;
  /** These three describe a plain hit: random at 100% and no critical. */
  waterfall: WaterfallStep[];
  damage: number;
  breakdown: string;
  /** Of a hit, with criticals, from least to most. Its chances add up to 1. */
  spread: DamageChance[];
  /** These two count misses. The mean counts damage beyond the target's health, too. */
  meanDamage: number;
  killChance: number;
  inflicts: Status | null;
}

/** What an attack would do, from where the attacker stands or from a hex that it is held over. */
export function previewShot(
  content: HexContent,
  attacker: ActorState,
  defender: ActorState,
  from: Hex = attacker.at,
): Result<ShotPreview> {
  if (!isOnGrid(content.map, from)) return refuse('off-map', 'That hex is off the map');
  const plan = planShot(content, attacker, defender, from);
  if (!plan.ok) return plan;
  const { weapon, shot, toHit } = plan.value;
  const plain = damageOf(shot, EVEN_LUCK, content.settings);
  const spread = damageSpread(shot, content.settings);
  const hits = toHit.chance / 100;
  return ok({
    distance: shot.distance,
    toHit,
    waterfall: waterfall(plain),
    damage: plain.final,
    breakdown: breakdownLine(plain),
    spread,
    meanDamage: hits * sum(spread, ({ damage, chance }) => damage * chance),
    killChance: hits * sum(spread, ({ damage, chance }) => (damage >= defender.health ? chance : 0)),
    inflicts: weapon.inflicts,
  });
}

/**
 * A plain hit's damage from a hex to each hex, in the order of the map's cells: against the enemy that stands
 * there, or else an actor of default figures. Null where there is no shot, or where nobody can stand.
 */
export function damageField(
  state: HexState,
  content: HexContent,
  attacker: ActorState,
  from: Hex = attacker.at,
): (number | null)[] {
  const { cells, cellAt, canSee } = boardOf(content.map);
  const { weapon } = profileOf(content, attacker.id);
  if (!weapon || !isOnGrid(content.map, from)) return cells.map(() => null);
  const origin = cellAt(from);
  const enemies = new Map(enemiesOf(state, attacker).map((enemy) => [cellAt(enemy.at), enemy]));
  return cells.map((cell) => {
    const distance = hexDistance(from, cell.hex);
    if (cell.cost === Infinity || !isInRange(weapon, distance) || !canSee(from, cell.hex)) return null;
    const ground = { from: origin.terrain, to: cell.terrain, distance, lineOfSight: true };
    return damageOf(shotOver(content, attacker, enemies.get(cell) ?? null, ground), EVEN_LUCK, content.settings).final;
  });
}
