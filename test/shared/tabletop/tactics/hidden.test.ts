import { expect, test } from 'vitest';
import { isInPolygon } from '#shared/geometry/polygon';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { surveyOf } from '#shared/tabletop/tactics/overlays/overlays';
import { aTable, piece, squad } from '#test/support/table';

/** The woods begin 13.5" from A's base and end 19.5" from it. The crater is as far off. */
function sight(edition, pink = [squad('X', [[55, 3]])]) {
  const terrain = [piece('woods', 24, 15, 30, 25), piece('crater', 5, 34, 15, 40)];
  const board = aTable({ edition, blue: [squad('A', [[10, 20]])], pink, terrain }).board();
  const survey = surveyOf(board, { overlay: 'sight', unitId: '0:A', targetId: null, orders: NO_ORDERS });
  const hidden = [...survey.draw()].findLast(Boolean).shades.find(({ name }) => name.startsWith('Hidden'));
  const covers = (shapes, at) => shapes.some((shape) => isInPolygon(shape, at));
  return {
    hidden,
    isTinted: (x, y) => covers(hidden.shapes, { x, y }) && !covers(hidden.less, { x, y }),
    read: (x, y, targetId = null) => survey.read({ at: { x, y }, targetId, poses: null }),
  };
}

test('11-TER-5: the sight overlay tints the part of an obscuring area that is beyond detection range', () => {
  const { isTinted, read } = sight('11th');
  expect([isTinted(25.4, 20), isTinted(25.6, 20), isTinted(30.5, 20), isTinted(10, 39)]).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(read(25.4, 20).lines).toEqual([]);
  expect(read(25.6, 20)).toMatchObject({ title: '1 of 1 can see here', lines: ['0 would see a Hidden model here'] });
  expect(sight('10th').hidden).toBeUndefined();
});

test('ABL-LONE, 11-ABL-LONE: beyond 12" a Lone Operative is out of sight in 11th, and only no target in 10th', () => {
  const titleAt = (edition, y) =>
    sight(edition, [squad('X', [[10, y]], { core: { loneOperative: true } })]).read(10, y, '1:X').title;
  expect([titleAt('11th', 7), titleAt('11th', 6.9), titleAt('10th', 6.9)]).toEqual([
    '1 of 1 can see X',
    '0 of 1 can see X',
    '1 of 1 can see X',
  ]);
});
