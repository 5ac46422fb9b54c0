import { parseDice } from '../../dice/expression';
import { coreSchema, CORE_NAMES, ELEVENTH_CORE, type Core } from '../../tabletop/army/unit-rules';
import type { EditionId } from '../../tabletop/rules/edition';
import { MAX_READ_LENGTH, normalised, saysWhoMayTakeIt, sentencesOf } from './sentences';

const CORE_ENTRIES = Object.entries(CORE_NAMES).map(([key, name]) => [key, name.toLowerCase()] as const);

const CORE_START = new RegExp(`^(?:${CORE_ENTRIES.map(([, name]) => name.slice(0, 4)).join('|')})`, 'i');

function figureOf(key: string, text: string): unknown {
  if (text === '') return true;
  if (key !== 'deadlyDemise') return Number(text.replace(/"$/, ''));
  const dice = parseDice(text);
  return dice.ok ? dice.value : null;
}

/** In 10th edition, a rule with the name of one of 11th's core abilities is a datasheet's or a faction's own. */
const NOT_CORE: Record<EditionId, readonly string[]> = { '10th': ELEVENTH_CORE, '11th': [] };

/** A core ability that is all in its name, such as "Deep Strike" or `Scouts 6"`. */
export function coreNamed(name: string, edition: EditionId): Core | undefined {
  if (!CORE_START.test(name)) return undefined;
  const words = normalised(name)
    .replace(/^scout (?=\d)/, 'scouts ')
    .replace(/^super ?heavy /, 'super-heavy ');
  const [key, title] = CORE_ENTRIES.find(([, start]) => words.startsWith(start)) ?? [];
  if (key === undefined || title === undefined || NOT_CORE[edition].includes(key)) return undefined;
  const figure = words.slice(title.length).replace(/^[: (]+|\)$/g, '');
  return coreSchema.safeParse({ [key]: figureOf(key, figure) }).data;
}

const GIVES = /^(?:(this model|the bearer)|(?:model'?s in )?(?:this|the bearer's) unit) ha(?:s|ve) the (.+) ability$/;

/** A rule whose one sentence gives a core ability with no condition. */
export function coreGiven(text: string, edition: EditionId): { core: Core; isWholeUnit: boolean } | undefined {
  if (text.length > MAX_READ_LENGTH || !/ability\.?$/i.test(text)) return undefined;
  const [only = '', ...others] = sentencesOf(text).filter(
    (sentence, index) => index > 0 || !saysWhoMayTakeIt(sentence),
  );
  const [, bearer, name] = GIVES.exec(only) ?? [];
  const core = name && others.length === 0 ? coreNamed(name, edition) : undefined;
  return core && { core, isWholeUnit: bearer === undefined };
}

const SELF_HAS =
  /, (?:this model has|this unit has|models in this unit have|the bearer has|(it) has) (?:the )?([a-z ]{1,30}[\d+"]*)/g;

/**
 * The names of the rules that an ability grants to its own model under some condition. Catalogues list such a rule
 * on the unit just to explain it: a model that always had it would not be granted it.
 */
export function grantedToSelf(text: string): string[] {
  if (!/ ha(?:s|ve) /.test(text)) return [];
  const prose = normalised(text);
  return [...prose.matchAll(SELF_HAS)]
    .filter(([, it]) => !it || prose.startsWith('while this model is within'))
    .map(([, , name = '']) => name.replace(/ (?:abilit|and |against ).*/, '').trim());
}
