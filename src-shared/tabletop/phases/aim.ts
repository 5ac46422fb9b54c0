import { within } from '../../geometry/tolerance';
import { abilityRings } from '../abilities/ability';
import { expectedDamage } from '../attack/odds/estimate';
import type { AttackPlan } from '../attack/plan';
import { planAttack } from '../attack/plan-attack';
import type { Firer, Situation, Volley } from '../attack/situation';
import { effectNotes, isOffensive } from '../attack/with-effects';
import type { Stance } from '../rules/ability-context';
import type { Modifier } from '../rules/modifier';
import type { Wielded } from './armoury';
import { hasCharged, isStationary, type Board, type BoardUnit } from './board';
import { defenceOf, shelteredIn } from './defence';
import { engagedWith } from './distances';
import { handModifiers } from './hand-modifiers';
import type { Orders } from './orders';

/** One unit's attack on one target, shot or struck, ready for the dice or the odds. */
export interface Salvo {
  target: BoardUnit;
  situation: Situation;
  plan: AttackPlan;
  /** Of each of the plan's volleys. */
  profileIds: string[];
}

/** Copies of one profile that attack together. */
export interface Rank<Weapon extends Wielded = Wielded> {
  weapon: Weapon;
  firers: Firer[];
  /** WPN-PRECISION: whether any of their models sees a leader of the target. */
  seesLeader: boolean;
}

/** What shooting and striking share, once a target is chosen. */
export interface Aim<Weapon extends Wielded> {
  /** The wounds that one copy is expected to take off the target. */
  worthAt(weapon: Weapon, distance: number): number;
  salvoOf(ranks: readonly Rank<Weapon>[]): Salvo;
}

/** MH-9, 11-WPN-HEAVY */
function stanceOf(board: Board, unit: BoardUnit): Stance {
  const stance = { stationary: isStationary(board, unit), charged: hasCharged(unit) };
  if (board.edition.attack.heavyMove === 0) return stance;
  const { travelled, hasArrived, hasDisembarked } = unit.status;
  const isUnsteady = board.isOverwatch || hasArrived || hasDisembarked || engagedWith(board, unit).length > 0;
  return { ...stance, isUnsteady, ...(travelled !== null && !stance.stationary && { moved: travelled }) };
}

/** WPN-PRECISION takes the first leader, so the one that the attacker picked goes before the others. */
function singlingOut(target: Situation['target'], { leaderId }: Orders): Situation['target'] {
  const rankOf = ({ id, isLeader, isCharacter }: Situation['target']['models'][number]): number =>
    isLeader || isCharacter ? 1 + Number(id !== leaderId) : 0;
  return { ...target, models: target.models.toSorted((a, b) => rankOf(a) - rankOf(b)) };
}

export function aimAt<Weapon extends Wielded>(
  board: Board,
  { unit, target, orders }: { unit: BoardUnit; target: BoardUnit; orders: Orders },
  seen: Parameters<typeof defenceOf>[3],
  circumstancesOf: (weapon: Weapon) => Modifier[] = () => [],
): Aim<Weapon> {
  const defence = defenceOf(board, target, unit, seen);
  const attacker = { name: unit.name, ...stanceOf(board, unit) };
  const setting = { attacker, target: defence.target, cover: board.game.cover };
  const hasSheltered = shelteredIn(board, target).length > 0;
  const hand = handModifiers(orders.hand);
  const volleyOf = ({ weapon, firers, seesLeader }: Rank<Weapon>): Volley => {
    const { modifiers, under: _under, ...profile } = weapon as Wielded;
    const isPrecise = !hasSheltered || (seesLeader && !orders.sparesLeader);
    const abilities = isPrecise ? profile.abilities : profile.abilities.filter(({ id }) => id !== 'precision');
    return {
      weapon: { ...profile, abilities },
      firers,
      modifiers: [...modifiers, ...circumstancesOf(weapon), ...hand],
    };
  };

  // A weapon's worth changes only where one of its rings is crossed, so most models share an answer.
  const known = new Map<Weapon, Record<string, number>>();
  return {
    worthAt(weapon, distance) {
      const worths = known.get(weapon) ?? {};
      known.set(weapon, worths);
      const rings = weapon.range === 'melee' ? [] : abilityRings(weapon.abilities, weapon.range);
      const band = rings.map(({ radius }) => within(distance, radius)).join();
      const worth = worths[band];
      if (worth !== undefined) return worth;
      const volleys = [volleyOf({ weapon, firers: [{ count: 1, distance }], seesLeader: true })];
      return (worths[band] = expectedDamage(planAttack({ ...setting, volleys }, board.edition)));
    },
    salvoOf(ranks) {
      const volleys = ranks.map(volleyOf);
      const isAimed =
        orders.leaderId && volleys.some(({ weapon }) => weapon.abilities.some(({ id }) => id === 'precision'));
      const situation = { ...setting, volleys, ...(isAimed && { target: singlingOut(setting.target, orders) }) };
      const plan = planAttack(situation, board.edition);
      const applied = [
        ...effectNotes(
          ranks.flatMap(({ weapon }) => weapon.under),
          isOffensive,
        ),
        ...defence.applied,
      ];
      const profileIds = ranks.map(({ weapon }) => weapon.id);
      return {
        target,
        situation,
        profileIds,
        plan: { ...plan, applied, reminders: [...plan.reminders, ...defence.reminders] },
      };
    },
  };
}
