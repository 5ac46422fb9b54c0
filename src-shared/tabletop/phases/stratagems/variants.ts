// Other wordings of the core stratagems that act in a charge, a fight or an arrival.
import { best } from '../../../lists';
import { hasKeyword } from '../../rules/keywords';
import { hasCharged, unitById, type Board, type BoardUnit } from '../board';
import { chargeTargetsOf, declareCharge, whyUnableToCharge } from '../charge';
import { closingTargetsOf, isAircraft } from '../contact';
import { gapBetween, unitsAreWithin } from '../distances';
import { mayFight, nextFighters } from '../fight';
import { roundOf, sideToPlay } from '../game';
import { unitsStanding } from '../turns';
import { championOf, counterOffensive, epicChallenge, heroicIntervention, rapidIngress } from './offensive';
import type { Stratagem } from './stratagem';

const SHORT_CHARGE = 6;
const BEST_CHARGE = 12;

function mayIntervene(board: Board, unit: BoardUnit): boolean {
  const isNimble = !hasKeyword(unit.keywords, 'Vehicle') || hasKeyword(unit.keywords, 'Character', 'Walker');
  return isNimble && !whyUnableToCharge(board, unit);
}

/** 11-STRAT-HEROIC. It is offered against the nearest target, which the player can change after the roll. */
function intervening(
  about: Pick<Stratagem, 'id' | 'name' | 'cost' | 'text'>,
  most: number,
  isAllowed: (unit: BoardUnit, target: BoardUnit) => boolean,
): Stratagem {
  const targetsOf = (board: Board, unit: BoardUnit): BoardUnit[] =>
    chargeTargetsOf(board, unit).filter((target) => isAllowed(unit, target));
  return {
    ...about,
    oncePer: 'phase',
    sameAs: ['heroic', 'heroic-any'],
    standingKey: () => heroicIntervention.id,
    choices(board, side, trigger) {
      const units = trigger?.on === 'charges-ended' ? unitsStanding(board, side) : [];
      return units
        .filter((unit) => mayIntervene(board, unit))
        .flatMap((unit) => {
          const target = best(targetsOf(board, unit), (each) => -gapBetween(unit, each));
          return target ? { unit, target } : [];
        });
    },
    resolve(flow, { unit, target }) {
      const allowedIds = targetsOf(flow.board, unit).map(({ id }) => id);
      if (target) declareCharge(flow, unit, [target], { allowedIds, most });
    },
  };
}

export const heroicAtPhaseEnd = intervening(
  {
    ...heroicIntervention,
    text: 'As the enemy’s Charge phase ends, a unit within 12" charges units that have just charged.',
  },
  BEST_CHARGE,
  (_unit, target) => hasCharged(target),
);

export const heroicAtAnyUnit = intervening(
  {
    id: 'heroic-any',
    name: 'Heroic Intervention at any unit',
    cost: 2,
    text: 'As the enemy’s Charge phase ends, a unit charges any enemy within 6". The roll counts for 6 at most.',
  },
  SHORT_CHARGE,
  (unit, target) => unitsAreWithin(unit, target, SHORT_CHARGE),
);

/** 11-STRAT-COUNTER. It is not offered for a unit that could be picked next anyway. */
export const counterInEnemyTurn: Stratagem = {
  ...counterOffensive,
  text: 'In the enemy’s turn, right after an enemy has fought, one of your units that may fight goes next.',
  choices(board, side, trigger) {
    if (trigger?.on !== 'fought' || side === sideToPlay(board.game)) return [];
    const next = nextFighters(board, { side, firstIds: null });
    return unitsStanding(board, side).flatMap((unit) =>
      mayFight(board, unit) && !next?.unitIds.includes(unit.id) ? { unit } : [],
    );
  },
};

/** 11-STRAT-OTHER. Precision does nothing unless an enemy has a Character among other models, so only then is it offered. */
export const challengeToAnyone: Stratagem = {
  ...epicChallenge,
  choices(board, side, trigger) {
    const unit = trigger?.on === 'fighting' ? unitById(board, trigger.unitId) : undefined;
    if (unit?.side !== side || !championOf(unit)) return [];
    const isSheltering = (enemy: BoardUnit): boolean =>
      enemy.models.length > 1 && hasKeyword(enemy.keywords, 'Character');
    return closingTargetsOf(board, unit, 'pile-in').some(isSheltering) ? [{ unit }] : [];
  },
};

/** 11-STRAT-OTHER */
export const ingressOnTheGround: Stratagem = {
  ...rapidIngress,
  text: `${rapidIngress.text} Not an aircraft, and not in round 1.`,
  choices: (board, side, trigger) =>
    roundOf(board.game.turn) > 1
      ? rapidIngress.choices(board, side, trigger).filter(({ unit }) => !isAircraft(unit))
      : [],
};
