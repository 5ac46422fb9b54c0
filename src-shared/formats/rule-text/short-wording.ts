// 11th edition says in a few words what 10th spells out. Spelt out again, both are read by the same patterns.

const STATS: Record<string, string> = { a: 'attacks', s: 'strength', ap: 'armour penetration', d: 'damage' };

type Rewrite = [short: RegExp, long: (...groups: string[]) => string];

const MAKING: Rewrite[] = [
  [/^\[[^\]]+\]$/, (ability) => `that attack has the ${ability} ability`],
  [/^(re-roll (?:hit|wound) rolls of 1)$/, (words) => words],
  [/^re-roll (hit|wound) rolls$/, (_, roll) => `re-roll the ${roll} roll`],
  [/^\+(\d) (a|s|ap|d)$/, (_, by, stat = '') => `improve the ${STATS[stat]} characteristic of that attack by ${by}`],
];
const FACING: Rewrite[] = [
  [/^-(\d) (ap|d)$/, (_, by, stat = '') => `worsen the ${STATS[stat]} characteristic of that attack by ${by}`],
];
const EITHER: Rewrite[] = [
  [/^\+(\d) to (hit|wound) rolls$/, (_, by, roll) => `add ${by} to the ${roll} roll`],
  [/^-(\d) to (hit|wound) rolls$/, (_, by, roll) => `subtract ${by} from the ${roll} roll`],
];

/** Undefined unless every item of the list is known. */
function changesIn(list: string, rewrites: readonly Rewrite[]): string | undefined {
  const changes = list.split(/, and |, | and /).map((item) => {
    const [short, long] = [...rewrites, ...EITHER].find(([pattern]) => pattern.test(item)) ?? [];
    return long?.(...(short?.exec(item) ?? []));
  });
  return changes.includes(undefined) ? undefined : changes.join(' and ');
}

const OWN_ATTACKS =
  /(?<=^|, )(this unit|that unit|this model|the bearer)'s (ranged |melee )?attacks(?: that target (.+?))? (?:have|can) (.+)$/;
const ATTACKS_ON = /(?<=^|, )(ranged |melee )?attacks that target (this unit|that unit|this model) have (.+)$/;

function anAttack(kind: string | undefined): string {
  return kind ? `a ${kind}attack` : 'an attack';
}

/** A sentence in lower case. One that is not in the short wording, or says more than is known, is left as it is. */
export function speltOut(sentence: string): string {
  return sentence
    .replace(OWN_ATTACKS, (whole, who: string, kind: string | undefined, foe: string | undefined, list: string) => {
      const changes = changesIn(list, MAKING);
      const subject = who.endsWith('unit') ? `a model in ${who}` : who;
      const aim = foe ? ` that targets ${foe.replaceAll('/', ' or ')}` : '';
      return changes ? `each time ${subject} makes ${anAttack(kind)}${aim}, ${changes}` : whole;
    })
    .replace(ATTACKS_ON, (whole, kind: string | undefined, who: string, list: string) => {
      const changes = changesIn(list, FACING);
      return changes ? `each time ${anAttack(kind)} targets ${who}, ${changes}` : whole;
    })
    .replace(/\b(has|have) (?:an? )?([2-6]\+) insv\b/, '$1 a $2 invulnerable save');
}

/** "…have:" over a list of bullets, as one sentence. */
export function withoutBullets(text: string): string {
  const [, opening, bullets] = /^([^:]+ (?:have|can)):((?:\n+[-■•▪] [^\n]+)+)$/.exec(text) ?? [];
  const items = bullets?.split(/\n+[-■•▪] /).slice(1);
  return items ? `${opening} ${items.map((item) => item.trim().replace(/\.$/, '')).join(' and ')}.` : text;
}
