import { groupBy, sum } from '../../lists';
import { clipped, plural, sameWord } from '../../text';
import { hasKeyword } from '../rules/keywords';
import type { Datasheet } from './datasheet';
import { BODY_KEYWORDS } from './default-base';
import { battleSizeOf, limitsOf } from './limits';
import { modelCount, type Roster, type Unit } from './roster';
import { countOfKind, titleOf, totalPoints } from './roster-edits';
import type { Transport } from './unit-rules';

/** Keywords that the core rules speak of, so none of them is a faction. */
export const RULE_KEYWORDS = [
  ...BODY_KEYWORDS,
  'Character',
  'Battleline',
  'Dedicated Transport',
  'Transport',
  'Epic Hero',
  'Aircraft',
  'Explosives',
  'Fly',
  'Grenades',
  'Psyker',
  'Smoke',
  'Titanic',
  'Walker',
];

/** Something that would make a list illegal. It never stops an edit or a game. */
export interface Warning {
  rule: string;
  text: string;
  /** Empty where it is about the army as a whole. */
  unitIds: string[];
}

type Sheets = ReadonlyMap<string, Datasheet>;

function warning(rule: string, text: string, units: readonly Unit[] = []): Warning {
  return { rule, text, unitIds: units.map(({ id }) => id) };
}

function is(unit: Unit, ...keywords: string[]): boolean {
  return hasKeyword(unit.keywords, ...keywords);
}

/** A list may be named for a branch of its faction, whose keyword only some of its units have. */
function shareAFaction(units: readonly Unit[]): boolean {
  const [first, second] = units;
  if (!first || !second) return false;
  return first.keywords.some(
    (keyword) => !hasKeyword(RULE_KEYWORDS, keyword) && units.every((unit) => is(unit, keyword)),
  );
}

function* pointsAndFaction(roster: Roster, sheets: Sheets): Generator<Warning> {
  const over = totalPoints(roster) - (roster.pointsLimit ?? Infinity);
  if (over > 0) yield warning('ARMY-1', `${plural(over, 'point')} over the limit of ${roster.pointsLimit}`);
  if (roster.detachment.trim() === '') yield warning('ARMY-1', 'No detachment is chosen');
  const faction = roster.faction.trim();
  if (faction === '') return yield warning('ARMY-1', 'No faction is chosen');
  // List builders name a faction by its path, as in "Alliance - Faction".
  const words = [faction, ...faction.split(' - ')];
  const strangers = roster.units.filter(
    (unit) => !hasKeyword([...unit.keywords, sheets.get(unit.datasheetId ?? '')?.faction.trim() ?? ''], ...words),
  );
  const [first] = strangers;
  if (!first || shareAFaction(roster.units)) return;
  const who = strangers.length === 1 ? `${titleOf(roster, first)} lacks` : `${strangers.length} units lack`;
  yield warning('ARMY-1', `${who} the faction keyword “${clipped(faction)}”, which only allies may`, strangers);
}

function* detachments(roster: Roster): Generator<Warning> {
  const [spent = 0, budget] = [roster.detachmentPoints, battleSizeOf(roster).detachmentPoints];
  if (budget !== null && spent > budget)
    yield warning('11-ARMY-1', `The detachments cost ${spent} Detachment Points; the most is ${budget}`);
}

function* copies(roster: Roster): Generator<Warning> {
  const { copies: most, advised } = battleSizeOf(roster);
  const rule = limitsOf(roster).rules.copies;
  for (const alike of groupBy(roster.units, ({ name }) => name.trim().toLowerCase())) {
    const [unit] = alike;
    const factor = is(unit, 'Battleline', 'Dedicated Transport') ? 2 : 1;
    const taken = `${unit.name} is taken ${alike.length} times`;
    if (is(unit, 'Epic Hero') && alike.length > 1)
      yield warning('ARMY-3', `${taken}; an Epic Hero appears once`, alike);
    else if (alike.length > most * factor) yield warning(rule, `${taken}; the most is ${most * factor}`, alike);
    else if (advised && alike.length > advised.copies * factor)
      yield warning(rule, `${taken}; at this size events suggest at most ${advised.copies * factor}`, alike);
  }
  const titans = roster.units.filter((unit) => is(unit, 'Titanic') && is(unit, 'Character'));
  if (advised?.hasOneTitan && titans.length > 1)
    yield warning(rule, 'At this size events suggest at most one Titanic Character', titans);
}

function* enhancements(roster: Roster): Generator<Warning> {
  const { upgradeCopies, sharesEnhancement, rules } = limitsOf(roster);
  const bearers = roster.units.filter(({ enhancement }) => enhancement);
  const isUpgrade = (unit: Unit): boolean => upgradeCopies !== null && unit.enhancement?.isUpgrade === true;
  const byName = groupBy(bearers, ({ enhancement }) => enhancement?.name.trim().toLowerCase() ?? '');
  const counted = sum(byName, (alike) => (alike.every(isUpgrade) ? 1 : alike.length));
  const most = battleSizeOf(roster).enhancements;
  if (counted > most) yield warning(rules.enhancements, `${counted} enhancements; the most is ${most}`, bearers);
  for (const alike of byName.filter(({ length }) => length > 1)) {
    const taken = `${alike[0].enhancement?.name} is taken`;
    if (!alike.every(isUpgrade)) yield warning('ARMY-4', `${taken} more than once`, alike);
    else if (alike.length > (upgradeCopies ?? 1))
      yield warning('11-ARMY-3', `${taken} ${alike.length} times; the most is ${upgradeCopies}`, alike);
  }
  for (const unit of bearers) {
    const title = titleOf(roster, unit);
    if (is(unit, 'Epic Hero')) yield warning('ARMY-3', `${title} is an Epic Hero, who takes no enhancement`, [unit]);
    else if (!is(unit, 'Character') && !isUpgrade(unit))
      yield warning('ARMY-4', `${title} has an enhancement but is no Character`, [unit]);
  }
  for (const joined of sharesEnhancement ? groupBy(bearers, ({ id, attachedTo }) => attachedTo ?? id) : []) {
    const who = joined.map((unit) => titleOf(roster, unit)).join(' and ');
    if (joined.length > 1)
      yield warning(rules.enhancements, `${who} are one unit, which takes one enhancement`, joined);
  }
}

function* warlord(roster: Roster): Generator<Warning> {
  const warlords = roster.units.filter(({ isWarlord }) => isWarlord);
  if (warlords.length === 0) yield warning('ARMY-5', 'No Character is the Warlord');
  if (warlords.length > 1)
    yield warning('ARMY-5', `${warlords.length} units are the Warlord; only one can be`, warlords);
  for (const unit of warlords.filter((each) => !is(each, 'Character')))
    yield warning('ARMY-5', `${titleOf(roster, unit)} is the Warlord but is no Character`, [unit]);
}

export function mayLead(leader: Unit, bodyguard: Unit): boolean {
  return leader.leads.some((name) => sameWord(name, bodyguard.name));
}

export function isSupport(roster: Roster, unit: Unit): boolean {
  return limitsOf(roster).hasSupport && unit.core.support === true;
}

function* leaders(roster: Roster): Generator<Warning> {
  const rule = limitsOf(roster).rules.attachments;
  for (const unit of roster.units) {
    const title = titleOf(roster, unit);
    const attached = roster.units.filter(({ attachedTo }) => attachedTo === unit.id);
    for (const leader of attached.filter((each) => !mayLead(each, unit)))
      yield warning('ABL-LEADER-1', `${titleOf(roster, leader)} is not listed as a leader of ${unit.name}`, [leader]);
    const supports = attached.filter((each) => isSupport(roster, each)).length;
    const leading = attached.length - supports;
    if (leading > 1) yield warning(rule, `${title} has ${leading} leaders, which a datasheet must allow`, [unit]);
    if (supports > 1) yield warning(rule, `${title} has ${supports} Support units; the most is 1`, [unit]);
    if (isSupport(roster, unit) && unit.attachedTo === null)
      yield warning('11-ARMY-2', `${title} is a Support unit, so it must be attached`, [unit]);
  }
}

export function mayBoard(unit: Unit, { keywords, barred }: Transport): boolean {
  return keywords.every((keyword) => is(unit, keyword)) && !is(unit, ...barred);
}

/** An attached leader is wherever its Bodyguard is. */
export function passengersOf({ units }: Roster, carrier: Unit): Unit[] {
  return units.filter((unit) => (units.find(({ id }) => id === unit.attachedTo) ?? unit).aboard === carrier.id);
}

/** The places that each model of a unit takes. */
export function placesOf(unit: Unit, { bulky }: Transport): number {
  return Math.max(1, ...bulky.map(({ keyword, places }) => (is(unit, keyword) ? places : 1)));
}

export function placesTaken(passengers: readonly Unit[], transport: Transport): number {
  return sum(passengers, (unit) => modelCount(unit) * placesOf(unit, transport));
}

function* transports(roster: Roster): Generator<Warning> {
  for (const carrier of roster.units) {
    const passengers = passengersOf(roster, carrier);
    const title = titleOf(roster, carrier);
    const { transport } = carrier;
    if (passengers.length === 0) {
      if (is(carrier, 'Dedicated Transport'))
        yield warning('ARMY-6', `${title} starts empty, so it counts as destroyed in round 1`, [carrier]);
    } else if (transport) {
      const taken = placesTaken(passengers, transport);
      if (taken > transport.capacity)
        yield warning(
          'TRN-1',
          `${title} has ${plural(transport.capacity, 'place')}, and its passengers need ${taken}`,
          [carrier],
        );
      for (const unit of passengers.filter((each) => !mayBoard(each, transport)))
        yield warning('TRN-1', `${title} may not carry ${titleOf(roster, unit)}`, [unit]);
    } else yield warning('TRN-1', `${title} has passengers but no transport capacity`, [carrier]);
  }
}

function* composition(roster: Roster, sheets: Sheets): Generator<Warning> {
  for (const unit of roster.units) {
    const title = titleOf(roster, unit);
    if (unit.models.some(({ stats }) => !stats))
      yield warning('Datasheet', `${title} needs a stat line before it can be put on the table`, [unit]);
    for (const { id, name, min, max } of sheets.get(unit.datasheetId ?? '')?.models ?? []) {
      const count = countOfKind(unit, id);
      const allowed = min === max ? min : `${min} to ${max}`;
      if (count < min || count > max)
        yield warning('Datasheet', `${title} has ${count} × ${name}; its datasheet says ${allowed}`, [unit]);
    }
  }
}

/** The limits of the roster's edition, then leaders, transports and each unit against its datasheet. An empty roster has none. */
export function rosterWarnings(roster: Roster, sheets: Sheets): Warning[] {
  if (roster.units.length === 0) return [];
  const checks = [pointsAndFaction, detachments, copies, enhancements, warlord, transports, leaders, composition];
  return checks.flatMap((check) => [...check(roster, sheets)]);
}
