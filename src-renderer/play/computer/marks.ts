import { boundsOf, outlineAt, type Outline } from '#shared/geometry/outline';
import { unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import { markerAt } from '#shared/tabletop/table/ground';
import { capitalised, clipped } from '#shared/text';
import type { Painter } from '../../board/Drawing';
import { around } from '../../board/label-layout';
import type { Label } from '../../board/Labels';
import { fill, stroke, traceLine, traceOutlines } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { paintArrow } from '../planner/PlanLines';
import type { Shown } from './computer-ui';
import { partWay, routesOf } from './routes';

const LONGEST_LABEL = 110;

function actorOf(board: Board, command: Command): BoardUnit | undefined {
  return unitById(board, 'use' in command ? command.use.unitId : 'unitId' in command ? command.unitId : null);
}

function targetIdsOf(command: Command): (string | undefined)[] {
  if ('use' in command) return [command.use.targetId];
  if ('targetIds' in command) return command.targetIds;
  if ('transportId' in command) return [command.transportId];
  return 'orders' in command
    ? [command.targetId, ...(command.orders.splits ?? []).map(({ targetId }) => targetId)]
    : [];
}

/** Where its models stand once it is done. */
function placesOf({ board, command }: Shown): Outline[] {
  const unit = actorOf(board, command);
  if (command.type === 'place-marker') return [markerAt(command.at)];
  if (command.type === 'move' && command.paths.length > 0)
    return routesOf(board, command).map((route) => partWay(route, 1).outline);
  if (command.type !== 'set-up') return unit?.models.map(({ outline }) => outline) ?? [];
  return (unit?.members ?? []).flatMap(({ id, size }) => (command.poses[id] ? outlineAt(size, command.poses[id]) : []));
}

/** Who acts, the ways that they go, and at whom. A hint is also drawn where it ends, since no model is there yet. */
export function paintDecision(shown: Shown, isHint: boolean, colours: Colours): Painter {
  const { board, command, side } = shown;
  const colour = isHint ? colours.good : colours[`side-${side}`];
  const unit = actorOf(board, command);
  const targets = targetIdsOf(command).flatMap((id) => unitById(board, id) ?? []);
  const routes = command.type === 'move' ? routesOf(board, command) : [];
  const places = placesOf(shown);
  return (pen, pixel) => {
    pen.beginPath();
    for (const { points } of routes) traceLine(pen, points);
    stroke(pen, colour, 1.25 * pixel, { alpha: 0.55, dash: 4 * pixel });
    traceOutlines(pen, places, isHint ? 0 : 2.5 * pixel);
    if (isHint) fill(pen, colour, 0.3);
    stroke(pen, colour, 1.25 * pixel, { alpha: 0.8 });
    for (const target of unit?.models.length ? targets : [])
      if (unit && target.models.length > 0)
        paintArrow(pen, unit.extent, target.extent, isHint ? colour : colours.text, 2, pixel, 0.9);
  };
}

export function reasonLabels(shown: Shown | null): Label[] {
  const places = shown ? placesOf(shown) : [];
  if (!shown || places.length === 0) return [];
  // The label stands beside its unit, which it need not name.
  const name = actorOf(shown.board, shown.command)?.name ?? '';
  const words = shown.reason.startsWith(name) ? shown.reason.slice(name.length).replace(/^:? /, '') : shown.reason;
  const text = clipped(capitalised(words), LONGEST_LABEL);
  // A long label at either end would be pushed back over its models by the edge of the view.
  const perches = around(boundsOf(places)).filter(({ side }) => side.y !== 0);
  return [{ id: 'reason', text, tone: `strong side-${shown.side}`, perches, mustShow: true }];
}
