import { otherSide, SIDES } from '../library/map';
import { apply } from './apply';
import { profileOf, type HexContent } from './content';
import type { HexEvent } from './events';
import { hasStatus, healthShare, LAST_ROUND, MORALE_LOSS, type ActorState, type HexState, type Outcome } from './state';

function gameEnded(state: HexState, content: HexContent, by: Outcome['by']): HexEvent {
  const [first, second] = [healthShare(state, content, 0), healthShare(state, content, 1)];
  const winner = first === second ? null : first > second ? 0 : 1;
  return { type: 'game-ended', outcome: { winner, by }, squadNames: content.squadNames, healthShares: [first, second] };
}

export function fell(content: HexContent, { id, side }: ActorState): HexEvent {
  return { type: 'fell', actor: id, name: profileOf(content, id).name, side, moraleLoss: MORALE_LOSS };
}

/** The events, followed by the end of the game if they leave a side with nobody (HEX-17). */
export function withVictory(state: HexState, content: HexContent, events: HexEvent[]): HexEvent[] {
  if (!events.some((event) => event.type === 'fell')) return events;
  const after = events.reduce(apply, state);
  const bothStand = SIDES.every((side) => after.actors.some((actor) => actor.side === side));
  return bothStand ? events : [...events, gameEnded(after, content, 'elimination')];
}

function burn(content: HexContent, actor: ActorState): HexEvent[] {
  const damage = content.settings.burningDamage;
  const healthLeft = Math.max(0, actor.health - damage);
  const burned: HexEvent = {
    type: 'burned',
    actor: actor.id,
    name: profileOf(content, actor.id).name,
    damage,
    healthLeft,
  };
  return healthLeft > 0 ? [burned] : [burned, fell(content, actor)];
}

export function endTurn(state: HexState, content: HexContent): HexEvent[] {
  const side = otherSide(state.side);
  const round = side === state.firstSide ? state.round + 1 : state.round;
  if (round > LAST_ROUND) return [gameEnded(state, content, 'health')];
  const burning = state.actors.filter((actor) => actor.side === side && hasStatus(actor, 'burning'));
  return withVictory(state, content, [
    { type: 'turn-began', round, side, squadName: content.squadNames[side] },
    ...burning.flatMap((actor) => burn(content, actor)),
  ]);
}
