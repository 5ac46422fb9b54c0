import type { Datasheet } from '../../tabletop/army/datasheet';
import { MAX_EFFECTS } from '../../tabletop/army/effect';
import type { ModelKind, Stats, Unit } from '../../tabletop/army/roster';
import { clipped } from '../../text';
import { isInvulnerableSave, readGrants, type Grant } from '../roster-file/grants';
import { readEffects } from '../rule-text/effects';
import { vocabularyOf } from '../rule-text/keywords';
import type { Gear } from './draft';
import { keyOf } from './names';

export interface Equipped {
  kind: ModelKind;
  gear: Gear[];
  /** The list says nothing of what it holds, so it is as the datasheet has it. */
  hasDefaults?: boolean;
}

/** How a datasheet marks the rule of wargear that a unit may or may not have. */
const IF_TAKEN = / \(if taken\)$/;
const MOST_REMINDERS = 100;

export function ruleKey(name: string): string {
  return keyOf(name.replace(IF_TAKEN, '').replace(/ \((?:aura|psychic)\)$/i, ''));
}

/** Default wargear, such as a shield, whose rule went into the stat lines. A list that moves it needs the rule too. */
export function isInStatsOnly({ name, text }: Unit['reminders'][number], unit: Unit): boolean {
  const isShown = [...unit.reminders, ...unit.effects].some((rule) => rule.name === name);
  return !isShown && !isInvulnerableSave(name) && /^the bearer has\b/i.test(text);
}

const GRANTED_FIGURES = ['invulnerable', 'feelNoPain', 'wounds', 'save'] as const;

/** A datasheet's stat line includes its default wargear. Null if no other model on it shows the figures without. */
function without(stats: Stats, grant: Grant, sheet: Datasheet): Stats | null {
  const figures = GRANTED_FIGURES.filter((figure) => grant[figure] !== undefined);
  const includesIt = (line: Stats): boolean => figures.every((figure) => line[figure] === grant[figure]);
  if (figures.length === 0 || !includesIt(stats)) return stats;
  const plain = sheet.models.find((kind) => kind.stats.toughness === stats.toughness && !includesIt(kind.stats));
  return plain ? { ...stats, ...Object.fromEntries(figures.map((figure) => [figure, plain.stats[figure]])) } : null;
}

function improved(stats: Stats, grant: Grant): Stats {
  const easier = (own: number | null, given: number | undefined): number | null =>
    given === undefined ? own : Math.min(own ?? given, given);
  return {
    ...stats,
    save: grant.save ?? stats.save,
    wounds: grant.wounds ?? stats.wounds,
    invulnerable: easier(stats.invulnerable, grant.invulnerable),
    feelNoPain: easier(stats.feelNoPain, grant.feelNoPain),
  };
}

/** Keeps on the unit what was listed and has no rule or profile behind it. */
function unexplained(kinds: readonly Equipped[], known: ReadonlySet<string>): Unit['reminders'] {
  const lines = kinds.flatMap(({ kind, gear }) => {
    const items = gear.filter(({ name }) => !known.has(keyOf(name)));
    const names = items.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name));
    return names.length > 0 ? [`${kind.count} × ${kind.name}: ${names.join(', ')}`] : [];
  });
  return lines.length > 0 ? [{ name: 'Listed wargear', text: clipped(lines.join('\n'), 4000) }] : [];
}

/** Applies the rules of the optional wargear that a list names, and drops those of the wargear that it does not. */
export function withWargear(
  kinds: readonly Equipped[],
  sheet: Datasheet | null,
  note: (text: string) => void,
): Pick<Unit, 'models' | 'effects' | 'reminders'> {
  const { effects: given = [], reminders: rules = [], keywords = [] } = sheet ?? {};
  const effects = [...given];
  const reminders: Unit['reminders'] = [];
  let models = kinds.map(({ kind }) => kind);
  const bearersOf = (name: string): string[] =>
    kinds.filter(({ gear }) => gear.some((item) => keyOf(item.name) === ruleKey(name))).map(({ kind }) => kind.id);

  for (const { name, text } of rules.filter((rule) => IF_TAKEN.test(rule.name))) {
    const bearers = bearersOf(name);
    for (const { grant } of readGrants(name, text).granted.filter(({ to }) => to === 'holder')) {
      models = models.map((kind, index) => {
        if (!sheet || !kind.stats || bearers.includes(kind.id) || kinds[index]?.hasDefaults) return kind;
        const stats = without(kind.stats, grant, sheet);
        if (!stats)
          note(`the stat line of ${kind.name} may include ${name.replace(IF_TAKEN, '')}, which is not listed.`);
        return stats ? { ...kind, stats } : kind;
      });
    }
  }

  for (const rule of rules) {
    const name = rule.name.replace(IF_TAKEN, '');
    if (name === rule.name) reminders.push(rule);
    const bearers = bearersOf(name);
    if (name === rule.name || bearers.length === 0) continue;

    const { granted, isWhole } = readGrants(name, rule.text);
    const placed = granted.filter(({ to }) => to === 'unit' || to === 'holder');
    for (const { to, grant } of placed) {
      models = models.map((kind) =>
        kind.stats && (to === 'unit' || bearers.includes(kind.id))
          ? { ...kind, stats: improved(kind.stats, grant) }
          : kind,
      );
    }
    const isInStats = isWhole && placed.length === granted.length && !granted.some(({ grant }) => grant.stealth);
    // What the stat lines hold needs an effect only to reach an attached unit, and no effect singles out some models.
    const read = readEffects(name, rule.text, vocabularyOf(keywords)).filter(
      ({ who }) => !isInStats || who.type === 'unit',
    );
    const fits = bearers.length === kinds.length || read.every(({ who }) => who.type !== 'bearer');
    if (read.length > 0 && fits && effects.length + read.length <= MAX_EFFECTS)
      for (const effect of read) effects.push({ ...effect, id: `wargear-${effects.length}` });
    else if (!isInStats) reminders.push({ name, text: rule.text });
  }
  const known = new Set([...rules, ...given].map(({ name }) => ruleKey(name)));
  return { models, effects, reminders: [...unexplained(kinds, known), ...reminders].slice(0, MOST_REMINDERS) };
}
