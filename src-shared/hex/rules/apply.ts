import type { HexEvent, HexEventOf } from './events';
import type { ActorState, HexState } from './state';

function change(state: HexState, id: number, changed: (actor: ActorState) => ActorState): HexState {
  return { ...state, actors: state.actors.map((actor) => (actor.id === id ? changed(actor) : actor)) };
}

function beginTurn(state: HexState, { round, side }: HexEventOf<'turn-began'>): HexState {
  const actors = state.actors.map((actor) => {
    if (actor.side === side) return { ...actor, braced: false };
    const statuses = actor.statuses.flatMap(({ kind, turns }) => (turns > 1 ? [{ kind, turns: turns - 1 }] : []));
    return { ...actor, spent: 0, acted: false, statuses };
  });
  return { ...state, round, side, actors };
}

function remove(state: HexState, { actor: id, side, moraleLoss }: HexEventOf<'fell'>): HexState {
  const actors = state.actors
    .filter((actor) => actor.id !== id)
    .map((actor) => (actor.side === side ? { ...actor, morale: Math.max(0, actor.morale - moraleLoss) } : actor));
  return { ...state, actors };
}

export function apply(state: HexState, event: HexEvent): HexState {
  switch (event.type) {
    case 'moved':
      return change(state, event.actor, (actor) => ({
        ...actor,
        at: event.path.at(-1) ?? actor.at,
        spent: actor.spent + event.cost,
      }));
    case 'attacked': {
      const { hit } = event;
      const fired = change(state, event.actor, (actor) => ({ ...actor, acted: true, ammo: event.ammoLeft }));
      return hit ? change(fired, event.target, (target) => ({ ...target, health: hit.healthLeft })) : fired;
    }
    case 'braced':
      return change(state, event.actor, (actor) => ({ ...actor, acted: true, braced: true }));
    case 'reloaded':
      return change(state, event.actor, (actor) => ({ ...actor, acted: true, ammo: event.ammo }));
    case 'afflicted':
      return change(state, event.actor, (actor) => ({
        ...actor,
        statuses: [...actor.statuses.filter((status) => status.kind !== event.status.kind), event.status],
      }));
    case 'burned':
      return change(state, event.actor, (actor) => ({ ...actor, health: event.healthLeft }));
    case 'fell':
      return remove(state, event);
    case 'dice-noted':
      return state;
    case 'turn-began':
      return beginTurn(state, event);
    case 'game-ended':
      return { ...state, outcome: event.outcome };
  }
}
