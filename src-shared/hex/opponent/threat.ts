import { hexDistance } from '../../geometry/hex';
import { isInRange } from '../damage/formula';
import { MAX_MAP_TERRAINS } from '../library/map';
import type { Weapon } from '../library/weapon';
import { boardOf, type Cell } from '../rules/board';
import { profileOf, type HexContent } from '../rules/content';
import { standingRoutes, type Route } from '../rules/movement';
import { aimOf } from '../rules/shot';
import { MOVEMENT_POINTS, type ActorState, type HexState } from '../rules/state';
import { appraise } from './appraise';

/** Roughly the damage that an actor deals in a turn at its best range. */
export function firepower(content: HexContent, actor: ActorState): number {
  const { weapon, accuracy } = profileOf(content, actor.id);
  if (!weapon) return 0;
  const burning = weapon.inflicts?.kind === 'burning' ? content.settings.burningDamage : 0;
  const firing = weapon.ammo === null ? 1 : weapon.ammo / (weapon.ammo + 1);
  return (weapon.baseDamage + burning) * Math.min(1, aimOf(weapon.accuracy, accuracy) / 100) * firing;
}

/** What the turns of a status that a hit would add are worth, in points of damage. */
function statusWorth(content: HexContent, { inflicts }: Weapon, defender: ActorState): number {
  if (!inflicts) return 0;
  const has = defender.statuses.find((status) => status.kind === inflicts.kind)?.turns ?? 0;
  const { burningDamage, suppressionPenalty, slowPenalty } = content.settings;
  const suppressed = (firepower(content, defender) * suppressionPenalty) / 100;
  return Math.max(0, inflicts.turns - has) * { burning: burningDamage, suppressed, slowed: slowPenalty }[inflicts.kind];
}

/** The health that a shot is expected to take, status included, given a clear line. Equal shots are worked out once. */
export function shotWorth(
  content: HexContent,
  attacker: ActorState,
  defender: ActorState,
): (from: Cell, to: Cell, distance: number) => number {
  const { weapon } = profileOf(content, attacker.id);
  const status = weapon ? statusWorth(content, weapon, defender) : 0;
  const known = new Map<number, number>();
  return (from, to, distance) => {
    const key = (distance * MAX_MAP_TERRAINS + from.kind) * MAX_MAP_TERRAINS + to.kind;
    let worth = known.get(key);
    if (worth === undefined) {
      const ground = { from: from.terrain, to: to.terrain, distance, lineOfSight: true };
      const { hits, damage } = appraise(content, attacker, defender, ground);
      known.set(key, (worth = hits * Math.min(defender.health, damage + status)));
    }
    return worth;
  };
}

/** The most that an enemy can expect to do to an actor on a cell, after moving in its next turn. */
export function threatFrom(
  state: HexState,
  content: HexContent,
  enemy: ActorState,
  actor: ActorState,
): (cell: Cell) => number {
  const { weapon } = profileOf(content, enemy.id);
  if (!weapon || enemy.ammo === 0) return () => 0;
  const { canSee } = boardOf(content.map);
  const worth = shotWorth(content, enemy, actor);
  let stands: Route[] | undefined;
  return (cell) => {
    if (hexDistance(enemy.at, cell.hex) > weapon.maxRange + MOVEMENT_POINTS) return 0;
    let most = 0;
    for (const { cell: from } of (stands ??= standingRoutes(state, content, enemy))) {
      const distance = hexDistance(from.hex, cell.hex);
      if (distance === 0 || !isInRange(weapon, distance)) continue;
      const threat = worth(from, cell, distance);
      if (threat > most && canSee(from.hex, cell.hex)) most = threat;
    }
    return most;
  };
}
