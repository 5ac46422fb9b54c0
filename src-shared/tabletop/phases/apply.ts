import { unique } from '../../lists';
import type { AttackStep } from '../attack/steps';
import type { EventOf, GameEvent } from './events';
import { FRESH_UNIT, roundOf, type Game, type UnitStatus } from './game';

function withStatus(game: Game, unitId: string, change: Partial<UnitStatus>): Game {
  return { ...game, units: { ...game.units, [unitId]: { ...(game.units[unitId] ?? FRESH_UNIT), ...change } } };
}

/** Drops the entries of the given sides, units or models, and of everything in them. */
function without<T>(record: Record<string, T>, owners: readonly string[]): Record<string, T> {
  const isOwned = (id: string): boolean => owners.some((owner) => id === owner || id.startsWith(`${owner}:`));
  return Object.fromEntries(Object.entries(record).filter(([id]) => !isOwned(id)));
}

function healed(game: Game, owners: readonly string[]): Game {
  return { ...game, woundsLost: without(game.woundsLost, owners), slain: without(game.slain, owners) };
}

function cleared(game: Game, owners: readonly string[]): Game {
  return {
    ...healed(game, owners),
    poses: without(game.poses, owners),
    units: without(game.units, owners),
    switches: without(game.switches, owners),
  };
}

function afterSteps(game: Game, steps: readonly AttackStep[]): Game {
  const woundsLost = { ...game.woundsLost };
  const slain = { ...game.slain };
  const committedIds = [...game.committedIds];
  for (const step of steps) {
    if (step.step !== 'allocated') continue;
    committedIds.push(step.modelId);
    if (step.damage) woundsLost[step.modelId] = (woundsLost[step.modelId] ?? 0) + step.damage.lost;
    if (step.damage?.slain) slain[step.modelId] = true;
  }
  return { ...game, woundsLost, slain, committedIds: unique(committedIds) };
}

function inNewPhase(game: Game, { phase, turn, stationaryIds }: EventOf<'phase-started'>): Game {
  const marked = stationaryIds.map((id) => [id, { ...FRESH_UNIT, stationaryIn: turn }]);
  const lasts = {
    phase: false,
    turn: turn === game.turn,
    round: roundOf(turn) === roundOf(game.turn),
    'switched-off': true,
  };
  // What is switched on during set-up counts from the first phase.
  const switches = Object.entries(game.switches).filter(([, until]) => lasts[until] || game.phase === 'setup');
  const units = { ...game.units, ...Object.fromEntries(marked) };
  return { ...game, phase, turn, units, switches: Object.fromEntries(switches), moving: null, committedIds: [] };
}

export function apply(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'placed':
      return { ...game, poses: { ...game.poses, ...event.poses } };
    case 'withdrawn':
      return cleared(game, event.unitIds);
    case 'army-chosen': {
      const [first, second] = game.rosterIds;
      const rosterIds: Game['rosterIds'] = event.side === 0 ? [event.rosterId, second] : [first, event.rosterId];
      return { ...cleared(game, [`${event.side}`]), rosterIds };
    }
    case 'table-chosen':
      return { ...game, tableId: event.tableId };
    case 'cover-set':
      return { ...game, cover: event.cover };
    case 'marked':
      return withStatus(game, event.unitId, {
        movement: event.as,
        stationaryIn: event.as === 'stayed' ? game.turn : null,
      });
    case 'restored':
      return healed(game, [event.unitId]);
    case 'wounds-set': {
      const slain =
        event.left === 0 ? { ...game.slain, [event.modelId]: true as const } : without(game.slain, [event.modelId]);
      return { ...game, woundsLost: { ...game.woundsLost, [event.modelId]: event.lost }, slain };
    }
    case 'casualties-chosen': {
      const [first, second] = game.choosesCasualties;
      return { ...game, choosesCasualties: event.side === 0 ? [event.byHand, second] : [first, event.byHand] };
    }
    case 'switched': {
      const { key, until } = event;
      if (until === null) return { ...game, switches: without(game.switches, [key]) };
      return {
        ...game,
        switches: { ...game.switches, [key]: until },
        usedSwitches: unique([...game.usedSwitches, key]),
      };
    }
    case 'stayed':
      return withStatus(game, event.unitId, { movement: 'stayed' });
    case 'advanced': {
      const advanced = withStatus(game, event.unitId, {
        movement: 'advanced',
        advanceRoll: event.roll,
        stationaryIn: null,
      });
      return { ...advanced, moving: { unitId: event.unitId, spent: {}, pivoted: [] } };
    }
    case 'moved': {
      const { unitId, spent, pivoted } = event;
      const movement = game.units[unitId]?.movement === 'advanced' ? 'advanced' : 'moved';
      const moved = withStatus(game, unitId, { movement, stationaryIn: null });
      return { ...moved, poses: { ...game.poses, ...event.poses }, moving: { unitId, spent, pivoted } };
    }
    case 'attack-declared': {
      const { unitId, targetId, plan } = event;
      const attack = { unitId, targetId, plan, committedIds: game.committedIds, answers: [], choices: [] };
      return { ...withStatus(game, unitId, { hasShot: true }), attack, attacksMade: game.attacksMade + 1 };
    }
    case 'attack-rolled':
      return afterSteps(game, event.steps);
    case 'attack-paused':
      return { ...game, attack: game.attack && { ...game.attack, answers: event.answers, choices: event.choices } };
    case 'attack-ended':
      // Each shot in a sandbox stands alone, as if in a phase of its own.
      return { ...game, attack: null, committedIds: game.mode === 'sandbox' ? [] : game.committedIds };
    case 'phase-started':
      return inNewPhase(game, event);
  }
}
