import { unwrap } from '#shared/result';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { FRESH_UNIT, roundOf, sideToPlay } from '#shared/tabletop/phases/game';
import { logOf } from '#shared/tabletop/phases/log';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { withMission } from '#shared/tabletop/start';
import { weaponFromText } from '#shared/tabletop/army/weapon-text';
import { aTable, loaded } from './table';

/** A melee 1 3+ 4 0 1 blade, but for the fields given. */
export function blade(name = 'Blade', fields = {}) {
  return unwrap(weaponFromText(name.replaceAll(' ', '-'), { name, range: 'Melee', ...fields }));
}

/** `count` models in a row along x, 1.5" from centre to centre. */
export function row(x: number, y: number, count: number) {
  return Array.from({ length: count }, (_, place) => [x + 1.5 * place, y]);
}

export const TANK = {
  keywords: ['Vehicle'],
  stats: { wounds: 10, toughness: 9, move: 10 },
  base: { shape: 'round', diameter: 76.2 },
};
export const SEATS = { capacity: 6, keywords: ['Infantry'], barred: [], bulky: [] };

/**
 * A game with a mission, on a table with the zones of Dawn of War (Blue's is y >= 32) and one marker in a corner.
 * `away` gives some units, by name, a status off the table. With `opening` nothing is deployed and the set-up is yet
 * to begin; otherwise Blue's first Command phase has begun.
 */
export function aBattle({
  mission = 'take-and-hold',
  objectives = [{ x: 57, y: 41 }],
  away = {},
  opening = null,
  ...rest
}) {
  const idOf = (name: string) => `${rest.blue.some((unit) => unit.name === name) ? 0 : 1}:${name}`;
  function prepare(game) {
    const awayIds = Object.keys(away).map(idOf);
    const poses = Object.entries(game.poses).filter(
      ([id]) => !opening && !awayIds.some((unit) => id.startsWith(`${unit}:`)),
    );
    const units = Object.entries(away).map(([name, { aboard, ...status }]) => [
      idOf(name),
      { ...FRESH_UNIT, ...status, aboard: aboard ? idOf(aboard) : null },
    ]);
    return withMission(
      { ...game, poses: Object.fromEntries(poses), units: Object.fromEntries(units) },
      { mission, ...opening },
    );
  }
  const table = aTable({ ...rest, mission, objectives, prepare });
  const game = () => table.board().game;
  const accept = (dice?) => table.play(defaultAnswer(table.board()), dice);
  function settle(dice?) {
    while (game().question) accept(dice);
  }
  /** Gives default answers and ends phases until the one named, which is Blue's unless `side` says otherwise. */
  function goTo(phase: string, { side = 0, round = 0, dice = loaded({ shock: 6 }) } = {}) {
    const isThere = () =>
      game().phase === phase && (phase === 'over' || (sideToPlay(game()) === side && roundOf(game().turn) >= round));
    do {
      if (game().question) accept(dice);
      else table.play({ type: 'next-phase' }, dice);
    } while (!isThere());
  }
  const about = (type: string, name: string, more = {}) => ({ type, unitId: idOf(name), ...more });
  const living = (name: string) => table.unit(name).members.filter(({ id }) => !game().slain[id]);
  if (!opening) table.play({ type: 'quick-start' });
  return {
    ...table,
    game,
    idOf,
    accept,
    settle,
    goTo,
    about,
    count: (name: string) => living(name).length,
    wounds: (name: string) => table.unit(name).models.map(({ stats, woundsLost }) => stats.wounds - woundsLost),
    setUp: (name: string, at) =>
      about('set-up', name, {
        poses: Object.fromEntries(
          living(name).map(({ id }, place) => [id, { x: at[place][0], y: at[place][1], facing: 0 }]),
        ),
      }),
    charge: (name: string, ...targets: string[]) => about('charge', name, { targetIds: targets.map(idOf) }),
    strike: (name: string, target: string, orders = {}) =>
      about('strike', name, { targetId: idOf(target), orders: { ...NO_ORDERS, ...orders } }),
    use: (id: string, name: string, target?: string, more = {}) => ({
      type: 'stratagem',
      use: { id, unitId: idOf(name), ...(target && { targetId: idOf(target) }) },
      ...more,
    }),
    /** The stratagems on offer, each with its unit. */
    offered: () => (game().question?.uses ?? []).map(({ id, unitId }) => `${id} ${unitId.slice(2)}`),
    standing: (side: number, key: string, answer: string) => table.play({ type: 'set-standing', side, key, answer }),
    setPoints: (side: number, points: number) => table.play({ type: 'set-points', side, points }),
    slay(name: string, count: number) {
      for (const { id } of living(name).slice(0, count)) table.play({ type: 'set-wounds', modelId: id, left: 0 });
    },
    titles: () => logOf(table.events).map(({ title }) => title),
    /** The plan of the latest attack. */
    lastPlan: () => table.events.findLast(({ type }) => type === 'attack-declared').plan,
  };
}
