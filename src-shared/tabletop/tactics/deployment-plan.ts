import { z } from 'zod';
import { idSchema, nameSchema } from '../../fields';
import { centreOf, distance } from '../../geometry/vector';
import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';
import { trySettingUp } from '../phases/arrivals';
import { livingOf, unitsOf, type Board, type BoardUnit } from '../phases/board';
import type { Command } from '../phases/commands';
import { posesSchema, type Poses, type Side } from '../phases/pieces';
import { tryPlacing } from '../phases/placing';
import { wrapped } from '../phases/solver/vicinity';
import { unitsStanding } from '../phases/turns';

/** Where one roster's models stand on one table. Its models are named as the first side's, whichever side saved it. */
export const deploymentPlanSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  tableId: idSchema,
  rosterId: idSchema,
  poses: posesSchema,
});
export type DeploymentPlan = z.infer<typeof deploymentPlanSchema>;

function storedId(modelId: string): string {
  return `0${modelId.slice(1)}`;
}

export function planOf(board: Board, side: Side, id: string, name: string): Result<DeploymentPlan> {
  const { tableId, rosterIds, poses } = board.game;
  const rosterId = rosterIds[side];
  const models = unitsStanding(board, side).flatMap((unit) => unit.models);
  if (rosterId === null || models.length === 0) return refuse('empty', 'Put some of the army on the table first');
  const placed = models.flatMap((model) => (poses[model.id] ? [[storedId(model.id), poses[model.id]]] : []));
  return ok({ id, name, tableId, rosterId, poses: Object.fromEntries(placed) });
}

export function plansFor({ game }: Board, side: Side, plans: readonly DeploymentPlan[]): DeploymentPlan[] {
  return plans.filter(({ tableId, rosterId }) => tableId === game.tableId && rosterId === game.rosterIds[side]);
}

/** A plan is turned half round the table if that brings it nearer to the side's own zone. */
function facingTheZone({ table, ground }: Board, side: Side, { poses }: DeploymentPlan): Poses {
  const zone = ground.zones[side];
  if (!zone) return poses;
  const turned = Object.fromEntries(
    Object.entries(poses).map(([id, pose]) => [
      id,
      { ...pose, x: table.width - pose.x, y: table.height - pose.y, facing: wrapped(pose.facing + 180) },
    ]),
  );
  const away = (each: Poses): number => distance(centreOf(Object.values(each)), centreOf(zone.points));
  return away(turned) < away(poses) ? turned : poses;
}

interface Placing {
  unit: BoardUnit;
  poses: Poses;
}

export interface PlanUse {
  command: Command;
  /** For each unit that the command leaves out against the plan, a sentence. */
  leftOut: string[];
}

function placeAll(board: Board, placings: readonly Placing[]): { poses: Poses; leftOut: string[] } {
  const all: Poses = Object.assign({}, ...placings.map(({ poses }) => poses));
  if (!tryPlacing(board, all).refused) return { poses: all, leftOut: [] };
  let poses: Poses = {};
  const whyNot = (placing: Placing): string | undefined =>
    tryPlacing(board, { ...poses, ...placing.poses }).refused?.refusal.message;
  let waiting = placings;
  // One unit may be waiting for another to get out of its way.
  for (let count = Infinity; waiting.length < count;) {
    count = waiting.length;
    waiting = waiting.filter((placing) => {
      if (whyNot(placing)) return true;
      poses = { ...poses, ...placing.poses };
      return false;
    });
  }
  return { poses, leftOut: waiting.map((placing) => `${placing.unit.name}: ${whyNot(placing)}`) };
}

/** All of a plan where set-up is free. Where units deploy in turn, the next that fits, `firstId` if it can be. */
export function followPlan(board: Board, side: Side, plan: DeploymentPlan, firstId?: string | null): Result<PlanUse> {
  const planned = facingTheZone(board, side, plan);
  const changed: string[] = [];
  const placings = unitsOf(board, side).flatMap((unit): Placing[] => {
    const living = livingOf(board, unit);
    const found = living.flatMap(({ id }) => (planned[storedId(id)] ? [[id, planned[storedId(id)]]] : []));
    if (found.length === living.length) return [{ unit, poses: Object.fromEntries(found) }];
    if (found.length > 0) changed.push(`${unit.name} has models that the plan lacks`);
    return [];
  });
  const none = (reasons: readonly string[]): Result<PlanUse> =>
    refuse('no-fit', reasons[0] ?? `“${clipped(plan.name)}” has no place for any unit that is waiting`);
  if (!board.game.mission) {
    const { poses, leftOut } = placings.length > 0 ? placeAll(board, placings) : { poses: {}, leftOut: [] };
    const reasons = [...leftOut, ...changed];
    return Object.keys(poses).length > 0 ? ok({ command: { type: 'place', poses }, leftOut: reasons }) : none(reasons);
  }
  const trials = placings
    .filter(({ unit: { models, status } }) => models.length === 0 && !status.aboard && !status.reserve)
    .toSorted((a, b) => Number(b.unit.id === firstId) - Number(a.unit.id === firstId))
    .map(({ unit, poses }) => ({ unit, poses, refused: trySettingUp(board, unit, poses).refused }));
  const next = trials.find(({ refused }) => !refused);
  if (next) return ok({ command: { type: 'set-up', unitId: next.unit.id, poses: next.poses }, leftOut: [] });
  return none([...trials.map(({ unit, refused }) => `${unit.name}: ${refused?.refusal.message}`), ...changed]);
}
