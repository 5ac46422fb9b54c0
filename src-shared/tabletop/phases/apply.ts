import { merged, unique } from '../../lists';
import type { AttackStep } from '../attack/steps';
import type { EventOf, GameEvent } from './events';
import { FRESH_TURN, FRESH_UNIT, roundOf, type Game, type UnitStatus } from './game';
import { forSide, sideOf } from './pieces';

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
  const woundsLost = merged(game.woundsLost);
  const slain = merged(game.slain);
  const committedIds = [...game.committedIds];
  for (const step of steps) {
    if (step.step !== 'allocated') continue;
    committedIds.push(step.modelId);
    if (step.damage) woundsLost[step.modelId] = (woundsLost[step.modelId] ?? 0) + step.damage.lost;
    if (step.damage?.slain) slain[step.modelId] = true;
  }
  return { ...game, woundsLost, slain, committedIds: unique(committedIds) };
}

function statusesInNewPhase(
  { units }: Game,
  { phase, turn, side, stationaryIds, keepsShock = false }: EventOf<'phase-started'>,
): Game['units'] {
  const next = { ...units };
  if (phase === 'command') {
    // SHOCK-4: a unit recovers as its owner's Command phase begins.
    for (const [id, status] of Object.entries(units))
      next[id] = { ...status, ...FRESH_TURN, isShocked: status.isShocked && (keepsShock || sideOf(id) !== side) };
  } else
    for (const [id, status] of Object.entries(units)) if (status.ways.length > 0) next[id] = { ...status, ways: [] };
  for (const id of stationaryIds) next[id] = { ...(units[id] ?? FRESH_UNIT), ...FRESH_TURN, stationaryIn: turn };
  return next;
}

function inNewPhase({ haltedId: _halted, skipped: _skipped, ...game }: Game, event: EventOf<'phase-started'>): Game {
  const { phase, turn } = event;
  const lasts = {
    phase: false,
    turn: turn === game.turn,
    round: roundOf(turn) === roundOf(game.turn),
    'switched-off': true,
  };
  // What is switched on during set-up counts from the first phase.
  const switches = Object.entries(game.switches).filter(([, until]) => lasts[until] || game.phase === 'setup');
  return {
    ...game,
    phase,
    turn,
    units: statusesInNewPhase(game, event),
    switches: Object.fromEntries(switches),
    boons: game.boons.filter(({ until }) => lasts[until]),
    muted: [[], []],
    isReinforcing: false,
    moving: null,
    committedIds: [],
  };
}

/** A move closes those of the other side that fell due before it. */
function skippedAfterMove({ skipped }: Game, moverId: string): Pick<Game, 'skipped'> {
  if (!skipped) return {};
  const own = skipped.findIndex(({ unitId }) => unitId === moverId);
  const isOpen = ({ unitId }: (typeof skipped)[number], place: number): boolean =>
    place !== own && (sideOf(unitId) === sideOf(moverId) || (own >= 0 && place > own));
  return { skipped: skipped.filter(isOpen) };
}

function unhalted({ haltedId: _halted, ...game }: Game): Game {
  return game;
}

function afterMove(before: Game, event: EventOf<'moved'>): Game {
  const game = 'haltedId' in before ? unhalted(before) : before;
  const { unitId, spent, pivoted, kind, testedIds } = event;
  const poses = merged(game.poses, event.poses);
  // MH-10: these two leave the stationary mark alone.
  if (kind === 'pile-in' || kind === 'consolidate') return { ...game, poses, ...skippedAfterMove(game, unitId) };
  if (kind === 'charge') return { ...withStatus(game, unitId, { stationaryIn: null }), poses };
  if (kind === 'surge') {
    const travelled = event.travelled === undefined ? null : event.travelled + (game.units[unitId]?.travelled ?? 0);
    return { ...withStatus(game, unitId, { stationaryIn: null, travelled }), poses };
  }
  const hasAdvanced = game.units[unitId]?.movement === 'advanced';
  const movement = kind === 'fall-back' ? 'fell-back' : hasAdvanced ? 'advanced' : 'moved';
  const moving = { ...(game.moving?.unitId === unitId && game.moving), unitId, spent, pivoted };
  return {
    ...withStatus(game, unitId, { movement, stationaryIn: null, travelled: event.travelled ?? null }),
    poses,
    moving: testedIds ? { ...moving, testedIds } : moving,
  };
}

/** ABL-LEADER-3: a leader becomes a unit of its own, with all that is known of it. */
function afterDetaching(game: Game, { unitId, leaderId }: EventOf<'detached'>): Game {
  const ownId = `${sideOf(unitId)}:${leaderId}`;
  const prefix = `${unitId}:${leaderId}:`;
  const renamed = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).map(([id, value]) => [id.replace(prefix, `${ownId}:`), value]));
  const rekeyed = (key: string): string => key.replace(prefix, `${ownId}:${leaderId}:`);
  const boons = game.boons.filter((boon) => boon.unitId === unitId && !boon.modelId); // TURN-4
  return {
    ...withStatus(game, ownId, game.units[unitId] ?? FRESH_UNIT),
    leaders: { ...game.leaders, [ownId]: null },
    detachedIds: [...game.detachedIds, ownId],
    switches: Object.fromEntries(Object.entries(game.switches).map(([key, until]) => [rekeyed(key), until])),
    usedSwitches: game.usedSwitches.map(rekeyed),
    poses: renamed(game.poses),
    woundsLost: renamed(game.woundsLost),
    slain: renamed(game.slain),
    spentWeapons: renamed(game.spentWeapons),
    boons: [...game.boons, ...boons.map((boon) => ({ ...boon, unitId: ownId }))],
  };
}

export function apply(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'placed':
      return { ...game, poses: merged(game.poses, event.poses) };
    case 'withdrawn':
      return cleared(game, event.unitIds);
    case 'army-chosen':
      return { ...cleared(game, [`${event.side}`]), rosterIds: forSide(game.rosterIds, event.side, event.rosterId) };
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
    case 'casualties-chosen':
      return { ...game, choosesCasualties: forSide(game.choosesCasualties, event.side, event.byHand) };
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
    case 'moved':
      return afterMove(game, event);
    case 'attack-declared': {
      const { unitId, targetId, plan, kind = 'shoot', place = 0 } = event;
      const attack = { kind, unitId, targetId, plan, place, committedIds: game.committedIds, answers: [], choices: [] };
      const marked = kind === 'shoot' ? withStatus(game, unitId, { hasShot: true }) : game;
      return { ...marked, attack, attacksMade: game.attacksMade + 1, ...(game.skipped && { skipped: [] }) };
    }
    case 'attack-rolled':
      return afterSteps(game, event.steps);
    case 'attack-paused': {
      if (!game.attack) return game;
      const { answers, choices } = event;
      const question = { kind: 'allocation' as const, side: sideOf(game.attack.targetId), modelIds: choices };
      return { ...game, attack: { ...game.attack, answers, choices }, question: choices.length > 0 ? question : null };
    }
    case 'attack-ended':
      // Each shot in a sandbox stands alone, as if in a phase of its own.
      return { ...game, attack: null, question: null, committedIds: game.mode === 'sandbox' ? [] : game.committedIds };
    case 'phase-started':
      return inNewPhase(game, event);
    case 'waiting':
      return { ...game, agenda: event.agenda, question: event.question };
    case 'status-set':
      return withStatus(game, event.unitId, event.change as Partial<UnitStatus>);
    case 'marker-placed':
      return { ...game, markers: [...(game.markers ?? []), event.at] };
    case 'roles-set':
      return { ...game, defender: event.defender };
    case 'formations-declared':
      return {
        ...game,
        leaders: { ...game.leaders, ...event.leaders },
        hoveringIds: [...game.hoveringIds, ...event.hoveringIds],
        hasDeclared: forSide(game.hasDeclared, event.side, true),
      };
    case 'first-turn-set':
      return { ...game, firstSide: event.side };
    case 'set-up': {
      const isOwnArrival = event.as === 'reserves' && game.question === null;
      return {
        ...withStatus(game, event.unitId, { aboard: null, reserve: null }),
        poses: merged(game.poses, event.poses),
        isReinforcing: game.isReinforcing || isOwnArrival,
        moving: event.as === 'referee' ? game.moving : null,
      };
    }
    case 'left-table': {
      const { unitId, transport } = event;
      const where = transport ? { aboard: transport.unitId } : { aboard: null, reserve: 'returning' as const };
      return { ...withStatus(game, unitId, where), poses: without(game.poses, [unitId]), moving: null };
    }
    case 'lost':
      return { ...game, slain: { ...game.slain, ...Object.fromEntries(event.modelIds.map((id) => [id, true])) } };
    case 'detached':
      return afterDetaching(game, event);
    case 'overwatch-passed': {
      const { moving } = game;
      return { ...game, moving: moving && { ...moving, passedIds: [...(moving.passedIds ?? []), ...event.unitIds] } };
    }
    case 'way-declared': {
      const others = (game.units[event.unitId]?.ways ?? []).filter((way) => way !== event.way);
      return withStatus(game, event.unitId, { ways: event.on ? [...others, event.way] : others });
    }
    case 'acted':
      return event.stage === 'finished' ? game : withStatus(game, event.unitId, { action: event.stage });
    case 'move-closed':
      return { ...game, moving: null, ...(game.moving && { haltedId: game.moving.unitId }) };
    case 'move-skipped': {
      const { unitId, kind } = event;
      return { ...game, skipped: [...(game.skipped ?? []).filter((each) => each.unitId !== unitId), { unitId, kind }] };
    }
    case 'weapons-spent':
      return { ...game, spentWeapons: { ...game.spentWeapons, ...event.spent } };
    case 'charge-declared':
      return withStatus(game, event.unitId, { charge: 'declared' });
    case 'points-changed': {
      const { side, total, why } = event;
      const extraPointIn = why === 'extra' ? forSide(game.extraPointIn, side, roundOf(game.turn)) : game.extraPointIn;
      return { ...game, extraPointIn, commandPoints: forSide(game.commandPoints, side, total) };
    }
    case 'stratagem-used': {
      const side = sideOf(event.unitId);
      return {
        ...game,
        commandPoints: forSide(game.commandPoints, side, game.commandPoints[side] - event.cost),
        stratagemsUsed: [
          ...game.stratagemsUsed,
          { side, id: event.id, turn: game.turn, phase: game.phase, unitId: event.unitId },
        ],
      };
    }
    case 'boon-granted':
      return { ...game, boons: [...game.boons, event.boon] };
    case 'scored':
      return { ...game, scores: [...game.scores, event.score] };
    case 'secured': {
      const others = without(game.secured, [`${event.marker}`]);
      return { ...game, secured: event.side === null ? others : { ...others, [event.marker]: event.side } };
    }
    case 'decided':
      return { ...game, verdict: event.verdict, attack: null };
    case 'standing-set': {
      const { side, key, answer } = event;
      return { ...game, standing: forSide(game.standing, side, { ...game.standing[side], [key]: answer }) };
    }
    case 'muted':
      return { ...game, muted: forSide(game.muted, event.side, [...game.muted[event.side], ...event.keys]) };
    case 'waived':
      return { ...game, waivers: game.waivers + 1 };
    case 'handed-over':
      return { ...game, computers: forSide(game.computers, event.side, event.level) };
    case 'reasoned':
    case 'declined':
    case 'rolled-off':
    case 'rolled':
    case 'refereed':
    case 'dice-noted':
      return game;
  }
}
