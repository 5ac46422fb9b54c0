import { z } from 'zod';
import { sum } from '../../lists';
import { sideSchema, type Side } from '../library/map';
import { hexSchema, MAX_SQUAD_SIZE } from '../library/parts';
import { statusSchema, type StatusKind } from '../library/weapon';
import type { HexContent } from './content';

export const MOVEMENT_POINTS = 4;
export const LAST_ROUND = 20;
export const MORALE_LOSS = 10;

export const countSchema = z.int().min(0);
export const actorIdSchema = countSchema.max(2 * MAX_SQUAD_SIZE - 1);

const actorStateSchema = z.strictObject({
  /** Its place in the content's `actors`. */
  id: actorIdSchema,
  side: sideSchema,
  at: hexSchema,
  health: countSchema,
  morale: countSchema,
  /** Null if its weapon uses none. */
  ammo: countSchema.nullable(),
  /** Movement points used this turn. */
  spent: countSchema,
  /** Whether it has taken its action this turn. */
  acted: z.boolean(),
  braced: z.boolean(),
  /** Each counts down at the end of the actor's own turn. */
  statuses: z.array(statusSchema),
});
export type ActorState = z.infer<typeof actorStateSchema>;

export const outcomeSchema = z.strictObject({
  /** Null for a draw. */
  winner: sideSchema.nullable(),
  by: z.enum(['elimination', 'health']),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const stateSchema = z.strictObject({
  round: countSchema.min(1),
  /** Whose turn it is. */
  side: sideSchema,
  firstSide: sideSchema,
  /** Whether a shot that is taken back and repeated gets new dice. */
  freshRetries: z.boolean(),
  /** Those still standing. */
  actors: z.array(actorStateSchema).max(2 * MAX_SQUAD_SIZE),
  outcome: outcomeSchema.nullable(),
});
export type HexState = z.infer<typeof stateSchema>;

export function startGame(
  content: HexContent,
  { firstSide = 0, freshRetries = false }: Partial<Pick<HexState, 'firstSide' | 'freshRetries'>> = {},
): HexState {
  const actors = content.actors.map(({ side, start, health, morale, weapon }, id): ActorState => {
    const ammo = weapon?.ammo ?? null;
    return { id, side, at: start, health, morale, ammo, spent: 0, acted: false, braced: false, statuses: [] };
  });
  return { round: 1, side: firstSide, firstSide, freshRetries, actors, outcome: null };
}

export function findActor(state: HexState, id: number): ActorState | undefined {
  return state.actors.find((actor) => actor.id === id);
}

export function enemiesOf(state: HexState, actor: ActorState): ActorState[] {
  return state.actors.filter((other) => other.side !== actor.side);
}

/** The actors that can still be given an order this turn. */
export function readyActors(state: HexState): ActorState[] {
  return state.outcome ? [] : state.actors.filter((actor) => actor.side === state.side && !actor.acted);
}

export function hasStatus(actor: ActorState, kind: StatusKind): boolean {
  return actor.statuses.some((status) => status.kind === kind);
}

/** What a side has left of its starting health, from 0 to 1. Equal ratios of whole numbers compare as equal. */
export function healthShare(state: HexState, content: HexContent, side: Side): number {
  const healthOf = (actor: { side: Side; health: number }): number => (actor.side === side ? actor.health : 0);
  return sum(state.actors, healthOf) / sum(content.actors, healthOf);
}
