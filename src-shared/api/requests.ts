import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH, nameSchema } from '../fields';
import { reasonSchema } from '../session/reason';
import { diceChoiceSchema } from '../session/retry';
import type { DataStatus } from './data';
import { GAME_KIND_IDS, type GameSummary, type GameUpdate, type GameView, type LineSummary } from './games';
import { libraryChangeSchema, type Ids, type Library } from './library';

export const settingsSchema = z.object({
  theme: z.enum(['dark', 'light']).catch('dark'),
  realDice: z.boolean().catch(false),
});
export type Settings = z.infer<typeof settingsSchema>;

/** A draft is what was typed on a screen, valid or not, in a format that the screen versions and checks itself. */
const draftScreenSchema = z.enum(['guide', 'calculator']);
const MAX_DRAFT_LENGTH = 2_000_000;

const nothing = z.strictObject({});
const gameAtRevision = { id: idSchema, revision: z.number().int() };

/** Everything that a page can ask of the backend. Commands and set-ups are checked again by their own game. */
export const REQUEST_SCHEMAS = {
  'library.load': nothing,
  'library.first': nothing,
  /** One piece of what has been written after revision `since`. `after` is 0, or the last piece's `next`. */
  'library.read': z.strictObject({ since: z.number().int(), after: z.number().int() }),
  'library.change': libraryChangeSchema,
  'data.status': nothing,
  'data.back-up': nothing,
  'data.restore': z.strictObject({ name: nameSchema }),
  'data.end-recovery': nothing,
  'settings.load': nothing,
  'settings.save': z.strictObject({ theme: settingsSchema.shape.theme.unwrap(), realDice: z.boolean() }).partial(),
  'draft.load': z.strictObject({ screen: draftScreenSchema }),
  'draft.save': z.strictObject({
    screen: draftScreenSchema,
    text: z.string().max(MAX_DRAFT_LENGTH, `What is typed on one screen is kept up to ${MAX_DRAFT_LENGTH} characters`),
  }),
  'game.list': z.strictObject({ kind: z.enum(GAME_KIND_IDS) }),
  'game.create': z.strictObject({
    kind: z.enum(GAME_KIND_IDS),
    name: nameSchema,
    /** The same seed and the same commands give the same dice. Without one, the dice key is random. */
    seed: z.string().max(MAX_NAME_LENGTH, `A seed has at most ${MAX_NAME_LENGTH} characters`).optional(),
    setup: z.unknown(),
  }),
  'game.open': z.strictObject({ id: idSchema }),
  'game.play': z.strictObject({
    ...gameAtRevision,
    command: z.unknown(),
    dice: diceChoiceSchema.optional(),
    reason: reasonSchema.optional(),
  }),
  'game.step': z.strictObject({ ...gameAtRevision, step: z.enum(['undo', 'redo']) }),
  'game.go': z.strictObject({ ...gameAtRevision, node: z.number().int() }),
  'game.lines': z.strictObject({ id: idSchema }),
  'game.rename': z.strictObject({ id: idSchema, name: nameSchema }),
  'game.export': z.strictObject({ id: idSchema }),
  'game.import': z.strictObject({ fileName: z.string().max(1000), text: z.string() }),
  'game.discard': z.strictObject({ id: idSchema, discarded: z.boolean() }),
};

export type RequestName = keyof typeof REQUEST_SCHEMAS;
export type ParamsOf<Name extends RequestName> = z.infer<(typeof REQUEST_SCHEMAS)[Name]>;

export interface Answers {
  /** `problems` names stored items that could not be read. They are left in the file untouched. */
  'library.load': { library: Library; problems: string[]; revision: number };
  /** With a `revision` of null, it is only the part that the open sandboxes need. */
  'library.first': { library: Library; problems: string[]; revision: number | null };
  'library.read': { put: Library; remove: Ids; problems: string[]; revision: number; next: number | null };
  'library.change': { revision: number };
  'data.status': DataStatus;
  'data.back-up': DataStatus;
  'data.restore': null;
  'data.end-recovery': DataStatus;
  'settings.load': Settings;
  'settings.save': null;
  'draft.load': string | null;
  'draft.save': null;
  /** The one opened last comes first. */
  'game.list': GameSummary[];
  'game.create': GameView;
  'game.open': GameView;
  'game.play': GameUpdate;
  'game.step': GameUpdate;
  'game.go': GameUpdate;
  /** The latest comes first. */
  'game.lines': LineSummary[];
  'game.rename': null;
  /** The text of a game file. */
  'game.export': string;
  'game.import': Pick<GameSummary, 'id' | 'kind' | 'name'>;
  'game.discard': null;
}

export const requestSchema = z.strictObject({
  name: z.enum(Object.keys(REQUEST_SCHEMAS) as RequestName[], 'There is no such request'),
  params: z.unknown().optional(),
  /** Names the page that asks, so that it can tell the pushes that it caused itself. */
  from: idSchema.optional(),
});

/** Tells other open pages to load something again. */
export type ChangePush = { from: string | undefined } & (
  { type: 'library-changed' } | { type: 'restored' } | { type: 'game-changed'; id: string }
);
