import { times } from '../lists';
import { hasTrait } from '../tabletop/abilities/ability';
import type { Defender, Situation, Target, Volley } from '../tabletop/attack/situation';
import type { Change, Modifier } from '../tabletop/rules/modifier';
import type { Matchup, MatchupDefence, MatchupEntry, MatchupUnit } from './matchup-schema';

function entryName({ name }: MatchupEntry, place: number): string {
  return name ?? `Weapon ${place + 1}`;
}

export function modifiersByHand(modifiers: MatchupEntry['modifiers']): Modifier[] {
  const { hit, wound, rerollHits, rerollWounds, rerollDamageBelow, criticalHit, criticalWound } = modifiers;
  const changes: Change[] = [];
  if (hit !== 0) changes.push({ what: 'hit-roll', op: 'add', value: hit });
  if (wound !== 0) changes.push({ what: 'wound-roll', op: 'add', value: wound });
  if (rerollHits !== 'none') changes.push({ what: 'hit-reroll', op: 'grant', value: rerollHits });
  if (rerollWounds !== 'none') changes.push({ what: 'wound-reroll', op: 'grant', value: rerollWounds });
  if (rerollDamageBelow > 0) changes.push({ what: 'damage-reroll', op: 'set', value: rerollDamageBelow });
  if (criticalHit < 6) changes.push({ what: 'critical-hit', op: 'set', value: criticalHit });
  if (criticalWound < 6) changes.push({ what: 'critical-wound', op: 'set', value: criticalWound });
  return changes.map((change) => ({ ...change, source: 'By hand' }));
}

/** WPN-INDIRECT, WPN-TORRENT */
export function reachesUnseen({ range, abilities }: Pick<Volley['weapon'], 'range' | 'abilities'>): boolean {
  return range === 'melee' || (hasTrait(abilities, 'needs-no-sight') && !abilities.some(({ id }) => id === 'torrent'));
}

export function damageDefences(target: { halveDamage: boolean; damageReduction: number }): Modifier[] {
  const modifiers: Modifier[] = [];
  if (target.halveDamage) modifiers.push({ what: 'damage', op: 'divide', value: 2, source: 'Halved Damage' });
  if (target.damageReduction > 0) {
    modifiers.push({ what: 'damage', op: 'add', value: -target.damageReduction, source: 'Damage reduction' });
  }
  return modifiers;
}

function volleyOf(entry: MatchupEntry, place: number, isUnseen: boolean): Volley {
  const { count, range, attacks, skill, strength, ap, damage, abilities } = entry;
  const { lethal = 'take' } = entry.modifiers;
  const reaches = !isUnseen || reachesUnseen(entry);
  return {
    weapon: { name: entryName(entry, place), range, attacks, skill, strength, ap, damage, abilities },
    firers: reaches ? [{ count, distance: range === 'melee' ? 0 : (entry.distance ?? range) }] : [],
    modifiers: modifiersByHand(entry.modifiers),
    lethal: lethal === 'best' ? undefined : lethal,
  };
}

function targetOf({ target }: Matchup, { cover, unseen, spotted }: MatchupUnit['situation']): Target {
  const model = (defence: MatchupDefence, id: string, woundsLost: number, isLeader: boolean): Defender => ({
    id,
    name: defence.name ?? (isLeader ? 'Leader' : 'Model'),
    toughness: defence.toughness,
    wounds: defence.wounds,
    woundsLost,
    save: defence.save,
    invulnerable: defence.invulnerable,
    feelNoPain: defence.feelNoPain,
    feelNoPainMortal: defence.feelNoPainMortal,
    inCover: cover,
    isLeader,
  });
  return {
    name: target.name ?? 'Target',
    keywords: target.keywords,
    toughness: target.toughness,
    models: [
      ...times(target.models, (place) =>
        model(target, `model-${place}`, place === 0 ? target.woundsAlreadyLost : 0, false),
      ),
      ...target.leaders.map((leader, place) => model(leader, `leader-${place}`, 0, true)),
    ],
    stealth: target.stealth,
    isUnseen: unseen,
    isSpotted: spotted,
    modifiers: damageDefences(target),
  };
}

/** The attack of a matchup's first unit, or of one of its `moreUnits`. */
export function situationOf(matchup: Matchup, unit: MatchupUnit = matchup): Situation {
  const { stationary, charged, unseen, moved } = unit.situation;
  return {
    attacker: { name: unit.name ?? 'Attacker', stationary, charged, moved: moved ?? undefined },
    volleys: unit.attacks.map((entry, place) => volleyOf(entry, place, unseen)),
    mortalWounds: unit.mortalWounds,
    target: targetOf(matchup, unit.situation),
    cover: matchup.options.cover ?? 'save',
    poolsByVolley: true,
  };
}
