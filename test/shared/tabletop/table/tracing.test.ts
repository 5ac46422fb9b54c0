import { expect, test } from 'vitest';
import { unwrap } from '#shared/result';
import { EMBER_VANGUARD, RUSTBORN_HOST } from '#shared/starter/armies';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { BROKEN_CROSSROADS } from '#shared/starter/tables';
import { startGame } from '#shared/tabletop/start';
import { MAX_PICTURE_LENGTH, pictureSchema } from '#shared/tabletop/table/picture';
import { fittedPicture, pinned } from '#shared/tabletop/table/tracing';

const picture = fittedPicture('data:image/png;base64,AAAA', { width: 1200, height: 600 }, BROKEN_CROSSROADS);
const pair = (a: number, b: number, c: number, d: number): Parameters<typeof pinned>[1] => [
  { x: a, y: b },
  { x: c, y: d },
];
const CORNERS = pair(0, 0, 60, 44);

test('a picture starts as large as fits', () => expect(picture).toMatchObject({ x: 30, y: 22, width: 60, height: 30 }));

test('two points give its scale and place', () => {
  // The marked table is 30 by 22 about (25, 21), so the centre, 5 right and 1 down of that, goes to (40, 24).
  expect(unwrap(pinned(picture, pair(10, 10, 40, 32), CORNERS))).toMatchObject({
    x: 40,
    y: 24,
    width: 120,
    height: 60,
    facing: 0,
  });
});

test('a picture that lies on its side is turned, and a slip of the hand does not tilt one', () => {
  expect(unwrap(pinned(picture, pair(41, 7, 19, 37), CORNERS))).toMatchObject({
    x: 30,
    y: 22,
    width: 120,
    facing: 270,
  });
  expect(unwrap(pinned(picture, pair(10, 10, 40, 32.4), CORNERS)).facing).toBe(0);
});

test('points that nearly coincide are refused', () => {
  expect(pinned(picture, pair(10, 10, 10.5, 10), CORNERS)).toMatchObject({ refusal: { code: 'too-close' } });
  expect(pinned(picture, CORNERS, pair(5, 5, 5, 5))).toMatchObject({ refusal: { code: 'too-close' } });
});

test('a stored picture is a small bitmap that needs no network', () => {
  const isKept = (image: string) => pictureSchema.safeParse({ ...picture, image }).success;
  expect(isKept(picture.image.padEnd(MAX_PICTURE_LENGTH, 'A'))).toBe(true);
  expect(isKept(picture.image.padEnd(MAX_PICTURE_LENGTH + 1, 'A'))).toBe(false);
  expect(['layout.png', 'data:image/svg+xml;base64,AAAA'].filter(isKept)).toEqual([]);
});

test('a game copies its table without the picture', () => {
  const { content } = unwrap(
    startGame(
      {
        mode: 'game',
        tableId: BROKEN_CROSSROADS.id,
        rosterIds: [EMBER_VANGUARD.id, RUSTBORN_HOST.id],
        cover: 'save',
        firstSide: 0,
        poses: {},
      },
      { ...STARTER_CATALOGUE, tables: [{ ...BROKEN_CROSSROADS, picture }] },
    ),
  );
  expect(content?.tables).toEqual([BROKEN_CROSSROADS]);
});
