import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { complain, fieldsOf, oneOf, yesOrNo } from './parts';

export const TERRAIN_SYMBOLS = ['none', 'trees', 'peaks', 'bricks', 'waves', 'reeds', 'rubble', 'smoke'] as const;
export type TerrainSymbol = (typeof TERRAIN_SYMBOLS)[number];

const PASSABLE = { cover: [0, 50], accuracy: [-20, 20] } as const;
const IMPASSABLE = { cover: [0, 100], accuracy: [-50, 20] } as const;
const COLOUR = 'A colour is # and six hexadecimal digits, such as #4f8a4b';

const span = ([min, max]: readonly [number, number]): string => `from ${min} to ${max}`;
const allowed = (what: string, field: 'cover' | 'accuracy'): string =>
  `${what} is a whole number ${span(PASSABLE[field])}, or ${span(IMPASSABLE[field])} on impassable terrain`;
const ALLOWED = { cover: allowed('Cover', 'cover'), accuracy: allowed('Accuracy', 'accuracy') };

export const terrainSchema = fieldsOf('A terrain type', {
  id: idSchema,
  name: nameSchema,
  cover: z.int({ error: ALLOWED.cover }),
  accuracy: z.int({ error: ALLOWED.accuracy }),
  /** Null where it is impassable. */
  movementCost: wholeNumber('Movement cost', 1, 4).nullable(),
  blocksSight: yesOrNo('Blocking sight'),
  highGround: yesOrNo('High ground').default(false),
  colour: z.string({ error: COLOUR }).regex(/^#[0-9a-f]{6}$/i, COLOUR),
  /** Drawn on each hex, so that colour is not the only clue. */
  symbol: oneOf('The symbol', TERRAIN_SYMBOLS).default('none'),
}).superRefine((terrain, context) => {
  const limits = terrain.movementCost === null ? IMPASSABLE : PASSABLE;
  for (const field of ['cover', 'accuracy'] as const) {
    const [min, max] = limits[field];
    if (terrain[field] < min || terrain[field] > max) complain(context, [field], ALLOWED[field]);
  }
});
export type Terrain = z.infer<typeof terrainSchema>;
