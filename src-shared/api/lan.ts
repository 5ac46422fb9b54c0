import { z } from 'zod';
import { idSchema, nameSchema, numberBetween } from '../fields';
import { GAME_KIND_IDS, type GameUpdate } from './games';

export const USUAL_LAN_PORT = 40913;
export const CODE_LENGTH = 6;
/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const MAX_PLAYER_NAME = 40;
export const MAX_CHAT_LENGTH = 300;
export const MAX_CHAT_LINES = 50;
export const MAX_WATCHERS = 8;
export const MAX_GESTURE_POINTS = 200;

/** The code of a refusal that is no failure: the other player, or the host, has yet to answer. */
export const WAITING = 'waiting';

export const seatSchema = z.literal([0, 1]);
export type Seat = z.infer<typeof seatSchema>;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** One line with no control characters, and none that reorder the words around it. */
function lineOfText(what: string, length: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, `${what} cannot be empty`)
    .max(length, `${what} has at most ${length} characters`)
    .regex(/^[^\p{Cc}\u2028-\u202e\u2066-\u2069]*$/u, `${what} is one line of plain text`);
}

export const playerNameSchema = lineOfText('Your name', MAX_PLAYER_NAME);
export const chatSchema = lineOfText('A message', MAX_CHAT_LENGTH);

export const codeSchema = z
  .string()
  .max(4 * CODE_LENGTH, `A join code has ${CODE_LENGTH} letters and digits`)
  .overwrite((typed) => typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1'))
  .regex(new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`), `A join code has ${CODE_LENGTH} letters and digits`);

const NOT_AN_ADDRESS = `An address looks like 192.168.1.20, or 192.168.1.20:${USUAL_LAN_PORT}`;

/** A name or an IPv4 address, always given back with its port. */
export const addressSchema = z
  .string()
  .trim()
  .regex(/^[a-z\d][a-z\d.-]{0,252}(:[1-9]\d{0,4})?$/i, NOT_AN_ADDRESS)
  .overwrite((address) => (address.includes(':') ? address : `${address}:${USUAL_LAN_PORT}`))
  .refine((address) => Number(address.split(':')[1]) <= 65535, 'A port is a number from 1 to 65535');

export const foundGameSchema = z.strictObject({
  address: addressSchema,
  hostName: playerNameSchema,
  kind: z.enum(GAME_KIND_IDS),
});
export type FoundGame = z.infer<typeof foundGameSchema>;

const coordinate = numberBetween('A coordinate', -10_000, 10_000);
const spot = z.strictObject({ x: coordinate, y: coordinate });

/** What a player's hand is doing, in the board's own units. It is drawn for the others and never stored. */
export const gestureSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('rest') }),
  z.strictObject({ type: z.literal('ping'), at: spot }),
  z.strictObject({ type: z.literal('ruler'), from: spot, to: spot }),
  z.strictObject({
    type: z.literal('drag'),
    pieces: z
      .array(spot.extend({ id: z.string().max(400), facing: numberBetween('A facing', -36_000, 36_000) }))
      .max(MAX_GESTURE_POINTS),
  }),
]);
export type Gesture = z.infer<typeof gestureSchema>;

export const digestSchema = z.string().regex(/^[\da-f]{64}$/);
const wording = z.string().max(1000);
const count = z.int().min(0);
const bySeat = <T extends z.ZodType>(each: T): z.ZodTuple<[T, T], null> => z.tuple([each, each]);

const lineUpSchema = z.strictObject({
  place: wording,
  armies: bySeat(z.strictObject({ name: wording, size: wording, units: z.array(wording).max(200) })),
});
export type LineUp = z.infer<typeof lineUpSchema>;

/** With no name, it is the game that speaks. A watcher has a name and no seat. */
const chatLineSchema = z.strictObject({
  id: count,
  name: playerNameSchema.nullable(),
  seat: seatSchema.nullable(),
  text: wording,
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export const requestSchema = z.strictObject({ id: idSchema, by: seatSchema, what: wording });

/** All that everybody in a network game is told, apart from the game itself. */
export const roomSchema = z.strictObject({
  /** The same on every computer, and on every day that the game is played. */
  matchId: idSchema,
  kind: z.enum(GAME_KIND_IDS),
  name: nameSchema,
  hostSeat: seatSchema,
  players: bySeat(z.strictObject({ name: playerNameSchema, isPresent: z.boolean() }).nullable()),
  watchers: z.array(playerNameSchema).max(MAX_WATCHERS),
  /** Null once both have confirmed. A confirmation names the `terms` that it saw, which change with the line-up. */
  lobby: z
    .strictObject({ terms: idSchema, lineUp: lineUpSchema, isFresh: z.boolean(), ready: bySeat(z.boolean()) })
    .nullable(),
  /** What one player waits for the other to agree to. */
  request: requestSchema.nullable(),
  /** The salted hashes of secret choices. `round` rises when they are opened or thrown away. */
  secrets: z.strictObject({
    round: count,
    seals: bySeat(digestSchema.nullable()),
    /** The host's choice in the round before, if that was opened. */
    opened: z.strictObject({ command: z.unknown(), salt: digestSchema }).nullable(),
  }),
  chat: z.array(chatLineSchema).max(MAX_CHAT_LINES),
});
export type Room = z.infer<typeof roomSchema>;

export interface LanSession {
  isHost: boolean;
  /** Null for a watcher, and until the host has answered. */
  seat: Seat | null;
  /** The saved game on this computer, once there is one. */
  gameId: string | null;
  link: 'calling' | 'open' | 'lost' | 'ended';
  /** What has gone wrong, and what is being done about it. */
  problem: string | null;
  addresses: string[];
  code: string;
  room: Room | null;
  /** Whether a command has gone unanswered, and will be sent again. */
  isOwed: boolean;
}

export interface LanStatus {
  /** Rises with each status, so that a page can tell the later of two. */
  serial: number;
  playerName: string;
  session: LanSession | null;
}

const nothing = z.strictObject({});

export const LAN_REQUEST_SCHEMAS = {
  'lan.status': nothing,
  'lan.look': nothing,
  /** Without a seat, the host takes the one that they had last time, or else the first. */
  'lan.host': z.strictObject({ id: idSchema, name: playerNameSchema, seat: seatSchema.optional() }),
  'lan.join': z.strictObject({
    address: addressSchema,
    code: codeSchema,
    name: playerNameSchema,
    watches: z.boolean(),
  }),
  'lan.leave': nothing,
  'lan.bring': z.strictObject({ armyId: idSchema }),
  'lan.swap-seats': nothing,
  'lan.free-seat': nothing,
  'lan.ready': z.strictObject({ terms: idSchema, isReady: z.boolean() }),
  /** The one who asked withdraws a request by not agreeing. */
  'lan.consent': z.strictObject({ id: idSchema, agrees: z.boolean() }),
  'lan.say': z.strictObject({ text: chatSchema }),
  'lan.gesture': z.strictObject({ gesture: gestureSchema }),
};

export type LanRequestName = keyof typeof LAN_REQUEST_SCHEMAS;
export type LanParams<Name extends LanRequestName> = z.infer<(typeof LAN_REQUEST_SCHEMAS)[Name]>;
export type LanAnswer<Name extends LanRequestName> = Name extends 'lan.status'
  ? LanStatus
  : Name extends 'lan.look'
    ? FoundGame[]
    : null;

export type LanPush =
  | { type: 'lan'; status: LanStatus }
  | { type: 'lan-gesture'; seat: Seat; gesture: Gesture }
  /** A refusal that came too late to be the answer to a request. */
  | { type: 'lan-refused'; message: string }
  /** A page that stands at revision `after` can follow without loading the game again. */
  | { type: 'game-updated'; id: string; after: number; update: GameUpdate };
