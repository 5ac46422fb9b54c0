import { describe, expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import { isInPolygon, rectangle } from '#shared/geometry/polygon';
import { atAngle, plus, scaled } from '#shared/geometry/vector';
import { times } from '#shared/lists';
import { unitById } from '#shared/tabletop/phases/board';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { decide } from '#shared/tabletop/phases/decide';
import { tryMoving } from '#shared/tabletop/phases/move-legality';
import { trySetUp } from '#shared/tabletop/phases/moving/set-up';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { whyCannotStand } from '#shared/tabletop/phases/standing';
import { deepStrikeOf } from '#shared/tabletop/tactics/landing';
import { surveyOf } from '#shared/tabletop/tactics/overlays/overlays';
import { moveReachOf } from '#shared/tabletop/tactics/reach';
import { sightOf } from '#shared/tabletop/tactics/sight';
import { withoutUnit } from '#shared/tabletop/tactics/suppose';
import { gunThreatOf } from '#shared/tabletop/tactics/threat';
import { aTable, gun, loaded, piece, squad } from '#test/support/table';

const MARGIN = 0.1;
const TABLES = Number(process.env.OVERLAY_TABLES ?? 6);
const MOVE = 8;
const BASES = [
  { shape: 'round', diameter: 32 },
  { shape: 'oval', length: 75, width: 42 },
  { shape: 'round', diameter: 60 },
];
const ELL = [-3, -3, 3, -3, 3, -1, -1, -1, -1, 3, -3, 3];

/** A lone model in the middle of random terrain, with some enemies, and a tiny `mark` to be put anywhere and shot. */
function randomTable(seed: number, range = 100) {
  const dice = streamDice(seed);
  const between = (least: number, most: number) => least + ((most - least) * (dice('table', 1, 1000)[0] - 1)) / 999;
  const pick = (items) => items[dice('table', 1, items.length)[0] - 1];
  const point = (span = 20) => ({ x: 30 + between(-span, span), y: 22 + between(-span, span) });
  for (;;) {
    const terrain = times(12, () => {
      const { x, y } = point(16);
      const type = pick(['ruin', 'ruin', 'ruin', 'hill', 'woods', 'debris']);
      const isEll = type === 'ruin' && pick([true, false]);
      return piece(type, x, y, x, y, {
        facing: between(0, 180),
        height: pick([1, 5, 6]),
        footprint: isEll
          ? times(6, (corner) => ({ x: ELL[2 * corner], y: ELL[2 * corner + 1] }))
          : rectangle(between(3, 7), between(2, 5)),
        walls: isEll ? [{ from: { x: -2.8, y: -2.8 }, to: { x: 2.8, y: -2.8 } }] : [],
      });
    });
    const own = {
      weapons: [gun('Gun', { range: `${range}` })],
      stats: { move: MOVE },
      base: pick(BASES),
      keywords: [pick(['Infantry', 'Vehicle'])],
      core: { deepStrike: true },
    };
    const others = times(4, () => point(12)).map(({ x, y }) => [x, y]);
    const table = aTable({
      blue: [squad('own', [[30, 22]], own)],
      pink: [
        squad('mark', [[1, 1]], { base: { shape: 'round', diameter: 10 }, keywords: ['Mounted'] }),
        ...others.map((at, place) => squad(`other${place}`, [at], { keywords: ['Mounted'] })),
      ],
      terrain,
      mode: 'game',
      edition: seed % 3 === 0 ? '11th' : '10th',
    });
    const [board, unit] = [table.board(), table.unit('own')];
    if (!whyCannotStand(board, unit, [unit.models[0].id]))
      return { board, unit, model: unit.models[0], point, between };
  }
}

function drawn(board, overlay: string, name: string) {
  const pictures = [...surveyOf(board, { overlay, unitId: '0:own', targetId: null, orders: NO_ORDERS }).draw()];
  const { shapes, rule } = pictures.findLast(Boolean).shades.find((shade) => shade.name === name);
  const layersAt = (at) => shapes.filter((shape) => isInPolygon(shape, at)).length;
  return (at) => (rule === 'holes' ? layersAt(at) % 2 === 1 : layersAt(at) > 0 === (rule === 'union'));
}

function around(at, radius: number) {
  return [at, ...times(16, (way) => plus(at, scaled(atAngle((way * Math.PI) / 8), radius)))];
}

/** The rules' answer, where it is the same all round a point. */
function plainAt(at, holds): boolean | null {
  const answers = around(at, MARGIN).map(holds);
  return answers.every((answer) => answer === answers[0]) ? answers[0] : null;
}

function canShootMark(board, at, poses = {}): boolean {
  const [{ id }] = unitById(board, '1:mark').members;
  const game = { ...board.game, mode: 'sandbox', poses: { ...board.game.poses, ...poses, [id]: { ...at, facing: 0 } } };
  const alone = boardWith(board, game)
    .units.filter(({ name }) => name.startsWith('other'))
    .reduce(withoutUnit, boardWith(board, game));
  return decide(alone, { type: 'shoot', unitId: '0:own', targetId: '1:mark', orders: NO_ORDERS }, loaded()).ok;
}

const MARK_RADIUS = 5 / 25.4;
const isClearOf = (at) => Math.hypot(at.x - 30, at.y - 22) > 3.5;

describe.each(times(TABLES, (seed) => seed + 1))('on random table %i', (seed) => {
  test('a place is reachable exactly where some move to it is legal', () => {
    const { board, unit, model, point, between } = randomTable(seed);
    const reach = moveReachOf(board, unit);
    const trial = (through) => tryMoving(board, unit, [{ modelId: model.id, through, facing: 0 }]);
    let [promised, legal] = [0, 0];
    for (let round = 0; round < 300; round++) {
      for (const found of [reach.standAt(point(9)), reach.comeWithin(point(10), 0)]) {
        if (!found || found.excess > 0) continue;
        expect(trial(found.through).refused).toBeNull();
        promised++;
      }
      const bend = point(5);
      const end = plus(bend, scaled(atAngle(between(0, 7)), between(0, 5)));
      const { refused, event } = trial([bend, end]);
      if (refused || event.spent[model.id] > MOVE - MARGIN) continue;
      expect(reach.standAt(end)?.excess).toBeLessThanOrEqual(0);
      const edge = plus(end, scaled(atAngle(between(0, 7)), model.outline.halfWidth - MARGIN));
      expect(reach.comeWithin(edge, 0)?.excess).toBeLessThanOrEqual(0);
      legal++;
    }
    expect(Math.min(promised, legal)).toBeGreaterThan(5);
  });

  test('the Move band is drawn where a base can get to', () => {
    const { board, unit, point } = randomTable(seed);
    const [reach, isShaded] = [moveReachOf(board, unit, 0), drawn(board, 'move', 'Move')];
    for (const at of times(150, () => point(10))) {
      const isReached = plainAt(at, (each) => reach.comeWithin(each, 0) !== null);
      expect(isShaded(at), JSON.stringify(at)).toBe(isReached ?? isShaded(at));
    }
  });

  test('SHOOT-3: a model can be shot exactly where some of its base is out of shadow', () => {
    const { board, point } = randomTable(seed);
    const isHidden = drawn(board, 'sight', 'Unseen');
    const answers = new Set();
    for (const at of times(120, point.bind(null, 20)).filter(isClearOf)) {
      const canShoot = canShootMark(board, at);
      const isLit = (radius: number) => around(at, radius).some((each) => !isHidden(each));
      if (canShoot !== isLit(MARK_RADIUS - 0.01))
        expect(canShoot && isLit(MARK_RADIUS + MARGIN), JSON.stringify(at)).toBe(true);
      answers.add(canShoot);
    }
    expect(answers.size).toBe(2);
  });

  test('a shot that is promised after moving can be made', () => {
    const { board, unit, model, point } = randomTable(seed, 9);
    const threat = gunThreatOf(board, unit);
    const isShaded = drawn(board, 'shoot', 'In range');
    let promised = 0;
    for (const at of times(60, () => point(18)).filter(isClearOf)) {
      const shot = threat.shotAt(at);
      if (isShaded(at)) expect(around(at, MARGIN).some(threat.shotAt), JSON.stringify(at)).toBe(true);
      if (!shot || shot.distance < board.edition.engagementRange + 0.5) continue;
      const { x, y } = shot.from.outline;
      const { through } = threat.standAt({ x, y });
      expect(tryMoving(board, unit, [{ modelId: model.id, through, facing: 0 }]).refused).toBeNull();
      expect(canShootMark(board, at, { [model.id]: { x, y, facing: 0 } })).toBe(true);
      promised++;
    }
    expect(promised).toBeGreaterThan(3);
  });

  test('ABL-DEEP-STRIKE: it can land exactly where the rules let it be set up', () => {
    const { board, unit, model, point } = randomTable(seed);
    const [whyNot, isShaded] = [deepStrikeOf(board, unit), drawn(board, 'deep-strike', 'Can land')];
    const waiting = withoutUnit(board, unit);
    const mayLand = (at) =>
      !trySetUp(waiting, unitById(waiting, unit.id), { kind: 'reserves' }, { [model.id]: { ...at, facing: 0 } })
        .refused;
    for (const at of times(80, () => point(21))) {
      expect(whyNot(at) === null).toBe(mayLand(at));
      expect(isShaded(at), JSON.stringify(at)).toBe(plainAt(at, (each) => !whyNot(each)) ?? isShaded(at));
    }
  });

  test('a target that nobody sees has a blocker named', () => {
    const { board, unit } = randomTable(seed);
    for (const { models } of board.units.slice(1)) {
      const { seeing, blocker } = sightOf(unit, [models[0].view]);
      expect(blocker === null).toBe(seeing.length === 1);
    }
  });
});
