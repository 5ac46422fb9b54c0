import { distance, type Vec } from '../../../../geometry/vector';
import { clamp } from '../../../../lists';
import type { Side } from '../../../phases/pieces';
import type { Profile, Site } from './sketch';

/** A unit at one moment of a forecast. */
export interface Disc extends Vec {
  place: number;
  profile: Profile;
  /** The share of its profile's wounds that it has left. */
  left: number;
  isOnTable: boolean;
  carrier: Disc | null;
  opponent: Disc | null;
  /** The marker that it makes for, or one of the two below. */
  job: number;
  hasRun: boolean;
  /** By marker, the share of its Objective Control that is there. */
  shares: number[];
}

/** It goes for the enemy, or for whatever is nearest. */
export const HUNT = -1;
export const NEAREST = -2;

/** Less of a unit than this is taken to be destroyed. */
export const REMNANT = 0.04;
/** Models bend round one another, so discs may overlap. */
const FIRMNESS = 0.75;
/** The share of a marker's ground that one side's bases can cover. */
const CROWDING = 0.55;

export function radiusOf({ profile, left }: Disc): number {
  return profile.models > 1 ? Math.max(profile.base, profile.radius * Math.sqrt(left)) : profile.radius;
}

export function gapOf(a: Disc, b: Disc): number {
  return distance(a, b) - FIRMNESS * (radiusOf(a) + radiusOf(b));
}

export function putAt(disc: Disc, sites: readonly Site[], x: number, y: number): void {
  disc.x = x;
  disc.y = y;
  const { base, models } = disc.profile;
  const radius = models > 1 ? radiusOf(disc) : 0.5;
  disc.shares = sites.map((site) => {
    const rim = site.radius + base;
    return clamp((rim + radius - distance(disc, site)) / (2 * Math.min(radius, rim)), 0, 1);
  });
}

/** The share of its attacks and Objective Control that it has left. A lone model keeps both until it is nearly dead. */
export function presenceOf({ profile, left }: Disc): number {
  return profile.models > 1 ? left : Math.min(1, 3 * left);
}

/** A unit under half strength may be shocked. */
export function controlOn(disc: Disc, marker: number): number {
  const { profile, left, shares } = disc;
  const share = shares[marker]!;
  if (share === 0) return 0;
  return share * profile.control * presenceOf(disc) * Math.min(1, 0.6 + 0.8 * left * profile.strength);
}

/** One side's Objective Control on a marker, as far as there is room for it. */
export function totalOn(army: readonly Disc[], site: Site, marker: number): number {
  let [control, covered] = [0, 0];
  for (const disc of army) {
    const share = disc.shares[marker]!;
    if (share === 0) continue;
    control += controlOn(disc, marker);
    const { models, base } = disc.profile;
    covered += share * (models > 1 ? disc.left * models : 0.5) * base * base;
  }
  return covered === 0 ? 0 : control * Math.min(1, (CROWDING * (site.radius + 1) ** 2) / covered);
}

/** The discs of each side that are on the table. */
export type Armies = Record<Side, Disc[]>;

export function armiesOf(discs: readonly Disc[]): Armies {
  const armies: Armies = [[], []];
  for (const disc of discs) if (disc.isOnTable && disc.left > 0) armies[disc.profile.side].push(disc);
  return armies;
}
