import { hexDistance } from '../../geometry/hex';
import { best } from '../../lists';
import { optimalRange } from '../damage/formula';
import type { Weapon } from '../library/weapon';
import { boardOf } from '../rules/board';
import type { HexCommand } from '../rules/commands';
import { profileOf, type HexContent } from '../rules/content';
import { standingRoutes, type Route } from '../rules/movement';
import { planReload, targetsOf } from '../rules/ruleset';
import { bearsOn, groundBetween } from '../rules/shot';
import { enemiesOf, readyActors, type ActorState, type HexState } from '../rules/state';
import { appraise, walkCosts } from './appraise';

/** A walk to the best range from the nearest enemy, or else to a shot at any enemy, or else the most ground gained. */
function approach(state: HexState, content: HexContent, actor: ActorState, weapon: Weapon): Route | undefined {
  const enemies = enemiesOf(state, actor);
  const nearest = best(enemies, (enemy) => -hexDistance(actor.at, enemy.at));
  if (!nearest || bearsOn(content, weapon, actor.at, nearest.at)) return undefined;
  const routes = standingRoutes(state, content, actor);
  const offOptimal = ({ cell }: Route): number => Math.abs(hexDistance(cell.hex, nearest.at) - optimalRange(weapon));
  const inRange = routes.filter(({ cell }) => bearsOn(content, weapon, cell.hex, nearest.at));
  const firing =
    best(inRange, (route) => -offOptimal(route)) ??
    routes.find(({ cell }) => enemies.some((enemy) => bearsOn(content, weapon, cell.hex, enemy.at)));
  if (firing) return firing;
  const walk = walkCosts(content, boardOf(content.map).cellAt(nearest.at));
  const isTooNear = hexDistance(actor.at, nearest.at) < weapon.minRange;
  return best(routes, ({ cell }) => (isTooNear ? hexDistance(cell.hex, nearest.at) : -walk(cell)));
}

/** Walks into range of the nearest enemy, shoots the target that it is nearest to killing, and reloads. */
export function greedy(state: HexState, content: HexContent): HexCommand {
  const [actor] = readyActors(state);
  if (!actor) return { type: 'end-turn' };
  const { weapon } = profileOf(content, actor.id);
  const route = weapon && actor.spent === 0 ? approach(state, content, actor, weapon) : undefined;
  if (route && route.cost > 0) return { type: 'move', actor: actor.id, to: route.cell.hex };

  const target = best(targetsOf(state, content, actor), (enemy) => {
    const { hits, damage } = appraise(content, actor, enemy, groundBetween(content, actor.at, enemy.at));
    return hits * Math.min(1, damage / enemy.health);
  });
  if (target) return { type: 'attack', actor: actor.id, target: target.id };
  return { type: planReload(content, actor).ok ? 'reload' : 'brace', actor: actor.id };
}
