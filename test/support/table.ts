import { rectangle } from '#shared/geometry/polygon';
import { unwrap } from '#shared/result';
import { lineText } from '#shared/session/log';
import { effect as plainEffect } from '#shared/starter/sheet-parts';
import { PLAIN_ROSTER, PLAIN_UNIT } from '#shared/tabletop/army/roster';
import { weaponFromText } from '#shared/tabletop/army/weapon-text';
import { apply } from '#shared/tabletop/phases/apply';
import { unitById } from '#shared/tabletop/phases/board';
import { commandSchema } from '#shared/tabletop/phases/commands';
import { decide } from '#shared/tabletop/phases/decide';
import { eventSchema } from '#shared/tabletop/phases/events';
import { catalogueSchema, gameSchema, newGame } from '#shared/tabletop/phases/game';
import { logOf } from '#shared/tabletop/phases/log';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { openBoard } from '#shared/tabletop/ruleset';
import { withMission } from '#shared/tabletop/start';
import { breakdownOf } from '#shared/tabletop/tactics/breakdown';

/** A 24" 1 3+ 4 0 1 rifle, but for the fields given. */
export function gun(name: string, fields = {}) {
  return unwrap(weaponFromText(name.replaceAll(' ', '-'), { name, ...fields }));
}

export function piece(type: string, left: number, top: number, right: number, bottom: number, more = {}) {
  const footprint = rectangle(right - left, bottom - top);
  return {
    type,
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    facing: 0,
    height: 5,
    footprint,
    walls: [],
    floors: [],
    ...more,
  };
}

export function effect(name: string, changes: object[], more = {}) {
  return plainEffect(name, changes, { id: name.replaceAll(' ', '-'), ...more });
}

const STATS = {
  move: 6,
  toughness: 4,
  save: 3,
  wounds: 1,
  leadership: 7,
  control: 1,
  invulnerable: null,
  feelNoPain: null,
};

/**
 * Infantry on bases exactly 1" across, so a gap is the distance between centres less 1. Each of `at` is a model:
 * `[x, y]`, or `[x, y, overrides]` for one with other `weapons`, `stats` or `base`.
 */
export function squad(
  name: string,
  at,
  { weapons = [], stats = {}, base = { shape: 'round', diameter: 25.4 }, ...rest } = {},
) {
  const models = at.map(([x, y, own = {}]) => ({
    x,
    y,
    name,
    weapons,
    base,
    ...own,
    stats: { ...STATS, ...stats, ...own.stats },
  }));
  return { name, models, rest };
}

/** Every die shows the face given for the first word that its purpose contains, or else `otherwise`. */
export function loaded(faces: Record<string, number | number[]> = {}, otherwise = 4) {
  return (purpose: string, count: number, sides: number) => {
    const face = Object.entries(faces).find(([word]) => purpose.includes(word))?.[1] ?? otherwise;
    return Array.from({ length: count }, (_, index) => Math.min(sides, [face].flat()[index % [face].flat().length]));
  };
}

function rosterOf(id: string, squads, more) {
  const units = squads.map(({ name, models, rest }) => ({
    ...PLAIN_UNIT,
    id: name,
    name,
    keywords: ['Infantry'],
    ...rest,
    models: models.map((model, place) => ({
      id: `m${place}`,
      name: model.name,
      count: 1,
      stats: model.stats,
      base: model.base,
      weapons: model.weapons.map((profiles) => ({ count: 1, profiles: [profiles].flat().map((weapon) => weapon.id) })),
    })),
  }));
  return { ...PLAIN_ROSTER, id, name: id, units, ...more };
}

/** A table with the squads standing on it. In a drill Blue's first Movement phase has begun, and with a `mission` its Command phase. */
export function aTable({
  blue,
  pink,
  terrain = [],
  objectives = [],
  mode = 'sandbox',
  cover = 'save',
  blueArmy = {},
  pinkArmy = {},
  mission = undefined,
  prepare = null,
  edition = undefined,
}) {
  const weapons = new Map(
    [...blue, ...pink]
      .flatMap(({ models }) => models.flatMap((model) => model.weapons.flat()))
      .map((weapon) => [weapon.id, weapon]),
  );
  const catalogue = catalogueSchema.parse({
    weapons: [...weapons.values()],
    rosters: [rosterOf('blue', blue, blueArmy), rosterOf('pink', pink, pinkArmy)],
    tables: [{ id: 'table', name: 'Table', width: 60, height: 44, terrain, objectives, zones: [null, null] }],
  });
  let game = newGame({ edition, mode: mission ? 'game' : mode, cover, tableId: 'table', rosterIds: ['blue', 'pink'] });
  const poses = {};
  for (const member of openBoard(game, catalogue).units.flatMap(({ members }) => members)) {
    const squads = member.id.startsWith('0') ? blue : pink;
    const { x, y } = squads.find(({ name }) => name === member.sheet.id).models[member.kind.id.slice(1)];
    poses[member.id] = { x, y, facing: 0 };
  }

  game = prepare ? prepare({ ...game, poses }) : withMission({ ...game, poses }, { mission });

  const events = [];
  let latest = null;
  const board = () => (latest = latest?.game === game ? latest : openBoard(game, catalogue));
  const unit = (name: string) => unitById(board(), `0:${name}`) ?? unitById(board(), `1:${name}`);
  /** Null if the command was carried out, and otherwise why not. All that it makes must fit the stored schemas. */
  function attempt(command, dice = loaded()) {
    const decided = decide(board(), commandSchema.parse(command), dice);
    if (!decided.ok) return decided.refusal.message;
    const stored = eventSchema.array().parse(JSON.parse(JSON.stringify(decided.value)));
    events.push(...stored);
    game = gameSchema.parse(stored.reduce(apply, game));
    return null;
  }
  function play(command, dice?) {
    const refusal = attempt(command, dice);
    if (refusal) throw new Error(refusal);
  }
  const slide = (name: string, x: number, y: number, { only, facing = 0 } = {}) => ({
    type: 'move',
    unitId: unit(name).id,
    paths: unit(name)
      .models.filter((_, place) => !only || only.includes(place))
      .map(({ id, outline }) => ({ modelId: id, through: [{ x: outline.x + x, y: outline.y + y }], facing })),
  });
  const shoot = (name: string, target: string, orders = {}) => ({
    type: 'shoot',
    unitId: unit(name).id,
    targetId: unit(target).id,
    orders: { ...NO_ORDERS, ...orders },
  });
  const nextPhase = (times = 1) => Array.from({ length: times }).forEach(() => play({ type: 'next-phase' }));
  if (mission && !prepare) play({ type: 'quick-start' });
  else if (mode === 'game') nextPhase();
  return {
    board,
    unit,
    events,
    attempt,
    play,
    slide,
    shoot,
    nextPhase,
    shot: (name: string, target: string, orders = {}) =>
      breakdownOf(board(), unit(name), unit(target), { ...NO_ORDERS, ...orders }),
    /** The lines of the latest entry of the log. */
    lastLog: () => logOf(events).at(-1).lines.map(lineText),
  };
}
