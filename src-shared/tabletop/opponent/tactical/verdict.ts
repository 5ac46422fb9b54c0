import type { Vec } from '../../../geometry/vector';
import { sum } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import { steadinessOf, type Thought } from './mind';
import type { Claim } from './claims';
import type { Hunt } from './lures';
import type { Charging, Prospect, Shooting } from './prospects';
import type { Reply } from './reply';

/** How a unit comes to be at a place, which settles what it may still do this turn. */
export type Gait = 'stay' | 'move' | 'advance' | 'fall-back' | 'land' | 'wait' | 'fight';

export interface Option {
  /** Of the unit's middle. */
  at: Vec;
  gait: Gait;
  /** Where each model would really stand, once that is known. */
  spots?: readonly Vec[];
}

/** All that was weighed about an option, in points. */
export interface Verdict extends Option {
  total: number;
  shooting: Shooting | undefined;
  charging: Charging | undefined;
  fighting: Prospect | undefined;
  marker: Claim | undefined;
  duty: number;
  hunt: Hunt | undefined;
  cargo: number;
  screen: number;
  release: number;
  reply: Reply;
  loss: number;
}

/** What a verdict gains in this very turn. */
export function gainsNow({ shooting, charging, marker }: Verdict): number {
  return sum([shooting, charging, marker], (part) => part?.points ?? 0);
}

/** So that the units that choose after this one count on it. */
export function commitTo(
  { board, mind }: Thought,
  unit: BoardUnit,
  { shooting, charging, fighting, marker, reply }: Verdict,
): void {
  const aims = [shooting, charging, fighting].flatMap((aim) =>
    aim ? { targetId: aim.target.id, wounds: aim.wounds } : [],
  );
  mind.aims.set(unit.id, aims);
  if (marker?.byCharge) mind.storms.set(unit.id, { place: marker.place, control: marker.byCharge });
  else mind.storms.delete(unit.id);
  mind.baits.set(unit.id, reply.baits);
  mind.survival.set(unit.id, Math.min(0.98, steadinessOf(board, unit, reply.wounds)));
}
