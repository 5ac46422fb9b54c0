import { best, groupBy, sum } from '../../../lists';
import { percent } from '../../../text';
import { expectedDamage } from '../../attack/odds/estimate';
import { unitById, type BoardUnit } from '../../phases/board';
import { NO_ORDERS, type Split } from '../../phases/orders';
import { whyCannotShoot } from '../../phases/shooting';
import { lineUpShot, type WeaponLine } from '../../phases/shot';
import { fireGridOf, type FireCell } from '../../tactics/fire-plan/grid';
import { SURE_ENOUGH, suggestPicks } from '../../tactics/fire-plan/suggest';
import { harmOf } from '../../tactics/worth';
import { ifLegal, type Decision } from '../player';
import { boostFor } from './boosts';
import { daring } from './hazards';
import { controlsOf } from './markers';
import { pointsLost, type Thought } from './mind';
import { priorityOf } from './prospects';
import { woundsText } from './reasons';
import { throwFor } from './stratagems';

/** The targets that the planner is given for each unit. */
const SHORTLIST = 3;
/** A weapon goes to another target if it does this many times as much there. */
const WORTH_SPLITTING = 1.6;

/** What is left of the phase's plan. It is made again whenever the fire on one target is over. */
interface Fire {
  cells: FireCell[];
  volley: FireCell[];
}

function worthOf(thought: Thought, target: BoardUnit, wounds: number): number {
  return priorityOf(thought, target) * pointsLost(thought.board, target, wounds);
}

function cellWorth(thought: Thought, { target, shot }: FireCell): number {
  return worthOf(thought, target, expectedDamage(shot.plan));
}

/** The cell as the board now has it, or nothing if it can no longer be fired. */
function refreshed(thought: Thought, cell: FireCell): FireCell[] {
  const { board, spend } = thought;
  const [unit, target] = [unitById(board, cell.unit.id), unitById(board, cell.target.id)];
  if (!unit?.models.length || !target?.models.length || whyCannotShoot(board, unit)) return [];
  if (unit === cell.unit && target === cell.target) return [cell];
  spend(1);
  const shot = lineUpShot(board, unit, target, NO_ORDERS);
  return shot.plan.groups.length > 0 ? [daring(thought, { unit, target, orders: NO_ORDERS, shot })] : [];
}

/** The units that the fire plan gives its most valuable target, the hardest hitter first. */
function nextVolley(thought: Thought, all: readonly FireCell[]): FireCell[] {
  const { board } = thought;
  const cells = groupBy(all, ({ unit }) => unit.id).flatMap((row) =>
    row
      .map((cell) => ({ cell, worth: cellWorth(thought, cell) }))
      .sort((a, b) => b.worth - a.worth)
      .filter(({ worth }, place, [top]) => place < SHORTLIST && worth >= (top?.worth ?? 0) / 3)
      .map(({ cell }) => cell),
  );
  thought.spend(cells.length);
  const priorities = Object.fromEntries(cells.map(({ target }) => [target.id, priorityOf(thought, target)]));
  const picks = suggestPicks({ board, cells, shooters: [], targets: [] }, { priorities });
  const picked = cells.filter(({ unit, target }) => picks[unit.id] === target.id);
  const volleys = groupBy(picked, ({ target }) => target.id);
  const volley = best(volleys, (each) =>
    worthOf(
      thought,
      each[0].target,
      sum(each, ({ shot }) => expectedDamage(shot.plan)),
    ),
  );
  return (volley ?? cells.slice(0, 1)).toSorted((a, b) => cellWorth(thought, b) - cellWorth(thought, a));
}

function woundsFrom({ shot: { plan } }: FireCell, { volley }: WeaponLine): number {
  return expectedDamage({ ...plan, groups: plan.groups.filter((group) => group.volley === volley) });
}

/** The weapons that do much more against another target, as a tank's small guns do, or that would be overkill. */
function splitsOf(thought: Thought, main: FireCell, others: readonly FireCell[]): Split[] {
  const lines = main.shot.lines
    .map((line) => ({ line, wounds: woundsFrom(main, line) }))
    .sort((a, b) => b.wounds - a.wounds);
  let kept = 0;
  return lines.flatMap(({ line, wounds }, place) => {
    const here = worthOf(thought, main.target, kept + wounds) - worthOf(thought, main.target, kept);
    const elsewhere = others.flatMap((cell) => {
      const same = cell.shot.lines.find(({ weapon, volley }) => weapon.id === line.weapon.id && volley !== null);
      return same ? { cell, worth: worthOf(thought, cell.target, woundsFrom(cell, same)) } : [];
    });
    const other = best(elsewhere, ({ worth }) => worth);
    const isIdleByChoice = line.idle === 'passed-over';
    if (place > 0 && !isIdleByChoice && other && other.worth > WORTH_SPLITTING * here)
      return { weaponId: line.weapon.id, targetId: other.cell.target.id };
    kept += wounds;
    return [];
  });
}

function fireAt(thought: Thought, cell: FireCell, { cells, volley }: Fire): Decision | null {
  const { unit, target, orders, shot } = cell;
  const { wounds, kills } = harmOf(shot.plan);
  const others = cells
    .filter((other) => other.unit.id === unit.id && other.target.id !== target.id)
    .flatMap((other) => refreshed(thought, other));
  const splits = splitsOf(thought, cell, others);
  const odds = `${woundsText(wounds)}${kills >= 0.05 ? `, ${percent(kills)} to destroy it` : ''}`;
  const more = kills < SURE_ENOUGH && volley.length > 1 ? `, with ${volley.length - 1} more to follow` : '';
  const why = controlsOf(thought, target).some((control) => control > 0) ? ', which is on an objective' : '';
  const risk = orders.prefer.length > 0 ? ', which is worth the Hazardous tests' : '';
  const reason = `${unit.name} fires at ${target.name}${why}: ${odds}${risk}${more}`;
  const command = { type: 'shoot', unitId: unit.id, targetId: target.id, orders } as const;
  const aside = splits.map(({ weaponId, targetId }) => {
    const gun = shot.lines.find(({ weapon }) => weapon.id === weaponId)?.weapon.name;
    return `its ${gun} does more to ${unitById(thought.board, targetId)?.name}`;
  });
  const split = `${unit.name} fires at ${target.name}${why}, but ${aside.slice(0, 2).join(' and ')}`;
  return (
    (splits.length > 0 ? ifLegal(thought, { ...command, orders: { ...orders, splits } }, split) : null) ??
    ifLegal(thought, command, reason)
  );
}

export function shoot(thought: Thought): Decision | null {
  const { board, side, mind } = thought;
  const thrown = throwFor(thought);
  if (thrown) return thrown;
  const fire = mind.once('fire', (): Fire => ({
    cells: fireGridOf(board, side).cells.map((cell) => daring(thought, cell)),
    volley: [],
  }));
  for (;;) {
    fire.volley = fire.volley.flatMap((cell, place) => (place < 2 ? refreshed(thought, cell) : cell));
    const [next] = fire.volley;
    if (!next) {
      fire.cells = fire.cells.flatMap((cell) => refreshed(thought, cell));
      fire.volley = nextVolley(thought, fire.cells);
      if (fire.volley.length === 0) return null;
      continue;
    }
    const [cell] = refreshed(thought, next);
    const decision = cell && (boostFor(thought, cell.unit, cell.target) ?? fireAt(thought, cell, fire));
    if (decision) return decision;
    fire.volley.shift();
    fire.cells = fire.cells.filter(({ unit, target }) => unit.id !== next.unit.id || target.id !== next.target.id);
  }
}
