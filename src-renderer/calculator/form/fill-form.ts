import { formatDice } from '#shared/dice/expression';
import { TOLERANCE } from '#shared/geometry/tolerance';
import { groupBy, sum, times, unique } from '#shared/lists';
import type { Effect } from '#shared/tabletop/army/effect';
import { MAX_RANGE } from '#shared/tabletop/army/weapon';
import { weaponText } from '#shared/tabletop/army/weapon-text';
import { IMPOSSIBLE, type Reminder } from '#shared/tabletop/attack/plan';
import { FIRERS_COVER } from '#shared/tabletop/attack/plan-group';
import type { Defender, Situation, Volley } from '#shared/tabletop/attack/situation';
import { EDITIONS } from '#shared/tabletop/editions/index';
import type { EditionId } from '#shared/tabletop/rules/edition';
import type { Bout, Ruled } from '#shared/tabletop/tactics/bout';
import type { Pairing } from '#shared/tabletop/tactics/pairing';
import { newAttacker, newModels, newMortalWounds, newTarget, newWeapon } from './blanks';
import type { AttackerForm, Form, ModelsForm, RuleForm, TargetForm, WeaponForm } from './form';

/** In hundredths of an inch, rounded up, which leaves a model on its side of every ring. */
function hundredths(distance: number): number {
  return Math.max(0, Math.ceil((distance - TOLERANCE) * 100));
}

function behindText({ firers }: Volley, nearest: number): string {
  const each = firers
    .flatMap(({ count, distance }) => times(count, () => (hundredths(distance) - nearest) / 100))
    .toSorted((a, b) => a - b);
  const furthest = each.at(-1) ?? 0;
  return furthest === 0 ? '' : each.slice(0, each.indexOf(furthest) + 1).join(', ');
}

export function weaponForm(weapon: Volley['weapon'], fields: Partial<WeaponForm> = {}): WeaponForm {
  return newWeapon({ ...weaponText({ ...weapon, id: '' }), ...fields });
}

function rulesOf(rows: readonly { id: string; effects: readonly Effect[] }[]): RuleForm[] {
  return unique(rows.flatMap(({ effects }) => effects)).map((effect) => {
    const only = rows.filter(({ effects }) => effects.includes(effect)).map(({ id }) => id);
    return { effect, isOn: effect.switch === null, only: only.length === rows.length ? null : only };
  });
}

export function attackerForm({ bout, passedOver }: Pairing, reminders: Reminder[]): AttackerForm {
  const { attacker, mortalWounds = [] } = bout;
  const volleys = [...bout.volleys, ...passedOver].filter(({ firers }) => firers.length > 0);
  const guns = volleys.filter(({ weapon }) => weapon.range !== 'melee');
  const nearest = Math.min(...guns.flatMap(({ firers }) => firers.map(({ distance }) => hundredths(distance))));
  const rows = volleys.map((volley) => ({
    effects: volley.effects,
    form: weaponForm(volley.weapon, {
      fires: bout.volleys.includes(volley),
      count: `${sum(volley.firers, ({ count }) => count)}`,
      behind: guns.includes(volley) ? behindText(volley, nearest) : '',
      lethal: volley.lethal ?? 'best',
      modifiers: [...volley.modifiers],
    }),
  }));
  return newAttacker({
    name: attacker.name,
    keywords: attacker.keywords.join(', '),
    states: [...attacker.states],
    rules: rulesOf(rows.map(({ form, effects }) => ({ id: form.id, effects }))),
    reminders,
    ...(guns.length > 0 && { distance: `${nearest / 100}"` }),
    isBlind: bout.target.isUnseen,
    isSpotted: bout.target.isSpotted ?? false,
    moved: attacker.moved === undefined ? '' : `${Math.min(hundredths(attacker.moved) / 100, MAX_RANGE)}"`,
    isUnsteady: attacker.isUnsteady ?? false,
    weapons: rows.map(({ form }) => form),
    mortalWounds: mortalWounds.map(({ name, count, on, precision = false }) =>
      newMortalWounds({ name, count: formatDice(count), on: on > 1 ? `${on}+` : '', precision }),
    ),
  });
}

function rollText(roll: number | null): string {
  return roll === null || roll >= IMPOSSIBLE ? '' : `${roll}+`;
}

function modelsForm(first: Defender, count: number, ofUnit: number): ModelsForm {
  return newModels({
    name: first.name,
    count: `${count}`,
    wounds: `${first.wounds}`,
    toughness: first.isRetinue || (first.toughness ?? ofUnit) === ofUnit ? '' : `${first.toughness}`,
    save: rollText(first.save),
    invulnerable: rollText(first.invulnerable),
    feelNoPain: rollText(first.feelNoPain),
    feelNoPainMortal: rollText(first.feelNoPainMortal),
    woundsLost: first.woundsLost > 0 ? `${first.woundsLost}` : '',
    inCover: first.inCover,
    isLeader: first.isLeader,
  });
}

/** Joins neighbours only, so the order of allocation is kept. */
function runsOf(models: readonly Ruled<Defender>[]): { first: Ruled<Defender>; count: number }[] {
  const kindOf = (model: Ruled<Defender>): string => JSON.stringify({ ...model, id: '', woundsLost: 0 });
  const runs: { first: Ruled<Defender>; count: number }[] = [];
  for (const model of models) {
    const run = runs.at(-1);
    if (run && model.woundsLost === 0 && kindOf(run.first) === kindOf(model)) run.count++;
    else runs.push({ first: model, count: 1 });
  }
  return runs;
}

export function targetForm(target: Bout['target'], reminders: Reminder[], edition: EditionId = '10th'): TargetForm {
  const { isSheltered } = EDITIONS[edition].attack;
  // The form shelters only leaders, who do not set the Toughness. A unit's own Character does (11-ATK-7).
  const hasCharacter = target.models.some((model) => !model.isLeader && isSheltered(model));
  const models = target.models.map((model) => ({
    ...model,
    isLeader: isSheltered(model),
    ...(hasCharacter && !isSheltered(model) && { toughness: target.toughness }),
  }));
  const rows = runsOf(models).map(({ first, count }) => ({
    effects: first.effects,
    form: modelsForm(first, count, target.toughness),
  }));
  return newTarget({
    name: target.name,
    keywords: target.keywords.join(', '),
    states: [...target.states],
    rules: rulesOf(rows.map(({ form, effects }) => ({ id: form.id, effects }))),
    reminders,
    toughness: `${target.toughness}`,
    stealth: target.stealth,
    modifiers: [...target.modifiers],
    models: rows.map(({ form }) => form),
  });
}

/** ABL-LEADER-1: the leader's models go last, and the unit gains its keywords and rules. */
export function withLeader(target: TargetForm, leader: TargetForm): TargetForm {
  const idsOf = ({ models }: TargetForm): string[] => models.map(({ id }) => id);
  const keptTo = (owner: TargetForm): RuleForm[] =>
    owner.rules.map((rule) =>
      rule.effect.who.type === 'bearer' ? { ...rule, only: rule.only ?? idsOf(owner) } : rule,
    );
  return {
    ...target,
    keywords: unique(`${target.keywords},${leader.keywords}`.split(',').flatMap((word) => word.trim() || [])).join(
      ', ',
    ),
    states: unique([...target.states, 'leading' as const]),
    rules: [...keptTo(target), ...keptTo(leader)],
    reminders: [...target.reminders, ...leader.reminders],
    stealth: target.stealth && leader.stealth,
    models: [
      ...target.models,
      ...leader.models.map((row) => ({ ...row, toughness: row.toughness || leader.toughness, isLeader: true })),
    ],
  };
}

/** A row holds copies that are alike, so those that fire into cover, or split their attacks, get their own. */
function alikeRows(volley: Volley): Ruled<Volley>[] {
  const { weapon, modifiers } = volley;
  return groupBy(volley.firers, ({ givesCover = false, splits = false }) => `${givesCover} ${splits}`).map(
    (firers) => ({
      ...volley,
      weapon: firers[0].splits
        ? { ...weapon, abilities: weapon.abilities.filter(({ id }) => id !== 'cleave') }
        : weapon,
      firers,
      modifiers: firers[0].givesCover ? [...modifiers, FIRERS_COVER] : modifiers,
      effects: [],
    }),
  );
}

/** The table has judged its effects already, so they come as plain modifiers. */
export function situationForm(
  situation: Situation,
  edition: EditionId = '10th',
): Pick<Form, 'edition' | 'attackers' | 'target'> {
  const { attacker, volleys, target } = situation;
  const states = (['stationary', 'charged'] as const).filter((state) => attacker[state]);
  const bout: Bout = {
    ...situation,
    attacker: { ...attacker, keywords: [], states },
    volleys: volleys.flatMap(alikeRows),
    target: {
      ...target,
      states: [],
      models: target.models.map((model) => ({ ...model, effects: [] })),
    },
  };
  return {
    edition,
    attackers: [attackerForm({ bout, passedOver: [] }, [])],
    target: { ...targetForm(bout.target, [], edition), cover: situation.cover },
  };
}
