// A Movement phase of a forecast.
import { pointAlong } from '../../../../geometry/route';
import { distance, type Vec } from '../../../../geometry/vector';
import { best, times } from '../../../../lists';
import { CHARGE_RANGE } from '../../../phases/charge';
import { DISEMBARK_RANGE } from '../../../phases/moving/set-up';
import { opponentOf, type Side } from '../../../phases/pieces';
import { MEAN_ADVANCE } from '../mind';
import { armiesOf, controlOn, gapOf, HUNT, NEAREST, putAt, totalOn, type Disc } from './discs';
import type { Sketch } from './sketch';

/** A marker is safe to leave when no enemy is this near. */
const SAFE = 12;
/** From where a unit lands to the nearest enemy's middle. */
const LANDING = 12;

function nearestOf(disc: Disc, foes: readonly Disc[]): Disc | undefined {
  return best(foes, (foe) => -gapOf(disc, foe));
}

/** Straight towards a goal, until an enemy is in the way. */
function walk({ sites, edition }: Sketch, disc: Disc, goal: Vec, most: number, foes: readonly Disc[]): void {
  const whole = distance(disc, goal);
  if (whole < 0.1 || most <= 0) return;
  const [dx, dy] = [(goal.x - disc.x) / whole, (goal.y - disc.y) / whole];
  let far = Math.min(most, whole);
  for (const foe of disc.profile.isAloft ? [] : foes) {
    const ahead = (foe.x - disc.x) * dx + (foe.y - disc.y) * dy;
    if (ahead <= 0 || foe.profile.isAloft) continue;
    const between = distance(disc, foe);
    const inside = (between - gapOf(disc, foe) + edition.engagementRange) ** 2 - (between ** 2 - ahead ** 2);
    if (inside > 0) far = Math.min(far, Math.max(0, ahead - Math.sqrt(inside)));
  }
  if (far > 0) putAt(disc, sites, disc.x + far * dx, disc.y + far * dy);
}

/** As near to its marker as Deep Strike allows, on the way from its own zone. */
function land({ sites, homes }: Sketch, disc: Disc, foes: readonly Disc[]): void {
  const home = homes[disc.profile.side]!;
  const site = sites[disc.job < 0 ? disc.place % sites.length : disc.job] ?? home;
  const places = times(10, (step) => pointAlong(site, [home], 3 * step));
  const { x, y } = places.find((at) => foes.every((foe) => distance(foe, at) > LANDING)) ?? home;
  disc.isOnTable = true;
  putAt(disc, sites, x, y);
}

/** `isPlanned` is for the turn that jobs are being given for. Later, a unit that is no longer needed moves on. */
export function march(sketch: Sketch, discs: readonly Disc[], side: Side, mayLand: boolean, isPlanned: boolean): void {
  const { sites } = sketch;
  const armies = armiesOf(discs);
  const [army, foes] = [armies[side], armies[opponentOf(side)]];
  const leads = sites.map((site, marker) => totalOn(army, site, marker) - totalOn(foes, site, marker));
  const isNeededOn = (disc: Disc, marker: number): boolean =>
    disc.shares[marker]! > 0 && disc.profile.control > 0 && leads[marker]! - controlOn(disc, marker) < 0.5;

  function move(disc: Disc, extra: number): void {
    const { pace, range, headway, isAloft } = disc.profile;
    const foe = nearestOf(disc, foes);
    const toFoe = foe ? gapOf(disc, foe) : Infinity;
    const isDone = disc.job >= 0 && disc.shares[disc.job]! > 0 && !isNeededOn(disc, disc.job) && toFoe > SAFE;
    if (isDone && !isPlanned) disc.job = NEAREST;
    let marker = disc.job;
    if (marker === NEAREST) {
      if (sites.some((_, each) => isNeededOn(disc, each))) return;
      let least = toFoe;
      for (const [each, site] of isAloft ? [] : sites.entries())
        if (leads[each]! < 0.5 && distance(disc, site) < least) [marker, least] = [each, distance(disc, site)];
    }
    const goal = sites[marker] ?? foe;
    if (!goal) return;
    const way =
      marker >= 0 ? distance(disc, goal) : toFoe - (marker === HUNT ? Math.max(0, range / 2 - CHARGE_RANGE / 2) : 0);
    const stride = extra + pace * (headway[marker] ?? 1);
    const isIdle = toFoe - stride > Math.max(CHARGE_RANGE, range);
    // Running is worth a turn's attacks if that alone gets it to its marker.
    const short = marker === disc.job && marker >= 0 ? way - sites[marker]!.radius - stride : Infinity;
    disc.hasRun = way > stride && (isIdle || (short > 0 && short < MEAN_ADVANCE && disc.shares[marker] === 0));
    const before = leads.map((_, each) => controlOn(disc, each));
    walk(sketch, disc, goal, Math.min(way, stride + (disc.hasRun ? MEAN_ADVANCE : 0)), foes);
    for (const [each, was] of before.entries()) leads[each]! += controlOn(disc, each) - was;
  }

  for (const disc of discs) {
    const { carrier } = disc;
    if (!carrier || disc.profile.side !== side || !carrier.isOnTable) continue;
    const [foe, site] = [nearestOf(carrier, foes), sites[carrier.job]];
    const reach = DISEMBARK_RANGE + disc.profile.pace;
    const isThere = site ? distance(carrier, site) <= site.radius + reach : mayLand;
    if (!isThere && !(foe && gapOf(carrier, foe) <= reach + CHARGE_RANGE / 2)) continue;
    alight(sketch, disc, carrier);
    move(disc, DISEMBARK_RANGE + carrier.profile.radius);
  }
  for (const disc of army) {
    disc.hasRun = false;
    if (!disc.opponent) move(disc, 0);
  }
  for (const disc of mayLand ? discs : [])
    if (disc.profile.side === side && !disc.isOnTable && !disc.carrier) land(sketch, disc, foes);
}

export function alight({ sites }: Sketch, disc: Disc, carrier: Disc): void {
  disc.carrier = null;
  disc.isOnTable = true;
  disc.job = carrier.job;
  putAt(disc, sites, carrier.x, carrier.y);
}
