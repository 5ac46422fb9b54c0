// The game as a forecast sees it: each unit is one disc, and dice give their means.
import { gap } from '../../../../geometry/gap';
import { pointOutline } from '../../../../geometry/outline';
import { signedArea } from '../../../../geometry/polygon';
import { pointAlong } from '../../../../geometry/route';
import { centreOf, distance, type Vec } from '../../../../geometry/vector';
import { sum } from '../../../../lists';
import { livingOf, type Board, type BoardUnit } from '../../../phases/board';
import { isAircraft } from '../../../phases/contact';
import { engagedWith } from '../../../phases/distances';
import { SIDES, type Side } from '../../../phases/pieces';
import type { Edition } from '../../../rules/edition';
import { isMonsterOrVehicle } from '../../../rules/keywords';
import { MARKER_RADIUS, OBJECTIVE_RANGE, type Objective } from '../../../table/ground';
import { pointsOf } from '../../../tactics/fire-plan/grid';
import type { Worth } from '../../../tactics/worth';
import { controlsOf } from '../markers';
import { controlIn, paceOf, woundsOf, type Thought } from '../mind';
import { homeOf } from '../spots';
import { shortOf, waysOf } from '../ways';

/** What a forecast knows of a unit, none of which changes as it runs. */
export interface Profile {
  unit: BoardUnit;
  side: Side;
  /** Null off the table. */
  at: Vec | null;
  wounds: number;
  /** The share of its Starting Strength that those wounds are. */
  strength: number;
  pointsPerWound: number;
  control: number;
  models: number;
  /** The radius of one base, and of them all packed together. */
  base: number;
  radius: number;
  pace: number;
  range: number;
  isBulky: boolean;
  isAloft: boolean;
  isInReserves: boolean;
  /** Places in the list of profiles, or -1. */
  carrier: number;
  opponent: number;
  /** By marker: the share of its Objective Control that is there, and of its pace that the way there leaves it. */
  shares: number[];
  headway: number[];
}

export interface Site extends Vec {
  radius: number;
  /** By side, the nearest place to it in that side's zone. */
  doors: Vec[];
}

export interface Sketch {
  profiles: Profile[];
  sites: Site[];
  homes: Vec[];
  edition: Edition;
  /** The wounds that one profile would take off another, at a gap or hand to hand. */
  shot(from: number, to: number, gap: number): number;
  blows(from: number, to: number): number;
}

/** Bases in a block take up this many times their own radius. */
const PACKING = 1.2;
/** Guns are looked up at multiples of this many inches. */
const STEP = 6;
const STEPS = 9;
/** Further away than this, a target is supposed to have cover. */
const OPEN_GROUND = 12;

function siteOf(board: Board, marker: Objective): Site {
  const { x, y, area } = marker;
  const doors = SIDES.map((side) => {
    const parts = board.ground.zones[side]?.parts ?? [];
    const apart = Math.min(...parts.map((part) => gap(part, pointOutline(marker))));
    return pointAlong(marker, [homeOf(board, side)], apart);
  });
  const radius = area ? Math.sqrt(Math.abs(signedArea(area.points)) / Math.PI) : MARKER_RADIUS + OBJECTIVE_RANGE;
  return { x, y, radius, doors };
}

function profileOf(thought: Thought, unit: BoardUnit, units: readonly BoardUnit[]): Profile {
  const { board, mind } = thought;
  const living = livingOf(board, unit);
  const [wounds, control] = [woundsOf(board, unit), controlIn(board, unit)];
  const whole = sum(unit.members, ({ stats }) => stats.wounds);
  const base = sum(living, ({ size }) => (size.halfLength + size.halfWidth) / 2) / living.length;
  const at = unit.models.length > 0 ? centreOf(unit.models.map(({ outline }) => outline)) : null;
  const foe = units.find(({ side }) => side !== unit.side);
  const [opponent] = at ? engagedWith(board, unit) : [];
  const ways = waysOf(board, unit);
  return {
    unit,
    side: unit.side,
    at,
    wounds,
    strength: wounds / whole,
    pointsPerWound: pointsOf(unit) / whole,
    control,
    models: living.length,
    base,
    radius: living.length > 1 ? PACKING * base * Math.sqrt(living.length) : base,
    pace: paceOf(board, unit),
    range: foe ? mind.worths(unit, foe).range : 0,
    isBulky: isMonsterOrVehicle(unit.keywords),
    isAloft: isAircraft(unit),
    isInReserves: Boolean(unit.status.reserve),
    carrier: units.findIndex(({ id }) => id === unit.status.aboard),
    opponent: opponent ? units.indexOf(opponent) : -1,
    shares: controlsOf(thought, unit).map((there) => Math.min(1, there / Math.max(1, control))),
    headway: board.ground.objectives.map((marker) => {
      const straight = at ? shortOf(marker, pointOutline(at)) : 0;
      return at && distance(at, marker) > 0 ? Math.min(1, (straight + 1) / (ways.toMarker(marker, at) + 1)) : 1;
    }),
  };
}

export function sketchOf(thought: Thought): Sketch {
  const { board, mind } = thought;
  const units = board.units.filter((unit) => livingOf(board, unit).length > 0);
  const count = units.length;
  const [shots, blows] = [new Float64Array(count * count * STEPS).fill(-1), new Float64Array(count * count).fill(-1)];
  const worthOf = (from: number, to: number): Worth => {
    const [attacker, target] = [units[from]!, units[to]!];
    return mind.worths({ ...attacker, status: { ...attacker.status, movement: 'undecided' } }, target);
  };
  return {
    profiles: units.map((unit) => profileOf(thought, unit, units)),
    sites: board.ground.objectives.map((marker) => siteOf(board, marker)),
    homes: SIDES.map((side) => homeOf(board, side)),
    edition: board.edition,
    shot(from, to, apart) {
      const step = Math.min(STEPS - 1, Math.floor(Math.max(0, apart) / STEP));
      const slot = (from * count + to) * STEPS + step;
      if (shots[slot]! < 0) {
        const far = (step + 1) * STEP;
        shots[slot] = worthOf(from, to).ranged({
          distance: far,
          inCover: far > OPEN_GROUND,
          isStationary: false,
        }).wounds;
      }
      return shots[slot]!;
    },
    blows(from, to) {
      const slot = from * count + to;
      if (blows[slot]! < 0) blows[slot] = worthOf(from, to).melee(false).wounds;
      return blows[slot]!;
    },
  };
}
