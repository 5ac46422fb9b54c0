import { parseDice } from '../../dice/expression';
import { coreSchema, CORE_NAMES, type Core } from '../../tabletop/army/unit-rules';
import { MAX_READ_LENGTH, normalised, saysWhoMayTakeIt, sentencesOf } from './sentences';

const CORE_ENTRIES = Object.entries(CORE_NAMES).map(([key, name]) => [key, name.toLowerCase()] as const);

function figureOf(key: string, text: string): unknown {
  if (text === '') return true;
  if (key !== 'deadlyDemise') return Number(text.replace(/"$/, ''));
  const dice = parseDice(text);
  return dice.ok ? dice.value : null;
}

/** A core ability that is all in its name, such as "Deep Strike" or `Scouts 6"`. */
export function coreNamed(name: string): Core | undefined {
  const words = normalised(name).replace(/^scout (?=\d)/, 'scouts ');
  const [key, title] = CORE_ENTRIES.find(([, start]) => words.startsWith(start)) ?? [];
  if (key === undefined || title === undefined) return undefined;
  const figure = words.slice(title.length).replace(/^[: (]+|\)$/g, '');
  return coreSchema.safeParse({ [key]: figureOf(key, figure) }).data;
}

const GIVES = /^(?:(this model|the bearer)|(?:model'?s in )?(?:this|the bearer's) unit) ha(?:s|ve) the (.+) ability$/;

/** A rule whose one sentence gives a core ability with no condition. */
export function coreGiven(text: string): { core: Core; isWholeUnit: boolean } | undefined {
  if (text.length > MAX_READ_LENGTH || !/ability\.?$/i.test(text)) return undefined;
  const [only = '', ...others] = sentencesOf(text).filter(
    (sentence, index) => index > 0 || !saysWhoMayTakeIt(sentence),
  );
  const [, bearer, name] = GIVES.exec(only) ?? [];
  const core = name && others.length === 0 ? coreNamed(name) : undefined;
  return core && { core, isWholeUnit: bearer === undefined };
}

/**
 * Catalogues list a core rule on a unit just to explain an ability that grants it for a while. A model that
 * always had the rule would not be granted it.
 */
export function isGrantedToSelf(ruleName: string, text: string): boolean {
  if (!text.toLowerCase().includes(ruleName.toLowerCase().slice(0, 6))) return false;
  const [prose, name] = [normalised(text), normalised(ruleName)];
  const subjects = [
    'this model has',
    'this unit has',
    'models in this unit have',
    'the bearer has',
    ...(prose.startsWith('while this model is within') ? ['it has'] : []),
  ];
  return subjects.some((subject) =>
    [`, ${subject} the ${name}`, `, ${subject} ${name}`].some((phrase) => prose.includes(phrase)),
  );
}
