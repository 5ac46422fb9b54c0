import { groupBy, sum } from '../../lists';
import { clipped, plural, sameWord } from '../../text';
import { hasKeyword } from '../rules/keywords';
import type { Datasheet } from './datasheet';
import { BODY_KEYWORDS } from './default-base';
import { modelCount, type Roster, type Unit } from './roster';
import { countOfKind, titleOf, totalPoints } from './roster-edits';
import type { Transport } from './unit-rules';

export const BATTLE_SIZES = { Incursion: 1000, 'Strike Force': 2000, Onslaught: 3000 };

/** Keywords that the core rules speak of, so none of them is a faction. */
export const RULE_KEYWORDS = [
  ...BODY_KEYWORDS,
  'Character',
  'Battleline',
  'Dedicated Transport',
  'Transport',
  'Epic Hero',
  'Aircraft',
  'Fly',
  'Grenades',
  'Psyker',
  'Smoke',
  'Titanic',
  'Walker',
];
const MOST_ENHANCEMENTS = 3;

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

function* copies({ units, pointsLimit }: Roster): Generator<Warning> {
  const isIncursion = pointsLimit !== null && pointsLimit <= BATTLE_SIZES.Incursion;
  for (const alike of groupBy(units, ({ name }) => name.trim().toLowerCase())) {
    const [unit] = alike;
    const factor = is(unit, 'Battleline', 'Dedicated Transport') ? 2 : 1;
    const taken = `${unit.name} is taken ${alike.length} times`;
    if (is(unit, 'Epic Hero') && alike.length > 1)
      yield warning('ARMY-3', `${taken}; an Epic Hero appears once`, alike);
    else if (alike.length > 3 * factor) yield warning('ARMY-2', `${taken}; the most is ${3 * factor}`, alike);
    else if (isIncursion && alike.length > 2 * factor)
      yield warning('ARMY-2', `${taken}; at this size events suggest at most ${2 * factor}`, alike);
  }
  const titans = units.filter((unit) => is(unit, 'Titanic') && is(unit, 'Character'));
  if (isIncursion && titans.length > 1)
    yield warning('ARMY-2', 'At this size events suggest at most one Titanic Character', titans);
}

function* enhancements(roster: Roster): Generator<Warning> {
  const bearers = roster.units.filter(({ enhancement }) => enhancement);
  if (bearers.length > MOST_ENHANCEMENTS)
    yield warning('ARMY-4', `${bearers.length} enhancements; the most is ${MOST_ENHANCEMENTS}`, bearers);
  for (const alike of groupBy(bearers, ({ enhancement }) => enhancement?.name.trim().toLowerCase() ?? '')) {
    if (alike.length > 1) yield warning('ARMY-4', `${alike[0].enhancement?.name} is taken more than once`, alike);
  }
  for (const unit of bearers) {
    const title = titleOf(roster, unit);
    if (is(unit, 'Epic Hero')) yield warning('ARMY-3', `${title} is an Epic Hero, who takes no enhancement`, [unit]);
    else if (!is(unit, 'Character')) yield warning('ARMY-4', `${title} has an enhancement but is no Character`, [unit]);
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

function* leaders(roster: Roster): Generator<Warning> {
  for (const bodyguard of roster.units) {
    const attached = roster.units.filter(({ attachedTo }) => attachedTo === bodyguard.id);
    for (const leader of attached.filter((unit) => !mayLead(unit, bodyguard)))
      yield warning('ABL-LEADER-1', `${titleOf(roster, leader)} is not listed as a leader of ${bodyguard.name}`, [
        leader,
      ]);
    if (attached.length > 1) {
      const text = `${titleOf(roster, bodyguard)} has ${attached.length} leaders, which a datasheet must allow`;
      yield warning('ABL-LEADER-1', text, [bodyguard]);
    }
  }
}

export function mayBoard(unit: Unit, { keywords, barred }: Transport): boolean {
  return keywords.every((keyword) => is(unit, keyword)) && !is(unit, ...barred);
}

/** An attached leader is wherever its Bodyguard is. */
export function passengersOf({ units }: Roster, carrier: Unit): Unit[] {
  return units.filter((unit) => (units.find(({ id }) => id === unit.attachedTo) ?? unit).aboard === carrier.id);
}

export function placesTaken(passengers: readonly Unit[], { bulky }: Transport): number {
  const each = (unit: Unit): number =>
    Math.max(1, ...bulky.map(({ keyword, places }) => (is(unit, keyword) ? places : 1)));
  return sum(passengers, (unit) => modelCount(unit) * each(unit));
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

/** ARMY-1 to 6, then leaders, transports and each unit against its datasheet. An empty roster has none. */
export function rosterWarnings(roster: Roster, sheets: Sheets): Warning[] {
  if (roster.units.length === 0) return [];
  const checks = [pointsAndFaction, copies, enhancements, warlord, transports, leaders, composition];
  return checks.flatMap((check) => [...check(roster, sheets)]);
}
