import { z } from 'zod';
import { idSchema } from '../fields';
import { chatSchema, digestSchema, gestureSchema, playerNameSchema, roomSchema, seatSchema } from './lan';

/** Rises when a message changes its shape or meaning. */
const PROTOCOL = 1;

/** A game that has had this many commands takes no more over the network. */
export const MAX_NODES = 20_000;

/** Each end sends this as its first sealed message. */
export const PROOF = 'I have the code';

const versionSchema = z.object({ protocol: z.string().max(40), app: z.string().regex(/^[\w.+-]{1,40}$/) });
export type Version = z.infer<typeof versionSchema>;

/** Releases that differ only in their last number have the same rules and formats, and play together. */
export function versionOf(app: string): Version {
  return { protocol: `${PROTOCOL}/${app.split('.').slice(0, 2).join('.')}`, app };
}

/** Every version must be able to read this much of any other's first message. */
export const greetingSchema = z.object({ version: versionSchema });
export const shareSchema = greetingSchema.extend({ share: digestSchema });
export const knockSchema = shareSchema.extend({ nonce: digestSchema });

/** Why a connection ended, with its WebSocket close code. */
export const ENDINGS = {
  lost: 4000,
  version: 4001,
  'wrong-code': 4002,
  throttled: 4003,
  'bad-message': 4004,
  'too-large': 4005,
  flood: 4006,
  full: 4007,
  replaced: 4008,
  removed: 4009,
  stopped: 4010,
  left: 4011,
  'out-of-step': 4012,
  'broken-seal': 4013,
  'cannot-save': 4014,
};
export type Ending = keyof typeof ENDINGS;

const count = z.int().min(0);
const nodeId = count.max(MAX_NODES);

/** What a player asks of the game. A command is checked again by its own game. */
export const changeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('play'), command: z.unknown(), wantsFreshDice: z.boolean() }),
  z.strictObject({ type: z.literal('step'), step: z.enum(['undo', 'redo']) }),
  z.strictObject({ type: z.literal('go'), node: z.int() }),
]);
export type Change = z.infer<typeof changeSchema>;

/** It applies only at the host's `revision`, and only once however often its `id` is sent. */
export const orderSchema = z.strictObject({ id: idSchema, revision: count, change: changeSchema });
export type Order = z.infer<typeof orderSchema>;

export const receiptSchema = z.strictObject({
  id: idSchema,
  refusal: z.object({ code: z.string().max(80), message: z.string().max(2000) }).nullable(),
});
export type Receipt = z.infer<typeof receiptSchema>;

export const secretSchema = z.strictObject({ command: z.unknown(), salt: digestSchema });
export type Secret = z.infer<typeof secretSchema>;

export const guestMessageSchema = z.discriminatedUnion('type', [
  /** The ticket is the guest's own secret, by which the host knows them again. */
  z.strictObject({ type: z.literal('hello'), name: playerNameSchema, ticket: digestSchema, watches: z.boolean() }),
  /** How many nodes the guest has, and their digest. */
  z.strictObject({ type: z.literal('sync'), nodes: nodeId, digest: digestSchema.nullable() }),
  z.strictObject({ type: z.literal('bring'), army: z.unknown() }),
  z.strictObject({ type: z.literal('ready'), terms: idSchema, isReady: z.boolean() }),
  z.strictObject({ type: z.literal('order'), order: orderSchema }),
  z.strictObject({ type: z.literal('consent'), id: idSchema, agrees: z.boolean() }),
  z.strictObject({ type: z.literal('seal'), round: count, seal: digestSchema }),
  z.strictObject({ type: z.literal('reveal'), round: count, secret: secretSchema }),
  z.strictObject({ type: z.literal('say'), text: chatSchema }),
  z.strictObject({ type: z.literal('gesture'), gesture: gestureSchema }),
]);
export type GuestMessage = z.infer<typeof guestMessageSchema>;

export const hostMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('room'), room: roomSchema, seat: seatSchema.nullable() }),
  /** With the nodes that follow, it replaces whatever the guest has. */
  z.strictObject({ type: z.literal('content'), content: z.unknown(), start: z.unknown() }),
  z.strictObject({ type: z.literal('nodes'), nodes: z.array(z.unknown()).min(1).max(MAX_NODES) }),
  /** Ends an update, which is checked against the hash and then stored whole. */
  z.strictObject({ type: z.literal('cursor'), head: nodeId, tip: nodeId, revision: count, hash: digestSchema }),
  z.strictObject({ type: z.literal('receipt'), receipt: receiptSchema }),
  z.strictObject({ type: z.literal('army-refused'), message: z.string().max(2000) }),
  z.strictObject({ type: z.literal('gesture'), seat: seatSchema, gesture: gestureSchema }),
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;
export type HostMessageOf<Type extends HostMessage['type']> = Extract<HostMessage, { type: Type }>;
