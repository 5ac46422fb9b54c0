import { expect, test } from 'vitest';
import { partWay, routesOf } from '../../../src-renderer/play/computer/routes';
import { aTable, squad } from '../../support/table';

test('a model is drawn along its waypoints, turning by the shorter side', () => {
  const table = aTable({ blue: [squad('Scouts', [[10, 10]])], pink: [] });
  const { id, models } = table.unit('Scouts');
  const through = [
    { x: 14, y: 10 },
    { x: 14, y: 14 },
  ];
  const paths = [{ modelId: models[0].id, through, facing: 280 }];
  const [route] = routesOf(table.board(), { type: 'move', unitId: id, paths });
  expect(partWay(route, 0).outline).toMatchObject({ x: 10, y: 10 });
  expect(partWay(route, 0.25).outline).toMatchObject({ x: 12, y: 10, facing: -20 });
  expect(partWay(route, 0.75).outline).toMatchObject({ x: 14, y: 12 });
  expect(partWay(route, 1).outline).toMatchObject({ x: 14, y: 14 });
});
