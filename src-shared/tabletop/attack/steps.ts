import { z } from 'zod';

/** The face that counts, and the one it replaced if the die was re-rolled. */
const dieSchema = z.object({ face: z.number(), first: z.number().optional() });
export type Die = z.infer<typeof dieSchema>;

const faces = z.array(z.number());

const damageSchema = z.object({
  dice: z.array(dieSchema),
  dealt: z.number(),
  feelNoPain: faces,
  /** What the model lost, and what was left over when it died. */
  lost: z.number(),
  wasted: z.number(),
  slain: z.boolean(),
});
export type DamageStep = z.infer<typeof damageSchema>;

/** What happened at one step of an attack. `group`, `volley` and `defender` are places in the plan. */
export const attackStepSchema = z.discriminatedUnion('step', [
  z.object({ step: z.literal('attacks'), group: z.number(), faces, attacks: z.number() }),
  z.object({
    step: z.literal('hits'),
    group: z.number(),
    dice: z.array(dieSchema),
    extraFaces: faces,
    extraHits: z.number(),
    hits: z.number(),
  }),
  z.object({
    step: z.literal('wounds'),
    group: z.number(),
    dice: z.array(dieSchema),
    /** The Toughness rolled against, where losses have changed it. */
    toughness: z.number().optional(),
    automatic: z.number(),
    /** Wounds that can be saved, and those set aside that cannot. */
    toSave: z.number(),
    devastating: z.number(),
  }),
  z.object({
    step: z.literal('saves-due'),
    volley: z.number(),
    groups: z.array(z.object({ group: z.number(), attacks: z.number(), toSave: z.number() })),
  }),
  z.object({
    step: z.literal('allocated'),
    group: z.number(),
    defender: z.number(),
    modelId: z.string(),
    devastating: z.boolean(),
    /** Null where no save could be rolled. */
    saveFace: z.number().nullable(),
    /** The face that a re-roll replaced. */
    firstSave: z.number().optional(),
    /** Null if it was saved. */
    damage: damageSchema.nullable(),
  }),
]);
export type AttackStep = z.infer<typeof attackStepSchema>;
export type StepOf<Name extends AttackStep['step']> = Extract<AttackStep, { step: Name }>;
