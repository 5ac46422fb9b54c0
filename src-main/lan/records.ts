import { z } from 'zod';
import {
  addressSchema,
  codeSchema,
  digestSchema,
  playerNameSchema,
  requestSchema,
  roomSchema,
  seatSchema,
} from '#shared/api/lan';
import { changeSchema, orderSchema, receiptSchema, secretSchema } from '#shared/api/lan-protocol';
import { idSchema } from '#shared/fields';
import type { Services } from '../backend/handlers';
import { note, recall } from './home';
import type { Result } from '#shared/result';

/** A session that was left running is taken up again at the next start, but not days later on some other network. */
const RESUMES_FOR_MS = 12 * 60 * 60 * 1000;

const common = { code: codeSchema, name: playerNameSchema };

const hostRecordSchema = z.object({
  role: z.literal('host'),
  ...common,
  gameId: idSchema,
  matchId: idSchema,
  port: z.int(),
  seat: seatSchema,
  guest: z.object({ name: playerNameSchema, ticket: digestSchema }).nullable(),
  isPlaying: z.boolean(),
  /** It lapses when the game leaves `revision`. Its id is the host's own, so a consent can never fit another request. */
  request: requestSchema.extend({ orderId: idSchema, revision: z.int(), change: changeSchema }).nullable(),
  /** For the guest's latest orders. Each is stored together with what its order did. */
  receipts: z.array(receiptSchema),
  secrets: roomSchema.shape.secrets,
  secret: secretSchema.nullable(),
  chat: roomSchema.shape.chat,
});
export type HostRecord = z.infer<typeof hostRecordSchema>;

const guestRecordSchema = z.object({
  role: z.literal('guest'),
  ...common,
  address: addressSchema,
  ticket: digestSchema,
  watches: z.boolean(),
  /** What the host last said, so that the copy stays linked while the host is away. */
  joined: z.object({ gameId: idSchema, seat: seatSchema.nullable() }).nullable(),
  /** Sent again on every connection until it has its receipt. */
  owed: orderSchema.nullable(),
  /** `against` is the host's seal as it stood when this was revealed. */
  secret: secretSchema.extend({ round: z.int(), against: digestSchema.nullable() }).nullable(),
});
export type GuestRecord = z.infer<typeof guestRecordSchema>;

export type SessionRecord = HostRecord | GuestRecord;

const storedSchema = z.object({
  at: z.number(),
  record: z.discriminatedUnion('role', [hostRecordSchema, guestRecordSchema]),
});

export function noteSession(services: Services, record: SessionRecord | null): Result<null> {
  return note(services, 'session', record && { at: Date.now(), record });
}

export function recallSession(services: Services): SessionRecord | undefined {
  const stored = recall(services, 'session', storedSchema);
  return stored && Date.now() - stored.at < RESUMES_FOR_MS ? stored.record : undefined;
}
