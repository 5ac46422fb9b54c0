import { groupBy, sum, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Effect, UnitState } from '../army/effect';
import type { Roster, Unit } from '../army/roster';
import { remindersInPlay } from '../army/unit-rules';
import type { WeaponProfile } from '../army/weapon';
import { expectedDamage } from '../attack/odds/estimate';
import type { Reminder } from '../attack/plan';
import type { Volley } from '../attack/situation';
import { isDefensive, isOffensive, standingEffects } from '../attack/with-effects';
import { isCharacter, muster, type Member } from '../phases/muster';
import { chooseMelee, chooseWeapons } from '../phases/weapon-choice';
import type { Edition } from '../rules/edition';
import { isMonsterOrVehicle } from '../rules/keywords';
import { planBout, type Bout, type Ruled } from './bout';

/** A roster's unit at full strength, with its leaders, away from a board. */
export interface Fighter {
  id: string;
  name: string;
  /** Null if the roster leaves any part of it without points. */
  points: number | null;
  keywords: string[];
  states: UnitState[];
  reminders: Reminder[];
  /** One model of each kind. Empty if any lacks a stat line. */
  kinds: Ruled<Member>[];
}

function effectsOf(sheet: Unit, roster: Roster): Effect[] {
  const switched = [...sheet.effects, ...(sheet.enhancement?.effects ?? []), ...roster.effects].filter(
    (effect) => effect.switch !== null && effect.who.type !== 'aura',
  );
  return [...standingEffects(sheet, roster), ...switched];
}

export function fightersOf(roster: Roster, weapons: readonly WeaponProfile[]): Fighter[] {
  const profiles = new Map(weapons.map((weapon) => [weapon.id, weapon]));
  return muster(roster, 0, profiles).map(({ id, sheets, title, members }) => {
    const reaching = (own: Unit): Effect[] =>
      unique(
        sheets.flatMap((sheet) => effectsOf(sheet, roster).filter(({ who }) => sheet === own || who.type !== 'bearer')),
      );
    const firsts = members.filter(
      ({ kind, sheet }, at) => members[at - 1]?.kind !== kind || members[at - 1]?.sheet !== sheet,
    );
    return {
      id,
      name: [title, ...sheets.slice(1).map(({ name }) => name)].join(' + '),
      points: sheets.every(({ points }) => points !== null) ? sum(sheets, ({ points }) => points ?? 0) : null,
      keywords: unique(sheets.flatMap(({ keywords }) => keywords)),
      states: sheets.length > 1 ? ['leading'] : [],
      reminders: sheets.flatMap(({ reminders, enhancement }) => [
        ...remindersInPlay({ reminders }),
        ...(enhancement?.text ? [{ name: enhancement.name, text: enhancement.text }] : []),
      ]),
      kinds: firsts.map((member) => ({ ...member, effects: reaching(member.sheet) })),
    };
  });
}

export const NO_STAT_LINE = refuse('no-stats', 'The roster gives no stat line');

/** As on the table, the frailest and commonest models are hit first (ATK-6). */
export function asTarget({ name, keywords, states, kinds }: Fighter, inCover: boolean): Result<Bout['target']> {
  if (kinds.length === 0) return NO_STAT_LINE;
  const models = kinds
    .toSorted((a, b) => +a.isLeader - +b.isLeader || a.stats.wounds - b.stats.wounds || b.kind.count - a.kind.count)
    .flatMap(({ id, kind, stats, isLeader, isBodyguard, weapons, ...member }) => {
      const { wounds, toughness, save, invulnerable, feelNoPain } = stats;
      const ofWeapons = weapons.flatMap(({ profiles }) => profiles).flatMap((weapon) => weapon.effects ?? []);
      const effects = unique([...member.effects, ...ofWeapons]).filter(({ changes }) => changes.some(isDefensive));
      const model = {
        name: kind.name,
        wounds,
        woundsLost: 0,
        toughness,
        save,
        invulnerable,
        feelNoPain,
        feelNoPainMortal: null,
        ...(!isLeader && !isBodyguard && { isRetinue: true }),
        ...(kinds.length > 1 && isCharacter({ sheet: member.sheet, stats }) && { isCharacter: true }), // 11-ATK-3
      };
      return Array.from({ length: kind.count }, (_, at) => ({
        ...model,
        id: `${id}:${at}`,
        inCover,
        isLeader,
        effects,
      }));
    });
  const toughness = Math.max(...kinds.filter(({ isBodyguard }) => isBodyguard).map(({ stats }) => stats.toughness)); // ATK-4, ATK-5
  const stealth = kinds.every(({ sheet }) => sheet.core.stealth); // ABL-STEALTH
  return ok({ name, keywords, states, toughness, models, stealth, isUnseen: false, modifiers: [] });
}

export const ATTACK_KINDS = ['shooting', 'melee'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export interface Approach {
  kind: AttackKind;
  /** Of every attacking model, when shooting. */
  distance: number;
  states: readonly UnitState[];
}

interface Copies {
  weapon: WeaponProfile;
  count: number;
}

function joined(volleys: readonly Ruled<Volley>[]): Ruled<Volley>[] {
  const weapons = unique(volleys.map(({ weapon }) => weapon));
  return groupBy(volleys, ({ weapon, effects }) =>
    [weapons.indexOf(weapon), ...effects.map(({ id }) => id)].join(),
  ).map((alike) => ({ ...alike[0], firers: alike.flatMap(({ firers }) => firers) }));
}

export interface Pairing {
  bout: Bout;
  /** Profiles that no model uses, such as Pistols beside better guns. */
  passedOver: Ruled<Volley>[];
}

/** A whole unit attacking with the weapons that it would choose on the table. */
export function pairingOf(fighter: Fighter, target: Bout['target'], approach: Approach, edition: Edition): Pairing {
  const { name, keywords } = fighter;
  const isMelee = approach.kind === 'melee';
  const distance = isMelee ? 0 : approach.distance;
  const attacker = { name, keywords, states: unique([...fighter.states, ...approach.states]) };
  const setting = { attacker, target, cover: 'save' as const };
  const [used, carried]: [Ruled<Volley>[], Ruled<Volley>[]] = [[], []];

  for (const model of fighter.kinds) {
    const volleyOf = ({ weapon, count }: Copies): Ruled<Volley> => ({
      weapon,
      firers: [{ count: count * model.kind.count, distance }],
      modifiers: [],
      effects: [...model.effects, ...(weapon.effects ?? [])].filter(({ changes }) => changes.some(isOffensive)),
    });
    const worth = (weapon: WeaponProfile): number =>
      expectedDamage(planBout({ ...setting, volleys: [volleyOf({ weapon, count: 1 })] }, edition));
    const weapons = model.weapons.map(({ count, profiles }) => ({
      count,
      profiles: profiles.filter(({ range }) => (range === 'melee') === isMelee),
    }));
    const orders = { prefer: [], hold: [], hand: [] };
    const chooser = { orders, firesAll: isMonsterOrVehicle(model.sheet.keywords), canFire: () => true, worth };
    used.push(...(isMelee ? chooseMelee(weapons, worth) : chooseWeapons({ weapons }, chooser)).map(volleyOf));
    carried.push(...weapons.flatMap(({ count, profiles }) => profiles.map((weapon) => volleyOf({ weapon, count }))));
  }
  const unused = carried.filter(({ weapon }) => !used.some((volley) => volley.weapon === weapon));
  return { bout: { ...setting, volleys: joined(used) }, passedOver: joined(unused) };
}
