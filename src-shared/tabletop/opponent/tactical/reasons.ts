import { isPartlyIn } from '../../../geometry/region';
import { percent } from '../../../text';
import type { BoardUnit } from '../../phases/board';
import type { Judge } from './judge';
import { shareLost, woundsOf, type Thought } from './mind';
import type { Verdict } from './verdict';

export function woundsText(wounds: number): string {
  return wounds < 0.05 ? 'under 0.1 wounds' : `${wounds.toFixed(1)} wounds`;
}

/** Without overkill. */
export function woundsOn({ board }: Thought, target: BoardUnit, wounds: number): string {
  return woundsText(shareLost(board, target, wounds) * woundsOf(board, target));
}

/** As players would say it: by whose zone it is in, or else by where it lies as the table is drawn. */
function markerName({ board, side }: Thought, place: number): string {
  const { objectives, zones, edge } = board.ground;
  const { x, y, reach } = objectives[place] ?? edge;
  const owner = zones.findIndex((zone) => {
    const inside = objectives.filter((marker) => zone && isPartlyIn(marker, zone));
    return inside.length === 1 && inside[0] === objectives[place];
  });
  if (owner >= 0) return owner === side ? 'the home objective' : 'the enemy’s home objective';
  const word = (offset: number, less: string, more: string): string[] =>
    Math.abs(offset) <= 4 * reach ? [] : [offset < 0 ? less : more];
  const words = [...word(y - edge.y, 'upper', 'lower'), ...word(x - edge.x, 'left', 'right')];
  return `the ${words.join(' ') || 'centre'} objective`;
}

/** The two things that counted most for a place. `instead` is what it was preferred to. */
export function groundsFor(thought: Thought, { unit, job }: Judge, verdict: Verdict, instead?: Verdict): string {
  const { shooting, charging, fighting, marker, hunt, reply } = verdict;
  const grounds: [number, string][] = [];
  if (shooting) {
    const { target, wounds, forStaying, isClose, points } = shooting;
    const shot = `${woundsOn(thought, target, wounds)} on ${target.name}`;
    const closes = isClose && verdict.gait !== 'stay' && !instead?.shooting?.isClose;
    const heavy = `Heavy adds ${woundsText(forStaying)} on ${target.name}`;
    grounds.push([points, forStaying >= 0.05 ? heavy : closes ? `short range gives ${shot}` : `it can expect ${shot}`]);
  }
  if (charging) grounds.push([charging.points, `a charge at ${charging.target.name} is ${percent(charging.chance)}`]);
  if (fighting)
    grounds.push([
      Infinity,
      `it expects to deal ${woundsOn(thought, fighting.target, fighting.wounds)} to ${fighting.target.name}`,
    ]);
  if (marker) {
    const verb =
      marker.byCharge > 0
        ? 'could charge onto'
        : marker.isTheirs
          ? 'contests'
          : verdict.gait === 'stay' || instead?.marker?.place === marker.place
            ? 'holds'
            : 'takes';
    grounds.push([marker.points, `it ${verb} ${markerName(thought, marker.place)}`]);
  }
  const gained = (points: number, before: number = points / 2): number => Math.max(points - before, points / 10);
  if (job && marker?.place !== job.place && verdict.duty >= (instead?.duty ?? -Infinity))
    grounds.push([instead ? verdict.duty - instead.duty : job.worth, `its job is ${markerName(thought, job.place)}`]);
  if (hunt && !shooting && !charging && !fighting)
    grounds.push([gained(hunt.points, instead?.hunt?.points), `it is after ${hunt.lure.target.name}`]);
  if (verdict.release > 0) grounds.push([verdict.release, 'the army can then shoot at its opponent']);
  if (verdict.cargo > 0) grounds.push([verdict.cargo, 'its passengers could get out and shoot']);
  if (verdict.screen > 0) grounds.push([verdict.screen, 'it keeps Deep Strike out of its zone']);
  if (instead?.reply.worst && instead.loss > verdict.loss) {
    const [here, there] = [reply, instead.reply].map(({ wounds }) => woundsOn(thought, unit, wounds));
    const safer =
      reply.wounds === 0 ? `${instead.reply.worst.name} cannot get at it there` : `it risks ${here}, not ${there}`;
    if (here !== there) grounds.push([instead.loss - verdict.loss, safer]);
  } else if (!instead && reply.wounds === 0 && thought.mind.hasReply) grounds.push([1, 'no enemy can get at it there']);
  const [first, second] = grounds.filter(([points]) => points > 0).sort((a, b) => b[0] - a[0]);
  if (!first) return 'no other place is better';
  return second && (second[0] > first[0] / 5 || first[0] === Infinity) ? `${first[1]}, and ${second[1]}` : first[1];
}
