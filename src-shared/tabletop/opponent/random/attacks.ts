import { unique } from '../../../lists';
import { enemiesOf, type BoardUnit } from '../../phases/board';
import { chargeTargetsOf, whyCannotCharge } from '../../phases/charge';
import type { Command } from '../../phases/commands';
import { engagedWith } from '../../phases/distances';
import { NO_ORDERS, type Orders, type Split } from '../../phases/orders';
import { whyCannotShoot } from '../../phases/shooting';
import { reachOf } from '../../phases/targeting';
import { unitsStanding } from '../../phases/turns';
import type { Prompt } from '../player';
import type { Idea } from './ideas';

/** `otherIds` are the units that weapons may be split off to. */
export function anyOrders({ chance }: Prompt, unit: BoardUnit, isMelee: boolean, otherIds: readonly string[]): Orders {
  if (chance.happens(0.5)) return NO_ORDERS;
  const profiles = unit.models.flatMap(({ weapons }) => weapons.flatMap((weapon) => weapon.profiles));
  const weaponIds = unique(profiles.filter(({ range }) => (range === 'melee') === isMelee).map(({ id }) => id));
  const some = (probability: number): string[] => weaponIds.filter(() => chance.happens(probability));
  const splits = some(0.3).flatMap((weaponId): Split[] => {
    const targetId = chance.pick(otherIds);
    const modelIds = unit.models.filter(() => chance.happens(0.5)).map(({ id }) => id);
    const share = { ...(chance.happens(0.3) && { modelIds }), ...(chance.happens(0.3) && { count: 1 }) };
    return targetId ? [{ weaponId, targetId, ...share }] : [];
  });
  return { prefer: some(0.3), hold: some(0.1), hand: [], splits, sparesLeader: chance.happens(0.3) };
}

function anyShot(prompt: Prompt, unit: BoardUnit): Command | null {
  const { board, chance } = prompt;
  const foes = engagedWith(board, unit);
  const targetIds: string[] = [];
  for (const enemy of chance.shuffled(enemiesOf(board, unit)))
    if (targetIds.length < 3 && reachOf(board, unit, enemy, foes) === 'in-range') targetIds.push(enemy.id);
  const [targetId, ...otherIds] = targetIds;
  if (!targetId) return null;
  return { type: 'shoot', unitId: unit.id, targetId, orders: anyOrders(prompt, unit, false, otherIds) };
}

export function shootingIdeas(prompt: Prompt): Idea[] {
  const { board, side } = prompt;
  return unitsStanding(board, side)
    .filter((unit) => !whyCannotShoot(board, unit))
    .map((unit) => [10, () => anyShot(prompt, unit)]);
}

function anyCharge({ board, chance }: Prompt, unit: BoardUnit): Command | null {
  const nearness = ({ extent }: BoardUnit): number =>
    Math.hypot(extent.x - unit.extent.x, extent.y - unit.extent.y) ** -3;
  const targets = chance.shuffled(chargeTargetsOf(board, unit), nearness).slice(0, chance.happens(0.2) ? 2 : 1);
  return targets.length > 0 ? { type: 'charge', unitId: unit.id, targetIds: targets.map(({ id }) => id) } : null;
}

export function chargeIdeas(prompt: Prompt): Idea[] {
  const { board, side } = prompt;
  return unitsStanding(board, side)
    .filter((unit) => !whyCannotCharge(board, unit))
    .map((unit) => [3, () => anyCharge(prompt, unit)]);
}
