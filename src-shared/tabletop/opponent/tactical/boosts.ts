// What a side may switch on or buy of its own accord, apart from any offer.
import { best } from '../../../lists';
import { apply } from '../../phases/apply';
import type { Board, BoardUnit } from '../../phases/board';
import { boardWith } from '../../phases/build-board';
import { borneBy, decideSwitch, isSwitchedOn } from '../../phases/effects';
import { holdsOf, scoresNow } from '../../phases/objectives';
import { freeUsesOf } from '../../phases/stratagems/offers';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { ifLegal, type Decision } from '../player';
import type { Thought } from './mind';
import { buy, differenceOf, effectOn, rehearse } from './stratagems';

/** For each turn that it could wait, the share of its unit's points that a once-a-battle ability must gain now. */
const WORTH_SPENDING = 0.012;

/** One that is not limited is left off, as its switch stands for a condition that only a person can judge. */
function switchFor(thought: Thought, unit: BoardUnit, target: BoardUnit): Decision | null {
  const { board, mind, spend } = thought;
  const idle = borneBy(board, unit).filter((borne) => borne.effect.switch?.onceABattle && !isSwitchedOn(board, borne));
  const offers = idle.flatMap(({ key, effect }) => {
    const command = { type: 'switch', unitId: unit.id, key, on: true } as const;
    const events = decideSwitch(board, command);
    if (!events.ok) return [];
    spend(2);
    const after = boardWith(board, events.value.reduce(apply, board.game));
    return { command, name: effect.name, ...differenceOf(thought, after, unit, target) };
  });
  const offer = best(offers, ({ points }) => points);
  if (!offer || offer.points <= WORTH_SPENDING * mind.turnsLeft * pointsOf(unit)) return null;
  return ifLegal(thought, offer.command, `${unit.name} uses ${offer.name}: ${offer.why}`);
}

/** A once-a-battle ability or one of the army's own stratagems, for an attack that a unit is about to make. */
export function boostFor(thought: Thought, unit: BoardUnit, target: BoardUnit): Decision | null {
  const { board, side } = thought;
  const switched = switchFor(thought, unit, target);
  if (switched || !board.rosters[side]?.stratagems?.length) return switched;
  const uses = freeUsesOf(board, side).filter(({ unitId, targetId }) => unitId === unit.id && !targetId);
  return buy(thought, uses, (use) => effectOn(thought, use, null, unit, target));
}

/** One of the army's own stratagems, if it wins a marker that is about to be scored. */
export function boostScore(thought: Thought): Decision | null {
  const { board, side, mind } = thought;
  if (!scoresNow(board) || !holdsOf(board).some(({ holder, totals }) => holder !== side && totals[side] > 0))
    return null;
  const scoredOn = (each: Board): number =>
    Math.min(mind.mostMarkers, holdsOf(each).filter(({ holder }) => holder === side).length);
  const uses = freeUsesOf(board, side).filter(({ targetId }) => !targetId);
  return buy(thought, uses, (use) => ({
    points: mind.markerWorth * (scoredOn(rehearse(board, use, null).board) - scoredOn(board)),
    why: 'it wins an objective just before the scoring',
  }));
}
