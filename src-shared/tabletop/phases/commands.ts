import { z } from 'zod';
import { idSchema, wholeNumber } from '../../fields';
import { MAX_MODELS_IN_UNIT, MAX_UNITS } from '../army/roster';
import { COVER_OPTIONS } from '../rules/edition';
import { MAX_OBJECTIVES } from '../table/table';
import { pointSchema } from '../table/terrain';
import { useSchema, WAYS } from './agenda';
import { levelSchema, STANDING_ANSWERS } from './game';
import { SCORE_KINDS } from './missions';
import { ordersSchema } from './orders';
import { pathSchema, pieceIdSchema, posesSchema, sideSchema } from './pieces';

const unitId = pieceIdSchema;
const side = sideSchema;
const someUnits = z.array(pieceIdSchema).max(2 * MAX_UNITS);
const unitIds = someUnits.min(1);

function byUnit<Value extends z.ZodType>(value: Value): z.ZodRecord<typeof pieceIdSchema, Value> {
  return z.record(pieceIdSchema, value).refine((record) => Object.keys(record).length <= MAX_UNITS, 'Too many units');
}

/** MIS-1: one side's secret choices. Every id is `side:` and the id of an entry in its roster. */
const formationsSchema = z.strictObject({
  /** Each attached leader's Bodyguard, and each passenger's transport. */
  leaders: byUnit(pieceIdSchema),
  aboard: byUnit(pieceIdSchema),
  reserves: byUnit(z.enum(['deep-strike', 'strategic'])),
  hoveringIds: someUnits,
});
export type Formations = z.infer<typeof formationsSchema>;

/** What a player does under the rules. A refusal of any of these can be waived. */
const RULES_COMMANDS = [
  z.strictObject({ type: z.literal('formations'), side, formations: formationsSchema }),
  // Deploys, arrives from Reserves or disembarks, according to where the unit is.
  z.strictObject({ type: z.literal('set-up'), unitId, poses: posesSchema }),
  z.strictObject({ type: z.literal('remain-stationary'), unitId }),
  z.strictObject({ type: z.literal('advance'), unitId }),
  // Whatever kind of move the unit is due. With no paths it is a move of 0".
  z.strictObject({ type: z.literal('move'), unitId, paths: z.array(pathSchema).max(MAX_MODELS_IN_UNIT) }),
  z.strictObject({ type: z.literal('embark'), unitId, transportId: unitId }),
  z.strictObject({ type: z.literal('fly-off'), unitId }),
  // For the move or the charge that the unit has yet to begin.
  z.strictObject({ type: z.literal('declare'), unitId, way: z.enum(WAYS), on: z.boolean() }),
  z.strictObject({ type: z.literal('act'), unitId }),
  z.strictObject({ type: z.literal('shoot'), unitId, targetId: unitId, orders: ordersSchema }),
  // Where targets are chosen after the roll, these are the ones hoped for, and it can be sent again to change them.
  z.strictObject({ type: z.literal('charge'), unitId, targetIds: unitIds }),
  z.strictObject({ type: z.literal('fight'), unitId }),
  z.strictObject({ type: z.literal('strike'), unitId, targetId: unitId, orders: ordersSchema }),
  z.strictObject({
    type: z.literal('stratagem'),
    use: useSchema,
    /** For Overwatch. */
    orders: ordersSchema.optional(),
    /** STRAT-2: an ability that makes it free takes 1 CP off. */
    isDiscounted: z.boolean().optional(),
  }),
] as const;

const FLOW_COMMANDS = [
  z.strictObject({ type: z.literal('begin') }),
  // Gives the default answer to all that is left of the set-up.
  z.strictObject({ type: z.literal('quick-start') }),
  z.strictObject({ type: z.literal('choose-role'), attacks: z.boolean() }),
  z.strictObject({ type: z.literal('place-marker'), at: pointSchema }),
  // For a unit that has no room to deploy.
  z.strictObject({ type: z.literal('hold-back'), unitId }),
  // Null leaves this and the rest of the attack's choices to the default order.
  z.strictObject({ type: z.literal('allocate'), modelId: pieceIdSchema.nullable() }),
  // Turns down a reaction, a charge that has been rolled or a pick in the Fight phase, or ends Scout moves.
  z.strictObject({ type: z.literal('pass'), forThePhase: z.boolean().optional() }),
  z.strictObject({ type: z.literal('next-phase'), skipsIdle: z.boolean().optional() }),
] as const;

const PREFERENCE_COMMANDS = [
  z.strictObject({ type: z.literal('choose-casualties'), side, byHand: z.boolean() }),
  z.strictObject({ type: z.literal('set-standing'), side, key: z.string().max(100), answer: z.enum(STANDING_ANSWERS) }),
  z.strictObject({ type: z.literal('switch'), unitId, key: pieceIdSchema, on: z.boolean() }),
  z.strictObject({
    type: z.literal('tally'),
    side,
    kind: z.enum(SCORE_KINDS),
    points: wholeNumber('Points', -100, 100),
    /** Left out: the round being played. */
    round: wholeNumber('The round', 1, 99).optional(),
  }),
  // Asks for a pile-in or a consolidation that was passed over.
  z.strictObject({ type: z.literal('close-in'), unitId }),
  z.strictObject({ type: z.literal('gain-point'), side }),
  z.strictObject({ type: z.literal('hand-over'), side, level: levelSchema }),
  z.strictObject({ type: z.literal('concede'), side }),
] as const;

const REFEREE_COMMANDS = [
  z.strictObject({ type: z.literal('set-wounds'), modelId: pieceIdSchema, left: wholeNumber('Wounds', 0, 1000) }),
  z.strictObject({ type: z.literal('set-points'), side, points: wholeNumber('Command points', 0, 99) }),
  z.strictObject({ type: z.literal('set-shock'), unitId, isShocked: z.boolean() }),
  z.strictObject({ type: z.literal('test-shock'), unitId }),
  z.strictObject({ type: z.literal('reposition'), poses: posesSchema }),
  z.strictObject({ type: z.literal('to-reserves'), unitId }),
  z.strictObject({ type: z.literal('surge'), unitId, distance: wholeNumber('A surge’s distance', 1, 36) }),
  z.strictObject({ type: z.literal('mortal-wounds'), unitId, count: wholeNumber('Mortal wounds', 1, 200) }),
  z.strictObject({
    type: z.literal('secure'),
    marker: wholeNumber('The marker', 0, MAX_OBJECTIVES - 1),
    side: side.nullable(),
  }),
  z.strictObject({ type: z.literal('waive'), command: z.discriminatedUnion('type', RULES_COMMANDS) }),
] as const;

/** For a sandbox, and for the free set-up of a drill. */
const TABLE_COMMANDS = [
  z.strictObject({ type: z.literal('place'), poses: posesSchema }),
  z.strictObject({ type: z.literal('withdraw'), unitIds }),
  z.strictObject({ type: z.literal('choose-army'), side, rosterId: idSchema }),
  z.strictObject({ type: z.literal('choose-table'), tableId: idSchema }),
  z.strictObject({ type: z.literal('set-cover'), cover: z.enum(COVER_OPTIONS) }),
  z.strictObject({ type: z.literal('mark'), unitId, as: z.enum(['stayed', 'moved', 'advanced']) }),
  z.strictObject({ type: z.literal('restore'), unitIds }),
] as const;

export const commandSchema = z.discriminatedUnion('type', [
  ...RULES_COMMANDS,
  ...FLOW_COMMANDS,
  ...PREFERENCE_COMMANDS,
  ...REFEREE_COMMANDS,
  ...TABLE_COMMANDS,
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type RulesCommand = CommandOf<'waive'>['command'];

function typesOf(schemas: readonly { shape: { type: { value: Command['type'] } } }[]): Command['type'][] {
  return schemas.map(({ shape }) => shape.type.value);
}

export const COMMAND_TYPES = {
  rules: typesOf(RULES_COMMANDS),
  flow: typesOf(FLOW_COMMANDS),
  preference: typesOf(PREFERENCE_COMMANDS),
  referee: typesOf(REFEREE_COMMANDS),
  table: typesOf(TABLE_COMMANDS),
};
