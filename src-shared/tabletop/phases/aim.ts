import { within } from '../../geometry/tolerance';
import { sum } from '../../lists';
import { abilityRings } from '../abilities/ability';
import { expectedDamage } from '../attack/odds/estimate';
import type { AttackPlan } from '../attack/plan';
import { planAttack } from '../attack/plan-attack';
import type { Defender, Firer, Situation, Target, Volley } from '../attack/situation';
import { effectNotes, isOffensive } from '../attack/with-effects';
import type { Stance } from '../rules/ability-context';
import type { Modifier } from '../rules/modifier';
import { sees } from '../table/visibility';
import type { Wielded } from './armoury';
import { hasCharged, isStationary, type Board, type BoardModel, type BoardUnit } from './board';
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
}

/** What shooting and striking share, once a target is chosen. */
export interface Aim<Weapon extends Wielded> {
  /** The wounds that one copy is expected to take off the target. */
  worthAt(weapon: Weapon, distance: number): number;
  /** WPN-PRECISION: what a model sees of the target's leaders, where that matters to its weapon. */
  sightOf(model: BoardModel, weapon: Weapon): Pick<Firer, 'leadersSeen'>;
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

function isPrecise({ abilities }: Volley['weapon']): boolean {
  return abilities.some(({ id }) => id === 'precision');
}

/** WPN-PRECISION takes leaders in order: the one that the attacker picked, then others that it sees. */
function singlingOut(target: Target, precise: readonly Volley[], { leaderId }: Orders): Target {
  const isSeen = (id: string): boolean =>
    precise.some(({ firers }) => firers.some(({ leadersSeen }) => leadersSeen?.includes(id) ?? true));
  const rankOf = ({ id, isLeader, isCharacter }: Defender): number => {
    if (!isLeader && !isCharacter) return 0;
    return isSeen(id) ? 1 + Number(id !== leaderId) : 3;
  };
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
  const leaders = shelteredIn(board, target);
  const hand = handModifiers(orders.hand);
  const volleyOf = ({ weapon, firers }: Rank<Weapon>): Volley => {
    const { modifiers, under: _under, ...profile } = weapon as Wielded;
    const mayPick = !orders.sparesLeader && firers.some(({ leadersSeen }) => leadersSeen?.length !== 0);
    const abilities =
      mayPick || leaders.length === 0 ? profile.abilities : profile.abilities.filter(({ id }) => id !== 'precision');
    return {
      weapon: { ...profile, abilities },
      firers,
      modifiers: [...modifiers, ...circumstancesOf(weapon), ...hand],
    };
  };

  // A weapon's worth changes only where one of its rings is crossed, so most models share an answer.
  const known = new Map<Weapon, number[]>();
  return {
    worthAt(weapon, distance) {
      const worths = known.get(weapon) ?? [];
      known.set(weapon, worths);
      const rings = weapon.range === 'melee' ? [] : abilityRings(weapon.abilities, weapon.range);
      const band = sum(rings, ({ radius }) => Number(within(distance, radius)));
      const worth = worths[band];
      if (worth !== undefined) return worth;
      const volleys = [volleyOf({ weapon, firers: [{ count: 1, distance }] })];
      return (worths[band] = expectedDamage(planAttack({ ...setting, volleys }, board.edition)));
    },
    sightOf(model, weapon) {
      if (leaders.length === 0 || !isPrecise(weapon)) return {};
      const leadersSeen = leaders.filter(({ view }) => sees(model.view, view)).map(({ id }) => id);
      return leadersSeen.length < leaders.length ? { leadersSeen } : {};
    },
    salvoOf(ranks) {
      const volleys = ranks.map(volleyOf);
      const precise = leaders.length > 1 ? volleys.filter(({ weapon }) => isPrecise(weapon)) : [];
      const aimed = precise.length > 0 ? singlingOut(setting.target, precise, orders) : setting.target;
      const situation = { ...setting, volleys, target: aimed };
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
