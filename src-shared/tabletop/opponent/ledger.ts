import { sum } from '../../lists';
import { pointsOf, type Board, type BoardUnit } from '../phases/board';
import { boardWith } from '../phases/build-board';
import type { EventOf, GameEvent } from '../phases/events';
import { sideOf, type Side } from '../phases/pieces';
import { BY_HAND } from '../phases/rulings';

/** One unit's account, in points. An attached leader counts with its Bodyguard for the whole game. */
export interface UnitReturn {
  unitId: string;
  side: Side;
  name: string;
  paid: number;
  /** Each wound that it took off the enemy, at that wound's share of its datasheet's points. */
  destroyed: number;
}

/** The units as they began the battle, before any leader parted from them. */
function fieldedIn(board: Board, partings: readonly EventOf<'detached'>[]): BoardUnit[] {
  const leaders = { ...board.game.leaders };
  for (const { unitId, leaderId } of partings) leaders[`${sideOf(unitId)}:${leaderId}`] = unitId;
  return boardWith(board, { ...board.game, leaders, slain: {} }).units.filter(({ members }) => members.length > 0);
}

export function pointsPerWound(units: readonly BoardUnit[]): Map<string, number> {
  const worths = new Map<string, number>();
  for (const { side, sheets, members } of units) {
    for (const sheet of sheets) {
      const own = members.filter((member) => member.sheet === sheet);
      const worth = (sheet.points ?? 0) / sum(own, ({ stats }) => stats.wounds);
      // The second id is the one that a leader's model has once it stands alone.
      for (const { id, kind } of own)
        worths.set(id, worth).set(`${side}:${sheet.id}:${kind.id}${id.slice(id.lastIndexOf(':'))}`, worth);
    }
  }
  return worths;
}

/** Mortal wounds are declared in their victim's name, so they are credited to whoever rolled for them. */
function causesHarm({ roll, faces, needed }: EventOf<'rolled'>): boolean {
  return roll !== 'demise' || faces.some((face) => face >= (needed ?? Infinity));
}

/** Points destroyed against points paid. `board` is the game after `events`, which run from its start. */
export function ledgerOf(board: Board, events: readonly GameEvent[]): UnitReturn[] {
  const partings = events.filter((event) => event.type === 'detached');
  const units = fieldedIn(board, partings);
  const worths = pointsPerWound(units);
  const hosts = new Map(partings.map(({ unitId, leaderId }) => [`${sideOf(unitId)}:${leaderId}`, unitId]));
  const destroyed = new Map<string, number>();
  let [rollerId, attackerId] = ['', ''];
  for (const event of events) {
    if (event.type === 'rolled' && causesHarm(event)) rollerId = event.unitId;
    if (event.type === 'attack-declared' && event.plan.attackerName === BY_HAND) rollerId = '';
    if (event.type === 'attack-declared') attackerId = event.kind === 'mortal' ? rollerId : event.unitId;
    if (event.type !== 'attack-rolled') continue;
    const points = sum(event.steps, (step) =>
      step.step === 'allocated' && sideOf(step.modelId) !== sideOf(attackerId)
        ? (step.damage?.lost ?? 0) * (worths.get(step.modelId) ?? 0)
        : 0,
    );
    const unitId = hosts.get(attackerId) ?? attackerId;
    destroyed.set(unitId, (destroyed.get(unitId) ?? 0) + points);
  }
  return units.map((unit) => ({
    unitId: unit.id,
    side: unit.side,
    name: unit.name,
    paid: pointsOf(unit),
    destroyed: destroyed.get(unit.id) ?? 0,
  }));
}
