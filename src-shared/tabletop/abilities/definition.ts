import { z } from 'zod';
import { nameSchema } from '../../fields';
import { within } from '../../geometry/tolerance';
import type { AbilityContext } from '../rules/ability-context';
import type { EditionId } from '../rules/edition';
import type { Change } from '../rules/modifier';

export interface AbilityRing {
  radius: number;
  isHalfRange: boolean;
  tooltip: string;
}

/** Ways in which an ability changes when or what a weapon may shoot. */
export type Trait =
  'fires-after-advance' | 'sidearm' | 'needs-no-sight' | 'never-at-engaged' | 'risky' | 'once-a-battle' | 'extra';

export interface AbilityBehaviour<Params> {
  /** Its parameters, if the text is this ability. The text is in lower case, with hyphens turned to spaces. */
  read(text: string): Params | null;
  /** The edition that brought in this form of it, if not the first. */
  since?(params: Params): EditionId;
  /** As a datasheet prints it. `read` must accept it. */
  print(params: Params): string;
  badge(params: Params): string;
  /** The rule in plain words, for tooltips. */
  text(params: Params): string;
  modify?(params: Params, context: AbilityContext): Change[];
  ring?(params: Params, range: number): AbilityRing;
  traits?: readonly Trait[];
  /** What the player must still do by hand. */
  reminder?(params: Params): string;
  /** MOD-6: of two copies only the stronger applies. Without this, every different copy is kept. */
  strength?(params: Params): number;
}

type ParamsOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape, z.core.$strict>>;

/** 11-WPN-KEYWORD: any ability may be limited to targets that pass a keyword test. */
const limit = { against: nameSchema.optional() };

export interface AbilityDefinition<Id extends string, Shape extends z.ZodRawShape> extends AbilityBehaviour<
  ParamsOf<Shape>
> {
  id: Id;
  schema: z.ZodObject<{ id: z.ZodLiteral<Id> } & Shape & typeof limit, z.core.$strict>;
}

export function defineAbility<const Id extends string, Shape extends z.ZodRawShape>(
  definition: { id: Id; params: Shape } & AbilityBehaviour<ParamsOf<Shape>>,
): AbilityDefinition<Id, Shape> {
  return { ...definition, schema: z.strictObject({ id: z.literal(definition.id), ...definition.params, ...limit }) };
}

type NoParams = Record<never, never>;

interface Keyword<Id> extends Pick<AbilityBehaviour<NoParams>, 'traits'> {
  id: Id;
  name: string;
  badge: string;
  text: string;
  modify?(context: AbilityContext): Change[];
  reminder?: string;
}

/** An ability that is a bare word, with no number after it. */
export function defineKeyword<const Id extends string>(keyword: Keyword<Id>): AbilityDefinition<Id, NoParams> {
  const { id, name, badge, text, modify, reminder, traits } = keyword;
  const spelling = name.toLowerCase().replaceAll('-', ' ');
  return defineAbility<Id, NoParams>({
    id,
    params: {},
    read: (candidate) => (candidate === spelling ? {} : null),
    print: () => name,
    badge: () => badge,
    text: () => text,
    ...(modify && { modify: (_: NoParams, context: AbilityContext) => modify(context) }),
    ...(reminder !== undefined && { reminder: () => reminder }),
    ...(traits && { traits }),
  });
}

/** MH-2: judged for each firing model, and exactly half range counts. */
export function inHalfRange({ range, distance }: Pick<AbilityContext, 'range' | 'distance'>): boolean {
  return range !== 'melee' && within(distance, range / 2);
}
