import type { Dice } from '../../dice/generator';
import { ok, refuse, type Result } from '../../result';
import type { Ruleset } from '../../session/ruleset';
import { apply } from './apply';
import { decideAttack } from './attack';
import { commandSchema, type HexCommand } from './commands';
import { contentSchema, profileOf, type HexContent } from './content';
import { eventSchema, type HexEvent } from './events';
import { planMove, standingRoutes } from './movement';
import { bearsOn } from './shot';
import { enemiesOf, findActor, readyActors, stateSchema, type ActorState, type HexState } from './state';
import { endTurn } from './turn';

const GAME_OVER = refuse('game-over', 'The game is over');

/** The actor, if it can be given an order now, or why it cannot. */
export function actorToOrder(state: HexState, content: HexContent, id: number): Result<ActorState> {
  if (state.outcome) return GAME_OVER;
  const actor = findActor(state, id);
  if (!actor) return refuse('no-actor', 'That actor is not on the board');
  if (actor.side !== state.side) return refuse('wrong-turn', `It is the turn of ${content.squadNames[state.side]}`);
  if (actor.acted) return refuse('already-acted', `${profileOf(content, id).name} has already acted this turn`);
  return ok(actor);
}

/** The rounds that reloading would leave an actor with, or why it cannot reload. */
export function planReload(content: HexContent, actor: ActorState): Result<number> {
  const { name, weapon } = profileOf(content, actor.id);
  if (!weapon) return refuse('no-weapon', `${name} has no weapon`);
  if (weapon.ammo === null) return refuse('no-ammo-used', `${weapon.name} uses no ammunition`);
  return actor.ammo === weapon.ammo ? refuse('fully-loaded', `${weapon.name} is fully loaded`) : ok(weapon.ammo);
}

/** The enemies that an actor's weapon can fire at from where it stands. */
export function targetsOf(state: HexState, content: HexContent, actor: ActorState): ActorState[] {
  const { weapon } = profileOf(content, actor.id);
  if (!weapon || actor.ammo === 0) return [];
  return enemiesOf(state, actor).filter((enemy) => bearsOn(content, weapon, actor.at, enemy.at));
}

function decide(state: HexState, command: HexCommand, dice: Dice, content: HexContent): Result<HexEvent[]> {
  if (command.type === 'end-turn') {
    if (state.outcome) return GAME_OVER;
    const idle = command.braceIdle ? readyActors(state) : [];
    const braced = idle.map(({ id }): HexEvent => ({ type: 'braced', actor: id, name: profileOf(content, id).name }));
    return ok([...braced, ...endTurn(state, content)]);
  }
  const ordered = actorToOrder(state, content, command.actor);
  if (!ordered.ok) return ordered;
  const { actor } = command;
  const { name } = profileOf(content, actor);
  switch (command.type) {
    case 'move': {
      const move = planMove(state, content, ordered.value, command.to);
      return move.ok ? ok([{ type: 'moved', actor, name, path: move.value.path, cost: move.value.cost }]) : move;
    }
    case 'attack':
      return decideAttack(state, content, ordered.value, command.target, dice);
    case 'brace':
      return ok([{ type: 'braced', actor, name }]);
    case 'reload': {
      const ammo = planReload(content, ordered.value);
      return ammo.ok ? ok([{ type: 'reloaded', actor, name, ammo: ammo.value }]) : ammo;
    }
  }
}

/** Every command that would be accepted now. */
export function legalCommands(state: HexState, content: HexContent): HexCommand[] {
  const commands: HexCommand[] = state.outcome ? [] : [{ type: 'end-turn' }];
  for (const ready of readyActors(state)) {
    const actor = ready.id;
    commands.push({ type: 'brace', actor });
    if (planReload(content, ready).ok) commands.push({ type: 'reload', actor });
    for (const target of targetsOf(state, content, ready)) commands.push({ type: 'attack', actor, target: target.id });
    for (const { cell, cost } of standingRoutes(state, content, ready)) {
      if (cost > 0) commands.push({ type: 'move', actor, to: cell.hex });
    }
  }
  return commands;
}

export const hexRules: Ruleset<HexState, HexCommand, HexEvent, HexContent> = {
  stateSchema,
  commandSchema,
  eventSchema,
  contentSchema,
  decide,
  apply,
  startsPhase: (event) => event.type === 'turn-began',
  authorityOver: (state) => state.side,
  retriesAreFresh: (state) => state.freshRetries,
  noteDice: (how) => ({ type: 'dice-noted', how }),
};
