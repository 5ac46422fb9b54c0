import { fixed } from '#shared/dice/expression';
import { damageDefences, modifiersByHand, reachesUnseen } from '#shared/formats/matchup-situation';
import { sum, times } from '#shared/lists';
import { unwrap, type Result } from '#shared/result';
import type { Effect } from '#shared/tabletop/army/effect';
import { MAX_MODELS_IN_UNIT } from '#shared/tabletop/army/roster';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { weaponFromText, withWeaponField } from '#shared/tabletop/army/weapon-text';
import { MAX_MEAN_ATTACKS, MAX_WOUNDS_IN_UNIT, overLimit, whyTooManyAttacks } from '#shared/tabletop/attack/limits';
import { IMPOSSIBLE } from '#shared/tabletop/attack/plan';
import type { Defender, MortalWounds, Volley } from '#shared/tabletop/attack/situation';
import { EDITIONS } from '#shared/tabletop/editions/index';
import type { Modifier } from '#shared/tabletop/rules/modifier';
import { planBout, type Bout, type Ruled } from '#shared/tabletop/tactics/bout';
import { plural } from '#shared/text';
import type { AttackerForm, Form, ModelsForm, MortalForm, RollsForm, RuleForm, TargetForm, WeaponForm } from './form';
import { readDistance, readFirers, readKeywords, readMortalCount, readName, readRoll, readWhole } from './read-text';

/** What is wrong, by `problemKey`. */
export type Problems = ReadonlyMap<string, string>;

export const TARGET_ID = 'target';
/** Where a problem of the attackers as a whole is kept. */
export const ALL_ATTACKS = 'attacks';

export function problemKey(rowId: string, field: string): string {
  return `${rowId}.${field}`;
}

/** Notes a refusal at its field and carries on with a stand-in, so that every mistake is found in one reading. */
type Take = <T>(field: string, read: Result<T>, standIn: T) => T;

function takerFor(rowId: string, problems: Map<string, string>): Take {
  return (field, read, standIn) => {
    if (read.ok) return read.value;
    problems.set(problemKey(rowId, field), read.refusal.message);
    return standIn;
  };
}

const PLAIN_PROFILE = unwrap(weaponFromText('typed', {}));
const PROFILE_FIELDS = ['name', 'range', 'attacks', 'skill', 'strength', 'ap', 'damage', 'abilities'] as const;

function readProfile(form: WeaponForm, take: Take): WeaponProfile {
  const texts = { ...form, name: form.name.trim() || 'Weapon' };
  return PROFILE_FIELDS.reduce(
    (profile, field) => take(field, withWeaponField(profile, field, texts[field]), profile),
    PLAIN_PROFILE,
  );
}

function readRolls(rolls: RollsForm, take: Take): Modifier[] {
  const below = readWhole('The total below which Damage is re-rolled', rolls.rerollDamageBelow, 0, 100);
  return modifiersByHand({ ...rolls, rerollDamageBelow: take('rerollDamageBelow', below, 0) });
}

/** For each row, the rules that it has and that are on. All rows get the very same effects. */
function effectsBy(rules: readonly RuleForm[]): (rowId: string) => Effect[] {
  const on = rules
    .filter(({ isOn }) => isOn)
    .map(({ effect, only }) => ({ only, effect: { ...effect, switch: null } }));
  return (rowId) => on.filter(({ only }) => only?.includes(rowId) ?? true).map(({ effect }) => effect);
}

function readMortalWounds(form: MortalForm, take: Take): MortalWounds {
  return {
    name: take('name', readName(form.name, 'Mortal wounds'), ''),
    count: take('count', readMortalCount(form.count), fixed(1)),
    on: take('on', readRoll('The roll for each', form.on), null) ?? 1,
    precision: form.precision,
  };
}

function readAttacker(form: AttackerForm, problems: Map<string, string>): Omit<Bout, 'target' | 'cover'> {
  const take = takerFor(form.id, problems);
  const distance = hasGuns(form) ? take('distance', readDistance(form.distance), 0) : 0;
  const hasMoved = hasGuns(form) && form.moved.trim() !== '' && !form.states.includes('stationary');
  const byHand = readRolls(form.rolls, take);
  const effectsOf = effectsBy(form.rules);
  const readVolley = (row: WeaponForm): Ruled<Volley> => {
    const takeOfRow = takerFor(row.id, problems);
    const weapon = readProfile(row, takeOfRow);
    const count = takeOfRow('count', readWhole('The number of weapons', row.count, 1, MAX_MEAN_ATTACKS), 1);
    const firers = isMelee(row)
      ? [{ count, distance: 0 }]
      : takeOfRow('behind', readFirers(row.behind, count, distance), []);
    return {
      weapon,
      firers: !form.isBlind || reachesUnseen(weapon) ? firers : [],
      modifiers: [...row.modifiers, ...byHand, ...readRolls(row.rolls, takeOfRow)],
      lethal: row.lethal === 'best' ? undefined : row.lethal,
      effects: effectsOf(row.id),
    };
  };
  return {
    attacker: {
      name: take('name', readName(form.name, 'Attacker'), ''),
      keywords: take('keywords', readKeywords(form.keywords), []),
      states: form.states,
      moved: hasMoved ? take('moved', readDistance(form.moved), 0) : undefined,
      isUnsteady: form.isUnsteady,
    },
    volleys: form.weapons.filter(({ fires }) => fires).map(readVolley),
    mortalWounds: form.mortalWounds.map((row) => readMortalWounds(row, takerFor(row.id, problems))),
  };
}

export function isMelee({ range }: WeaponForm): boolean {
  return /^melee$/i.test(range.trim());
}

export function hasGuns({ weapons }: AttackerForm): boolean {
  return !weapons.every(isMelee);
}

function readModels(form: ModelsForm, effects: Effect[], take: Take): Ruled<Defender>[] {
  const readWounds = readWhole('Wounds', form.wounds, 1, MAX_WOUNDS_IN_UNIT);
  const wounds = take('wounds', readWounds, 1);
  const mostLost = (readWounds.ok ? wounds : MAX_WOUNDS_IN_UNIT) - 1;
  const lost = readWhole(`With ${plural(mostLost + 1, 'wound')}, the number lost`, form.woundsLost, 0, mostLost);
  const woundsLost = take('woundsLost', lost, 0);
  const model = {
    name: take('name', readName(form.name, 'Model'), ''),
    wounds,
    toughness:
      form.toughness.trim() === '' ? undefined : take('toughness', readWhole('Toughness', form.toughness, 1, 100), 1),
    save: take('save', readRoll('A save', form.save), null) ?? IMPOSSIBLE,
    invulnerable: take('invulnerable', readRoll('An invulnerable save', form.invulnerable), null),
    feelNoPain: take('feelNoPain', readRoll('Feel No Pain', form.feelNoPain), null),
    feelNoPainMortal: take('feelNoPainMortal', readRoll('Feel No Pain', form.feelNoPainMortal), null),
    inCover: form.inCover,
    isLeader: form.isLeader,
    effects,
  };
  const count = take('count', readWhole('The number of models', form.count, 1, MAX_MODELS_IN_UNIT), 1);
  return times(count, (place) => ({ ...model, id: `${form.id}:${place}`, woundsLost: place === 0 ? woundsLost : 0 }));
}

function readTargetInto(form: TargetForm, problems: Map<string, string>): Bout['target'] {
  const take = takerFor(TARGET_ID, problems);
  const effectsOf = effectsBy(form.rules);
  const models = form.models.flatMap((row) => readModels(row, effectsOf(row.id), takerFor(row.id, problems)));
  const wounds = sum(models, (model) => model.wounds);
  const tooLarge =
    overLimit('models', models.length, MAX_MODELS_IN_UNIT, 'models') ??
    overLimit('wounds in the unit', wounds, MAX_WOUNDS_IN_UNIT, 'models');
  if (tooLarge) take('models', tooLarge, null);
  const damageReduction = take('damageReduction', readWhole('Damage reduction', form.damageReduction, 0, 100), 0);
  return {
    name: take('name', readName(form.name, 'Target'), ''),
    keywords: take('keywords', readKeywords(form.keywords), []),
    states: form.states,
    toughness: take('toughness', readWhole('Toughness', form.toughness, 1, 100), 1),
    models,
    stealth: form.stealth,
    isUnseen: false,
    modifiers: [...form.modifiers, ...damageDefences({ halveDamage: form.halveDamage, damageReduction })],
  };
}

/** With stand-ins for whatever cannot be read: good enough to choose weapons against. */
export function roughTarget(form: TargetForm): Bout['target'] {
  return readTargetInto(form, new Map());
}

export interface Reading {
  /** One for each attacker, in order. Null while there is any problem. */
  bouts: Bout[] | null;
  problems: Problems;
}

export function readForm(form: Pick<Form, 'attackers' | 'target'>): Reading {
  const problems = new Map<string, string>();
  const attacks = form.attackers.map((attacker) => ({
    ...readAttacker(attacker, problems),
    view: { isUnseen: attacker.isBlind, isSpotted: attacker.isSpotted },
  }));
  const target = readTargetInto(form.target, problems);
  if (problems.size > 0) return { bouts: null, problems };

  const { cover } = form.target;
  const bouts = attacks.map(({ view, ...attack }) => ({ ...attack, target: { ...target, ...view }, cover }));
  // Every edition is checked, so that a change of edition needs no new reading.
  const tooMany = Object.values(EDITIONS)
    .map((edition) => whyTooManyAttacks(bouts.map((bout) => planBout(bout, edition))))
    .find((refusal) => refusal !== null);
  if (tooMany) problems.set(ALL_ATTACKS, tooMany.refusal.message);
  return { bouts: tooMany ? null : bouts, problems };
}
