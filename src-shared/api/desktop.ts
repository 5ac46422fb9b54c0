import { z } from 'zod';
import { idSchema, nameSchema } from '../fields';
import type { GameKindId } from './games';

const MOST_SCREENS = 30;

/** The one request that the desktop shell answers itself: the page can now run errands, and has these screens. */
export const errandsRequestSchema = z.strictObject({
  name: z.literal('desktop.errands'),
  screens: z.array(z.strictObject({ id: idSchema, name: nameSchema })).max(MOST_SCREENS),
});
export type ErrandsRequest = z.infer<typeof errandsRequestSchema>;
export type ScreenName = ErrandsRequest['screens'][number];

/** What the system or the menu has asked for. It waits in the shell until a page is there to do it. */
export type Errand =
  | { is: 'action'; id: string }
  | { is: 'game'; kind: GameKindId; id: string }
  | { is: 'files'; files: { name: string; base64: string }[] }
  | { is: 'problem'; text: string };

/** Tells the page to ask for its errands. */
export type ErrandsPush = { type: 'errands' };
