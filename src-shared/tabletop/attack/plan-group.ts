import { fixed, meanOf } from '../../dice/expression';
import { best } from '../../lists';
import type { Edition } from '../rules/edition';
import { grants, modifiersOf, type Modifier } from '../rules/modifier';
import { expectedDamage } from './odds/estimate';
import { IMPOSSIBLE, leaderIdsOf, type AttackGroup, type DefenderGroup } from './plan';
import { laterToughnesses, type Alike } from './plan-defenders';
import { planDamage, planHit, planSave, planWound } from './plan-rolls';
import type { Defender, MortalWounds, Situation, Volley } from './situation';

export interface Planning {
  situation: Situation;
  /** The target's models, and the plan's entry for each run of them. */
  runs: Alike[];
  defenders: DefenderGroup[];
  toughness: number;
  edition: Edition;
}

/** Copies of one weapon to which the same rules apply. */
export interface Rank {
  weapons: number;
  inHalfRange: number;
  modifiers: Modifier[];
  leadersSeen?: readonly string[] | undefined;
}

/** The target has cover from these attacks, whatever it has from others. */
export const FIRERS_COVER: Modifier = { what: 'cover', op: 'grant', value: true, source: 'Cover' };

const NEEDS_HIT_ROLL = new Set<Modifier['what']>([
  'skill',
  'hit-roll',
  'hit-reroll',
  'no-hit-reroll',
  'no-hit-penalty',
  'no-critical-hit',
  'critical-hit',
  'critical-if-hit',
  'lowest-hit',
  'extra-hits',
  'lethal',
]);

function isHitPenalty(modifier: Modifier): boolean {
  if (modifier.what === 'hit-roll') return modifier.value < 0;
  return modifier.what === 'skill' && modifier.op === 'add' && modifier.value > 0;
}

/** 11-WPN-PSYCHIC, 11-WPN-INDIRECT, 11-WPN-TORRENT: leaves out what another rule cancels. */
function uncancelled(trace: Modifier[], { attack }: Edition): Modifier[] {
  if (grants(trace, 'no-hit-penalty')) trace = trace.filter((modifier) => !isHitPenalty(modifier));
  if (grants(trace, 'no-hit-reroll')) trace = trace.filter(({ what }) => what !== 'hit-reroll');
  if (!attack.torrentCanBePrecise && grants(trace, 'auto-hit')) return trace.filter(({ what }) => what !== 'precision');
  return trace;
}

const ROUNDING = 1e-9;

/** 11-WPN-LETHAL: as the volley says, or else whichever is worth more against the model that is hit first. */
function withLethalChoice(group: AttackGroup, { lethal: choice }: Volley, { defenders }: Planning): AttackGroup {
  if (choice === 'take' || (choice === undefined && !group.devastating)) return group;
  const declined = { ...group, lethal: false };
  const worth = (each: AttackGroup): number => expectedDamage({ groups: [each], defenders });
  if (choice === undefined && worth(declined) <= worth(group) + ROUNDING) return group;
  const log = 'Lethal Hits: declined, so critical hits roll to wound';
  declined.trace = group.trace.map((modifier) =>
    modifier.what === 'lethal' ? { ...modifier, what: 'no-lethal', log } : modifier,
  );
  return declined;
}

/** WPN-PRECISION, 11-WPN-PRECISION: in the situation's order, whoever is wounded, and none that is unseen. */
function precisionOf(
  { leadersSeen }: Rank,
  { defenders, situation }: Planning,
): Pick<AttackGroup, 'precision' | 'picks'> {
  const all = leaderIdsOf(defenders);
  const picks = situation.target.models.map(({ id }) => id).filter((id) => (leadersSeen ?? all).includes(id));
  if (picks.length === 0) return { precision: false };
  return picks.join() === all.join() ? { precision: true } : { precision: true, picks };
}

export function planGroup(volley: Volley, index: number, rank: Rank, planning: Planning): AttackGroup {
  const { situation, runs, defenders, toughness, edition } = planning;
  const { weapon } = volley;
  const { target } = situation;
  const isRanged = weapon.range !== 'melee';
  const all = [...rank.modifiers, ...volley.modifiers, ...target.modifiers];
  if (isRanged && target.stealth) all.push(edition.stealth);

  const coverCounts = isRanged && !grants(all, 'no-cover');
  const allHaveCover = grants(all, 'cover');
  const hasCover = (model: Defender): boolean => coverCounts && (allHaveCover || model.inCover);
  const cover = { option: situation.cover, source: FIRERS_COVER.source };
  if (runs.every(([model]) => hasCover(model))) all.push(...edition.unitCover(cover));
  const trace = uncancelled(all, edition);

  const skill = grants(trace, 'auto-hit') ? null : weapon.skill;
  const strength = Math.max(1, edition.modify(Math.round(meanOf(weapon.strength)), modifiersOf(trace, 'strength')));
  const ap = Math.min(0, edition.modify(weapon.ap, modifiersOf(trace, 'ap')));
  const extraHits = best(modifiersOf(trace, 'extra-hits'), ({ value }) => meanOf(value))?.value ?? null;
  const group: AttackGroup = {
    volley: index,
    weapons: rank.weapons,
    attacks: [weapon.attacks, ...modifiersOf(trace, 'attacks').map(({ value }) => value)],
    halfRange: rank.inHalfRange === 0 ? 'outside' : rank.inHalfRange === rank.weapons ? 'inside' : 'both',
    hit: skill === null ? null : planHit(skill, trace, edition),
    extraHits: skill === null ? null : extraHits,
    lethal: skill !== null && grants(trace, 'lethal'),
    strength,
    wound: planWound(strength, toughness, trace),
    devastating: grants(trace, 'devastating'),
    precision: false,
    ap,
    saves: runs.map(([model]) => {
      const own = hasCover(model) ? [...trace, ...edition.modelCover(cover, { save: model.save, ap })] : trace;
      return planSave(model, ap, own, edition);
    }),
    damage: planDamage(weapon.damage, trace, edition),
    // WPN-TORRENT: with no Hit roll, nothing that would change one has applied.
    trace: skill === null ? trace.filter((modifier) => !NEEDS_HIT_ROLL.has(modifier.what)) : trace,
  };

  if (grants(trace, 'precision')) Object.assign(group, precisionOf(rank, planning));
  const { attack } = edition;
  if (group.devastating && !attack.defencesReduceMortalWounds && modifiersOf(target.modifiers, 'damage').length > 0) {
    group.mortalDamage = planDamage(weapon.damage, [...rank.modifiers, ...volley.modifiers], edition);
  }
  const later = attack.inPools ? laterToughnesses(defenders, toughness) : [];
  if (later.length > 0) {
    group.laterWounds = later.map((each) => ({ toughness: each, wound: planWound(strength, each, trace) }));
  }
  return group.lethal && attack.lethalIsOptional ? withLethalChoice(group, volley, planning) : group;
}

/** A single re-roll is one die for the whole volley, so its nearest rank keeps it and the others do without. */
export function withoutSingleRerolls(group: AttackGroup): AttackGroup {
  const { hit, wound, laterWounds } = group;
  return {
    ...group,
    hit: hit && { ...hit, rerollOne: false },
    wound: { ...wound, rerollOne: false },
    ...(laterWounds && {
      laterWounds: laterWounds.map((later) => ({ ...later, wound: { ...later.wound, rerollOne: false } })),
    }),
  };
}

/** ATK-13, ATK-15: as Devastating wounds of 1 damage each, they land last, allow no save and pass from model to model. */
export function planMortalWounds(
  { count, on, precision = false }: MortalWounds,
  volley: number,
  { defenders, edition }: Planning,
): AttackGroup {
  return {
    volley,
    weapons: 1,
    attacks: [count],
    halfRange: 'outside',
    hit: null,
    extraHits: null,
    lethal: false,
    strength: 0,
    wound: { base: on, total: 0, net: 0, succeedsOn: on, criticalOn: on, rerollBelow: 1, rerollOne: false },
    devastating: true,
    precision: precision && defenders.some(({ isLeader }) => isLeader),
    ap: 0,
    saves: defenders.map(() => ({ kind: 'none', passesOn: IMPOSSIBLE, armourOn: IMPOSSIBLE, trace: [] })),
    damage: planDamage(fixed(1), [], edition),
    trace: [],
  };
}

/** Mortal wounds are the only attacks without a Strength. */
export function isMortalWounds({ strength }: AttackGroup): boolean {
  return strength === 0;
}
