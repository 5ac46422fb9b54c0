import { hexDistance, sameHex } from '../../geometry/hex';
import { best, sum } from '../../lists';
import { isInRange } from '../damage/formula';
import type { Weapon } from '../library/weapon';
import { boardOf, type Cell } from '../rules/board';
import type { HexCommand } from '../rules/commands';
import { profileOf, type HexContent } from '../rules/content';
import { standingRoutes } from '../rules/movement';
import { planReload } from '../rules/ruleset';
import { enemiesOf, healthShare, MOVEMENT_POINTS, readyActors } from '../rules/state';
import type { ActorState, HexState } from '../rules/state';
import { walkCosts } from './appraise';
import { firepower, shotWorth, threatFrom } from './threat';

// Scores are in points of damage, and the weights were chosen by self-play.
/** What a point of the enemy's possible damage costs. It is well under 1 because they have other targets too. */
const CAUTION = 0.3;
/** By this round a side that is not ahead has no caution left. */
const RECKLESS_ROUND = 12;
/** What each movement point toward the enemy is worth to an actor with no shot. */
const ADVANCE = 4;
/** An empty weapon fires next turn at the soonest, so a firing position counts for less. */
const UNLOADED = 0.25;
/** Added to an enemy's firepower, since even an unarmed one must fall for the game to be won. */
const PRESENCE = 5;
/** With fewer rounds than this, an actor that has no shot reloads even under threat. */
const LOW_AMMO = 3;

interface Option {
  cell: Cell;
  target: ActorState | undefined;
  /** Before the danger of standing there is taken off. */
  gain: number;
}

/** The best shot from each cell. Damage counts for more on an enemy that is dangerous and nearly dead. */
function shotFinder(state: HexState, content: HexContent, actor: ActorState, weapon: Weapon): (cell: Cell) => Option {
  const { cellAt, canSee } = boardOf(content.map);
  const enemies = enemiesOf(state, actor);
  const urgency = (enemy: ActorState): number => (PRESENCE + firepower(content, enemy)) / enemy.health;
  const usual = sum(enemies, urgency) / enemies.length;
  const marks = enemies.map((enemy) => ({
    enemy,
    at: cellAt(enemy.at),
    weight: urgency(enemy) / usual,
    worth: shotWorth(content, actor, enemy),
  }));
  return (cell) => {
    const option: Option = { cell, target: undefined, gain: 0 };
    for (const { enemy, at, weight, worth } of marks) {
      const distance = hexDistance(cell.hex, at.hex);
      if (!isInRange(weapon, distance)) continue;
      const gain = weight * worth(cell, at, distance);
      if (gain > option.gain && canSee(cell.hex, at.hex)) [option.target, option.gain] = [enemy, gain];
    }
    return option;
  };
}

/** How far a cell is from the nearest enemy, in movement points. Inside the minimum range, nearer counts as farther. */
function gapFinder(state: HexState, content: HexContent, actor: ActorState, weapon: Weapon): (cell: Cell) => number {
  const { cellAt } = boardOf(content.map);
  const nearest = best(enemiesOf(state, actor), (enemy) => -hexDistance(actor.at, enemy.at));
  if (!nearest) return () => 0;
  const walk = walkCosts(content, cellAt(nearest.at));
  return (cell) => {
    const distance = hexDistance(cell.hex, nearest.at);
    if (distance < weapon.minRange) return 2 * weapon.minRange - distance;
    return Number.isFinite(walk(cell)) ? walk(cell) : distance;
  };
}

/** Fades as the rounds run out, unless the side would win on health, so that two careful players still fight. */
function cautionOf(state: HexState, content: HexContent): number {
  const lead = (healthShare(state, content, 0) - healthShare(state, content, 1)) * (state.side === 0 ? 1 : -1);
  return lead > 0 ? CAUTION : CAUTION * Math.max(0, 1 - state.round / RECKLESS_ROUND);
}

function choose(state: HexState, content: HexContent, actor: ActorState): Option | undefined {
  const { weapon } = profileOf(content, actor.id);
  const here = boardOf(content.map).cellAt(actor.at);
  const shotFrom = weapon && shotFinder(state, content, actor, weapon);
  if (actor.spent > 0) return shotFrom?.(here);

  const gap = weapon && gapFinder(state, content, actor, weapon);
  const options = standingRoutes(state, content, actor).map(({ cell }): Option => {
    const option = shotFrom?.(cell) ?? { cell, target: undefined, gain: 0 };
    if (actor.ammo === 0) option.gain *= UNLOADED;
    if (gap && !option.target) option.gain -= ADVANCE * (gap(cell) - gap(here) + MOVEMENT_POINTS);
    return option;
  });

  const caution = cautionOf(state, content);
  const threats = enemiesOf(state, actor).map((enemy) => threatFrom(state, content, enemy, actor));
  let chosen: Option | undefined;
  let highest = -Infinity;
  for (const option of options.sort((a, b) => b.gain - a.gain)) {
    if (option.gain <= highest) break;
    const score = option.gain - caution * sum(threats, (threat) => threat(option.cell));
    if (score > highest) [chosen, highest] = [option, score];
  }
  return chosen;
}

function shouldReload(state: HexState, content: HexContent, actor: ActorState): boolean {
  if (actor.ammo === null || !planReload(content, actor).ok) return false;
  const here = boardOf(content.map).cellAt(actor.at);
  const isSafe = enemiesOf(state, actor).every((enemy) => threatFrom(state, content, enemy, actor)(here) === 0);
  return isSafe || actor.ammo < LOW_AMMO;
}

/** Weighs each hex that an actor can reach: its best shot from there, less what the enemy could do to it there. */
export function tactical(state: HexState, content: HexContent): HexCommand {
  const [actor] = readyActors(state);
  if (!actor) return { type: 'end-turn' };
  const option = choose(state, content, actor);
  if (option && !sameHex(option.cell.hex, actor.at)) return { type: 'move', actor: actor.id, to: option.cell.hex };
  if (option?.target && actor.ammo !== 0) return { type: 'attack', actor: actor.id, target: option.target.id };
  return { type: shouldReload(state, content, actor) ? 'reload' : 'brace', actor: actor.id };
}
