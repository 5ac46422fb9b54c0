import { describe, expect, test } from 'vitest';
import { areWithin, overlap } from '#shared/geometry/gap';
import { outlineAt, pointOutline, type Outline } from '#shared/geometry/outline';
import { isPartlyIn, isWhollyIn } from '#shared/geometry/region';
import type { Vec } from '#shared/geometry/vector';
import { times, unique } from '#shared/lists';
import { STARTER_DATASHEETS } from '#shared/starter/armies';
import { STARTER_PIECES } from '#shared/starter/pieces';
import { AREA_TABLES, MISSION_TABLES, STARTER_TABLES } from '#shared/starter/tables';
import { sizeOf } from '#shared/tabletop/army/base';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { deploymentOf, DEPLOYMENTS } from '#shared/tabletop/table/deployments';
import { unmatchedParts } from '#shared/tabletop/table/edits';
import { featureOf, groundOf, OBJECTIVE_RANGE } from '#shared/tabletop/table/ground';
import { TERRAIN_TYPES } from '#shared/tabletop/table/terrain';

const disc = (at: Vec, radius: number) =>
  outlineAt({ shape: 'round', halfLength: radius, halfWidth: radius }, { ...at, facing: 0 });

test('there is one table for each deployment map', () => {
  expect(MISSION_TABLES.map((table) => deploymentOf(table)?.id)).toEqual(DEPLOYMENTS.map(({ id }) => id));
});

test('the tables, and the pieces, have every type of terrain between them', () => {
  for (const pieces of [MISSION_TABLES.flatMap(({ terrain }) => terrain), STARTER_PIECES])
    expect(unique(pieces.map(({ type }) => type)).toSorted()).toEqual(TERRAIN_TYPES.toSorted());
});

test.each(AREA_TABLES)('11-MIS-2: $name is labelled as ours, and each objective is an area of its own', (table) => {
  const { objectives } = groundOf(table, EDITIONS['11th'].terrain.areas);
  expect(unique(objectives.flatMap(({ area }) => area ?? []))).toHaveLength(5);
  expect(table.name).toContain('our own');
});

test.each([...STARTER_TABLES, ...AREA_TABLES])('$name is the same for both players', (table) =>
  expect(unmatchedParts(table)).toEqual([]),
);

test.each(STARTER_PIECES.filter(({ type }) => type === 'ruin'))(
  'ten 32 mm bases stand wholly within $name',
  (piece) => {
    const { region, walls } = featureOf({ ...piece, x: 0, y: 0, facing: 0 });
    const standing: Outline[] = [];
    for (const at of times(61 * 61, (index) => ({ x: (index % 61) / 5 - 6, y: Math.floor(index / 61) / 5 - 6 }))) {
      const base = disc(at, 16 / 25.4);
      if (isWhollyIn(base, region) && ![...walls, ...standing].some((other) => overlap(base, other)))
        standing.push(base);
    }
    expect(standing.length).toBeGreaterThanOrEqual(10);
  },
);

describe.each([...MISSION_TABLES, ...AREA_TABLES])('$name', (table) => {
  const { features, objectives, zones, walls } = groundOf(table);

  test('no piece leaves the table or touches another, and no marker is under a wall', () => {
    for (const [index, { region }] of features.entries()) {
      expect(region.points.filter(({ x, y }) => x < 0 || x > 60 || y < 0 || y > 44)).toEqual([]);
      const touched = features.findIndex(
        (other, at) => at > index && region.parts.some((part) => isPartlyIn(part, other.region)),
      );
      expect(touched, `piece ${index}`).toBe(-1);
    }
    expect(objectives.filter((marker) => walls.some((wall) => overlap(marker, wall)))).toEqual([]);
  });

  test.skipIf(AREA_TABLES.includes(table))(
    'a lane as wide as the widest starter model leads from the centre to every marker and into both zones',
    () => {
      const radius = Math.max(
        ...STARTER_DATASHEETS.flatMap(({ models }) => models.map(({ base }) => sizeOf(base).halfWidth)),
      );
      const obstacles = features.filter(({ type }) => type !== 'crater' && type !== 'woods');
      const isClear = ({ x, y }: Vec) =>
        Math.min(x, y, 60 - x, 44 - y) >= radius &&
        !obstacles.some(({ region }) => isPartlyIn(disc({ x, y }, radius), region));
      const reached = [{ x: 30, y: 22 }];
      const seen = new Set<string>();
      for (const { x, y } of reached) {
        for (const next of [
          { x: x + 0.5, y },
          { x: x - 0.5, y },
          { x, y: y + 0.5 },
          { x, y: y - 0.5 },
        ]) {
          if (!seen.has(`${next.x},${next.y}`) && isClear(next)) reached.push(next);
          seen.add(`${next.x},${next.y}`);
        }
      }
      for (const marker of objectives)
        expect(reached.some((at) => areWithin(pointOutline(at), marker, OBJECTIVE_RANGE))).toBe(true);
      for (const zone of zones) expect(reached.some((at) => isWhollyIn(disc(at, radius), zone!))).toBe(true);
    },
  );
});
