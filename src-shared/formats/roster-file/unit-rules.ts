import { MAX_NAME_LENGTH } from '../../fields';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { ARMY_LIMITS } from '../../tabletop/army/limits';
import type { Enhancement } from '../../tabletop/army/roster';
import type { Core, UnitRules } from '../../tabletop/army/unit-rules';
import type { EditionId } from '../../tabletop/rules/edition';
import { hasKeyword } from '../../tabletop/rules/keywords';
import { clipped } from '../../text';
import { coreGiven, coreNamed, grantedToSelf } from '../rule-text/core';
import { readEffects, type EffectDraft } from '../rule-text/effects';
import { vocabularyOf, type Vocabulary } from '../rule-text/keywords';
import { distinctNames, readLeads } from '../rule-text/leaders';
import { normalised } from '../rule-text/sentences';
import { readTransport } from '../rule-text/transport';
import type { Warn } from './figures';
import { coreGrant, isInvulnerableSave, readGrants, type Granted, type RuleReading } from './grants';
import type { Holder, UnitParts } from './models';
import { mentions, nameKey } from './names';
import { enhancementNamed, rulesOn, withIds, type Reminder, type WrittenRule } from './rules';
import { costIn, flatten, pointsIn, type Selection } from './tree';
import { hasStealth, receive, type Trooper } from './trooper';

/** A rule with the models that it is written on. */
interface HeldRule extends WrittenRule {
  selection: Selection;
  isWargear: boolean;
  holders: readonly Trooper[];
}

/** What has been made of a unit's rules so far. */
interface Findings extends Pick<UnitRules, 'leads' | 'transport'> {
  troopers: readonly Trooper[];
  vocabulary: Vocabulary;
  warn: Warn;
  edition: EditionId;
  /** Each core ability with the models that have it. It counts only if they all do. */
  core: Map<string, { core: Core; holders: Set<Trooper> }>;
}

interface Verdict {
  effects: EffectDraft[];
  /** Asked once every rule is read, as a core ability may come from several. */
  isApplied: () => boolean;
}

function namedIn(names: string, troopers: readonly Trooper[]): Trooper[] {
  const namesKey = nameKey(clipped(names, MAX_NAME_LENGTH));
  return troopers.filter(({ key }) => mentions(namesKey, key) || mentions(key, namesKey));
}

function recipients({ to, names }: Granted, holders: readonly Trooper[], all: readonly Trooper[]): readonly Trooper[] {
  if (to === 'unit') return all;
  const isQualified = /\p{L}/u.test(names);
  if (to === 'holder' && !isQualified) return holders;
  const named = namedIn(names, all);
  if (to === 'all-but-named') return all.filter((trooper) => !named.includes(trooper));
  if (named.length > 0) return named;
  const isOneKind = holders.every((trooper) => trooper.model === holders[0]?.model);
  return isOneKind && (to === 'holder' || all.length === 1) ? holders : [];
}

/** Catalogues also list Feel No Pain on a unit just to explain an ability that grants it, and the two look alike. */
function warnOfDoubtfulRules(rules: readonly HeldRule[], warn: Warn): void {
  const rule = rules.find(({ name, sort, isWargear }) => sort === 'term' && !isWargear && coreGrant(name)?.feelNoPain);
  const other =
    rule && rules.find(({ text, sort }) => sort !== 'term' && text.toLowerCase().includes(rule.name.toLowerCase()));
  if (other) warn(`${rule.name} is applied at all times, though the file may list it only to explain ${other.name}.`);
}

function heldRules(unit: Selection, parts: UnitParts, troopers: readonly Trooper[]): HeldRule[] {
  const on = (selection: Selection, isWargear: boolean, holders: readonly Trooper[]): HeldRule[] =>
    rulesOn(selection).map((rule) => ({ ...rule, selection, isWargear, holders }));
  const under = ({ selection, wargear }: Holder, own: readonly Trooper[], isModel: boolean): HeldRule[] => [
    ...on(selection, false, selection === unit ? troopers : own),
    ...wargear.flatMap(({ selection: item }) =>
      on(item, true, isModel || item.number >= own.length ? own.slice(0, item.number) : []),
    ),
  ];
  return [
    ...parts.groups.flatMap((group) => under(group, troopers, false)),
    ...parts.models.flatMap((model) =>
      under(
        model,
        troopers.filter((trooper) => trooper.model === model.selection),
        true,
      ),
    ),
  ];
}

/** A core rule that is listed only to explain a term in an ability, whose own text holds the conditions. */
function glossaryTest(held: readonly HeldRule[], edition: EditionId): (rule: HeldRule) => boolean {
  const abilities = held.filter(({ sort }) => sort !== 'term');
  const hasLeads = abilities.some(({ text }) => readLeads(text));
  const explained = new Set(abilities.map(({ selection }) => selection));
  const granted = new Set(abilities.flatMap(({ text }) => grantedToSelf(text)));
  return ({ name, sort, isWargear, selection }) => {
    if (sort !== 'term') return false;
    if (/^leader$/i.test(name)) return hasLeads;
    if (!coreGrant(name) && !coreNamed(name, edition)) return false;
    return isWargear ? explained.has(selection) : granted.has(normalised(name));
  };
}

function grantsOf({ name, text, sort, isWargear }: HeldRule): RuleReading {
  const grant = sort === 'term' && !isWargear ? coreGrant(name) : undefined;
  if (grant) return { granted: [{ grant, to: 'holder', names: '' }], isWhole: true };
  return sort === 'ability' || isInvulnerableSave(name) ? readGrants(name, text) : { granted: [], isWhole: false };
}

function effectsOf({ name, text, sort, holders }: HeldRule, { troopers, vocabulary }: Findings): EffectDraft[] {
  const isSave = isInvulnerableSave(name);
  if (sort !== 'ability' && !isSave) return [];
  // A datasheet's own save does not pass to a leader, though it speaks of the unit.
  const effects = readEffects(name, text, vocabulary).map((effect): EffectDraft =>
    isSave ? { ...effect, who: { type: 'bearer' } } : effect,
  );
  // An effect cannot single out some of a datasheet's models.
  const isEveryModel =
    holders.length === troopers.length &&
    (/\bin this unit\b/i.test(text) || troopers.every(({ key }) => key === troopers[0]?.key));
  return isEveryModel || effects.every(({ who }) => who.type !== 'bearer') ? effects : [];
}

function noteCore(core: Core, holders: readonly Trooper[], findings: Findings): Verdict {
  const key = JSON.stringify(core);
  const entry = findings.core.get(key) ?? { core, holders: new Set<Trooper>() };
  findings.core.set(key, entry);
  for (const holder of holders) entry.holders.add(holder);
  return { effects: [], isApplied: () => entry.holders.size === findings.troopers.length };
}

function judge(rule: HeldRule, findings: Findings): Verdict {
  const { name, text, sort, holders } = rule;
  const { troopers, warn, edition } = findings;
  const leader = readLeads(text);
  const carrier = readTransport(text, findings.vocabulary);
  if (leader) findings.leads = distinctNames([...findings.leads, ...leader.leads]);
  const role = leader && coreNamed(name, edition);
  if (role?.support) noteCore(role, troopers, findings);
  if (carrier) findings.transport ??= carrier.transport;
  if (leader ?? carrier) return { effects: [], isApplied: () => (leader ?? carrier)?.isWhole === true };

  const given = sort === 'ability' ? coreGiven(text, edition) : undefined;
  const core = given?.core ?? (sort === 'option' || rule.isWargear ? undefined : coreNamed(name, edition));
  if (core && !core.stealth) return noteCore(core, given?.isWholeUnit ? troopers : holders, findings);

  const { granted, isWhole } = grantsOf(rule);
  let isPlaced = true;
  for (const item of granted) {
    const models = recipients(item, holders, troopers);
    for (const trooper of models) receive(trooper, item.grant);
    isPlaced &&= models.length > 0;
  }
  const isInStats = isWhole && isPlaced;
  // What the stat lines already hold needs an effect only to reach an attached unit.
  const effects = effectsOf(rule, findings).filter(({ who }) => !isInStats || who.type === 'unit');
  if (effects.length > 0) return { effects, isApplied: () => true };
  if (!isPlaced) warn(`the file does not say which model has ${name}, so it is only a reminder.`);
  else if (granted.length === 0 && (isInvulnerableSave(name) || /^feel no pain/i.test(name))) {
    warn(`${name} has a condition or no value, so it is only a reminder.`);
  }
  return {
    effects,
    isApplied: () => isInStats && (hasStealth(troopers) || !granted.some(({ grant }) => grant.stealth)),
  };
}

/** BattleScribe does not name the group, but nothing else that a character takes both costs points and has a rule. */
function enhancementAmong(rules: readonly HeldRule[], keywords: readonly string[]): Selection | undefined {
  const isPaidFor = ({ costs, group }: Selection): boolean =>
    group === '' && (pointsIn(costs) ?? 0) > 0 && hasKeyword(keywords, 'Character');
  const isMarked = ({ group, costs }: Selection): boolean =>
    /enhancement/i.test(group) || (costIn(costs, /^enhancements?$/i) ?? 0) > 0;
  return rules.find(({ selection, isWargear }) => isWargear && (isMarked(selection) || isPaidFor(selection)))
    ?.selection;
}

export interface FoundRules extends Omit<UnitRules, 'keywords'> {
  enhancement: Enhancement | null;
}

/** Gives each model its invulnerable save and Feel No Pain, and sorts the other rules into typed ones and reminders. */
export function applyRules(
  unit: Selection,
  parts: UnitParts,
  troopers: readonly Trooper[],
  keywords: readonly string[],
  { warn, edition }: Pick<Findings, 'warn' | 'edition'>,
): FoundRules {
  const findings: Findings = {
    troopers,
    vocabulary: vocabularyOf(keywords),
    warn,
    edition,
    leads: [],
    transport: null,
    core: new Map(),
  };
  const held = heldRules(unit, parts, troopers);
  const isGlossary = glossaryTest(held, edition);
  const rules = held.filter((rule) => !isGlossary(rule));
  const judged = rules.map((rule) => ({ ...rule, ...judge(rule, findings) }));
  warnOfDoubtfulRules(rules, warn);

  const bought = enhancementAmong(rules, keywords);
  const [own, extra] = [
    judged.filter(({ selection }) => selection !== bought),
    judged.filter(({ selection }) => selection === bought),
  ];
  const left = (some: typeof judged): Reminder[] =>
    some.filter(({ isApplied }) => !isApplied()).map(({ name, text }) => ({ name, text }));
  const mayBeUpgrade = ARMY_LIMITS[edition].upgradeCopies !== null;
  const shared = [...findings.core.values()].filter(({ holders }) => holders.size === troopers.length);
  // Catalogues also mark a Support unit with a category.
  const role = hasKeyword(keywords, 'Support') ? coreNamed('Support', edition) : undefined;
  return {
    core: Object.assign(hasStealth(troopers) ? { stealth: true } : {}, role, ...shared.map(({ core }) => core)),
    leads: findings.leads,
    transport: findings.transport,
    effects: withIds(own.flatMap(({ effects }) => effects)),
    reminders: left(own),
    enhancement: bought
      ? {
          ...enhancementNamed(bought.name, mayBeUpgrade && !hasKeyword(keywords, 'Character')),
          points: Math.max(0, pointsIn(flatten(bought).flatMap(({ costs }) => costs)) ?? 0),
          text: clipped(
            left(extra)
              .map(({ text }) => text)
              .join('\n'),
            MAX_RULE_LENGTH,
          ),
          effects: withIds(extra.flatMap(({ effects }) => effects)),
        }
      : null,
  };
}
