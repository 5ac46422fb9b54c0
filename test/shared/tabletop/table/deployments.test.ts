import { expect, test } from 'vitest';
import { distanceToSegment } from '#shared/geometry/gap';
import { edgesOf, isInPolygon } from '#shared/geometry/polygon';
import { times } from '#shared/lists';
import { deployed, MAP_SIZE, type DeploymentId } from '#shared/tabletop/table/deployments';

type Inside = (x: number, y: number) => boolean;
const outsideDisc: Inside = (x, y) => Math.hypot(x - 30, y - 22) > 9;

const MAPS: [DeploymentId, Inside, Inside, string][] = [
  ['MAP-DAWN', (_, y) => y >= 32, (_, y) => y <= 12, '30,38 30,6 10,22 50,22'],
  ['MAP-HAMMER', (x) => x <= 18, (x) => x >= 42, '10,22 50,22 30,6 30,38'],
  [
    'MAP-SEARCH',
    (x, y) => x <= 30 && y >= 22 && outsideDisc(x, y),
    (x, y) => x >= 30 && y <= 22 && outsideDisc(x, y),
    '14,34 46,10 14,10 46,34',
  ],
  ['MAP-CRUCIBLE', (x, y) => x <= (30 * y) / 44, (x, y) => x >= 30 + (30 * y) / 44, '14,34 46,10 20,8 40,36'],
  ['MAP-SWEEP', (x, y) => y >= (x < 30 ? 30 : 36), (x, y) => y <= (x < 30 ? 8 : 14), '18,38 42,6 10,18 50,26'],
  ['MAP-TIPPING', (x, y) => x <= (y < 22 ? 12 : 20), (x, y) => x >= (y < 22 ? 40 : 48), '14,34 46,10 22,8 38,36'],
];

test.each(MAPS)('%s has its zones and markers', (id, defender, attacker, markers) => {
  const { zones, objectives } = deployed(id, MAP_SIZE);
  expect(objectives.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(`30,22 ${markers}`);
  const samples = times(60 * 44, (index) => ({ x: (index % 60) + 0.5, y: Math.floor(index / 60) + 0.5 }));
  expect(samples.filter((at) => isInPolygon(zones[0]!, at) !== defender(at.x, at.y))).toEqual([]);
  expect(samples.filter((at) => isInPolygon(zones[1]!, at) !== attacker(at.x, at.y))).toEqual([]);
});

test('MAP-SEARCH keeps 9" from the centre', () => {
  const sides = edgesOf(deployed('MAP-SEARCH', MAP_SIZE).zones[0]!);
  expect(Math.min(...sides.map(([from, to]) => distanceToSegment(from, to, { x: 30, y: 22 })))).toBeCloseTo(9, 3);
});

test('a map is stretched to fit another table', () => {
  const { zones, objectives } = deployed('MAP-HAMMER', { width: 90, height: 44 });
  expect(zones[0]).toContainEqual({ x: 27, y: 44 });
  expect(objectives.slice(0, 3)).toEqual([
    { x: 45, y: 22 },
    { x: 15, y: 22 },
    { x: 75, y: 22 },
  ]);
});
