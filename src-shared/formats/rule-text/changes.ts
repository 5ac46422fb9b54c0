import { parseAbilities } from '../../tabletop/abilities/parse';
import type { EffectChange } from '../../tabletop/army/effect';
import { kindOf, phrase, SUBJECT, whoIs, type Clause, type Outcome, type Phrase } from './clause';
import { itemsOf } from './keywords';

type Changes = EffectChange[] | undefined;

const ROLL = "(?:the|that attack's) (hit|wound) roll";
const STAT = '(?:attacks|strength|armour penetration|damage|ballistic skill|weapon skill)';
const STATS = `(${STAT}(?:(?:,| and|, and) ${STAT})*) characteristics?`;
const ABILITIES = '(?:the )?(\\[[^\\]]+\\](?:(?:,| and) \\[[^\\]]+\\])*|[a-z\\d+ -]+?) abilit(?:y|ies)';
/** Three groups: the kind of weapon in either of two places, and whose they are. */
const WEAPONS = `(?:(?:all )?(?:(ranged|melee) )?weapons equipped by ${SUBJECT}|(this model|the bearer)'s (?:(ranged|melee) )?weapons)`;

function rollOf(word: string | undefined): 'hit' | 'wound' {
  return word === 'hit' ? 'hit' : 'wound';
}

function all(changes: readonly (EffectChange | undefined)[]): Changes {
  return changes.every((change) => change !== undefined) ? [...changes] : undefined;
}

function abilitiesIn(list: string): Changes {
  return all(
    parseAbilities(itemsOf(list)).map((ability) =>
      ability.id === 'unrecognised' ? undefined : { type: 'ability', ability },
    ),
  );
}

/** Adding to AP or to a skill would worsen it, and no rule means that. A named skill must fit the attacks. */
function better(list: string, by: number, verb: string, kind: Outcome['attacks']): Changes {
  return all(
    itemsOf(list).map((stat): EffectChange | undefined => {
      if (stat === 'attacks') return { type: 'extra-attacks', by };
      if (stat === 'strength' || stat === 'damage') return { type: 'weapon', stat, by };
      if (verb !== 'improve') return undefined;
      if (stat === 'armour penetration') return { type: 'weapon', stat: 'ap', by };
      return kind === (stat === 'weapon skill' ? 'melee' : 'ranged')
        ? { type: 'weapon', stat: 'skill', by }
        : undefined;
    }),
  );
}

function inAttack(
  side: 'making' | 'facing',
  source: string,
  read: (groups: string[], kind: Outcome['attacks']) => Changes,
): Phrase<Outcome> {
  return phrase(source, (groups, { attack }) => {
    const changes = attack?.side === side ? read(groups, attack.kind) : undefined;
    return attack && changes && { who: attack.who, attacks: attack.kind, changes };
  });
}

function standing(clause: Clause, subject: string, kind: string, changes: Changes): Outcome | undefined {
  const who = clause.attack ? undefined : whoIs(subject, clause);
  return who && changes && { who, attacks: kindOf(kind), changes };
}

function ofWeapons(
  clause: Clause,
  [kind, subject, owner, ownedKind]: string[],
  read: (kind: Outcome['attacks']) => Changes,
): Outcome | undefined {
  const which = kind || ownedKind || '';
  return standing(clause, subject || owner || '', which, read(kindOf(which)));
}

const MORE_OR_LESS = `(?:add (\\d) to|subtract (\\d) from) ${ROLL}(?: and (?:the )?(wound) roll)?`;

function rollChanges(type: 'roll' | 'incoming-roll', [more, less, ...rolls]: string[]): Changes {
  return rolls.filter(Boolean).map((roll) => ({ type, roll: rollOf(roll), by: Number(more) - Number(less) }));
}

const DEFENCE = '(?:an? [2-6]\\+ invulnerable save|the (?:feel no pain [2-6]\\+|stealth) ability|the benefit of cover)';

function defence(words: string, against: string): EffectChange | undefined {
  const on = Number(/\d/.exec(words)?.[0]);
  if (words.includes('feel no pain')) return { type: 'feel-no-pain', on, mortalOnly: against === 'mortal wounds' };
  if (against === 'mortal wounds') return undefined;
  if (words.includes('invulnerable')) return { type: 'invulnerable', on };
  return { type: words.includes('stealth') ? 'stealth' : 'cover' };
}

export const CHANGES: Phrase<Outcome>[] = [
  inAttack('making', MORE_OR_LESS, (groups) => rollChanges('roll', groups)),
  inAttack('facing', MORE_OR_LESS, (groups) => rollChanges('incoming-roll', groups)),
  inAttack('making', '(?:you can )?re-?roll (?:a (hit|wound) roll|(hit|wound) rolls) of 1', ([one, many]) => [
    { type: 'reroll', roll: rollOf(one || many), which: 'ones' },
  ]),
  inAttack('making', `(?:you can )?re-?roll ${ROLL}(?: and (?:the )?(wound) roll)?`, (rolls) =>
    rolls.filter(Boolean).map((roll) => ({ type: 'reroll', roll: rollOf(roll), which: 'failed' })),
  ),
  inAttack('making', '(?:you can )?re-?roll a damage roll of 1', () => [{ type: 'reroll-damage', below: 2 }]),
  inAttack(
    'making',
    'an? (?:successful )?unmodified (hit|wound) roll of ([2-6])\\+ scores a critical \\1',
    ([roll, on]) => [{ type: 'critical', roll: rollOf(roll), on: Number(on) }],
  ),
  inAttack(
    'making',
    'a critical (hit|wound) is scored on an? (?:successful )?unmodified \\1 roll of ([2-6])\\+',
    ([roll, on]) => [{ type: 'critical', roll: rollOf(roll), on: Number(on) }],
  ),
  inAttack('making', `that attack has ${ABILITIES}`, ([list = '']) => abilitiesIn(list)),
  inAttack('making', `add (\\d) to the ${STATS} of that attack`, ([by, list = ''], kind) =>
    better(list, Number(by), 'add', kind),
  ),
  inAttack('making', `improve the ${STATS} of that attack by (\\d)`, ([list = '', by], kind) =>
    better(list, Number(by), 'improve', kind),
  ),
  inAttack(
    'facing',
    "subtract (\\d) from (?:the damage characteristic of that attack|that attack's damage characteristic)",
    ([by]) => [{ type: 'worsen-incoming', stat: 'damage', by: Number(by) }],
  ),
  inAttack(
    'facing',
    '(?:worsen|reduce) the (armour penetration|damage) characteristic of that attack by (\\d)',
    ([stat, by]) => [{ type: 'worsen-incoming', stat: stat === 'damage' ? 'damage' : 'ap', by: Number(by) }],
  ),
  inAttack('facing', 'halve the damage characteristic of that attack', () => [{ type: 'halve-damage' }]),
  inAttack(
    'facing',
    '(?:it has|models in (?:it|this unit|that unit) have) the benefit of cover against that attack',
    () => [{ type: 'cover' }],
  ),

  phrase(`${WEAPONS} have ${ABILITIES}`, (groups, clause) =>
    ofWeapons(clause, groups, () => abilitiesIn(groups[4] ?? '')),
  ),
  phrase(`add (\\d) to the ${STATS} of ${WEAPONS}`, ([by, list = '', ...weapons], clause) =>
    ofWeapons(clause, weapons, (kind) => better(list, Number(by), 'add', kind)),
  ),
  phrase(`improve the ${STATS} of ${WEAPONS} by (\\d)`, ([list = '', ...weapons], clause) =>
    ofWeapons(clause, weapons, (kind) => better(list, Number(weapons[4]), 'improve', kind)),
  ),
  phrase(`add (\\d)"? to the (move|toughness) characteristic of ${SUBJECT}`, ([by, stat, subject = ''], clause) =>
    standing(clause, subject, '', [{ type: 'model', stat: stat === 'move' ? 'move' : 'toughness', by: Number(by) }]),
  ),
  phrase(
    `${SUBJECT} ha(?:s|ve) (${DEFENCE})(?: and (${DEFENCE}))?(?: against (?:(ranged|melee) attacks|(mortal wounds))(?: only)?)?`,
    ([subject = '', first = '', second, kind = '', mortal = ''], clause) =>
      // After two defences, "against…" may belong to either or to both.
      second && (kind || mortal)
        ? undefined
        : standing(
            clause,
            subject,
            kind,
            all([first, ...(second ? [second] : [])].map((words) => defence(words, mortal))),
          ),
  ),
];
