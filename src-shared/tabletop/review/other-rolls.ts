// Every roll that is not part of an attack.
import { meanOf } from '../../dice/expression';
import { sum, times } from '../../lists';
import { percent } from '../../text';
import { chanceOfAtLeast } from '../attack/odds/chances';
import { apply } from '../phases/apply';
import { unitById, type Board, type BoardUnit } from '../phases/board';
import { boardWith } from '../phases/build-board';
import { caughtInDemise } from '../phases/casualties';
import { chanceOfTotal } from '../phases/charge';
import type { EventOf } from '../phases/events';
import { sideToPlay } from '../phases/game';
import { ROLL_NAMES } from '../phases/log';
import { scoresNow } from '../phases/objectives';
import { SIDES, sideOf } from '../phases/pieces';
import { MOST_MORTAL_WOUNDS } from '../phases/stratagems/offensive';
import { isMonsterOrVehicle } from '../rules/keywords';
import { worthsOn } from '../tactics/worth';
import { successChances } from './percentile';
import { markerPrice, priceOfWounds, scoringMarkers } from './prices';
import type { Replay } from './replay';
import type { Roll } from './roll';

type Rolled = EventOf<'rolled'>;

/** The board as the dice left the hand. `targets` are those of a charge, or of mortal wounds. */
interface Setting {
  board: Board;
  unit: BoardUnit;
  targets: BoardUnit[];
  event: Rolled;
}

function chargePrice({ board, unit, targets }: Setting): number {
  const worths = worthsOn(board);
  return Math.max(0, ...targets.map((target) => priceOfWounds(target, worths(unit, target).melee(true).wounds)));
}

/** Battle-shock has a price only where it would lose a marker that is about to score. */
function shockPrice({ board, unit: { id: unitId, side } }: Setting): number {
  if (!scoresNow(board) || sideToPlay(board.game) !== side) return 0;
  const markersIf = (isShocked: boolean): number =>
    scoringMarkers(boardWith(board, apply(board.game, { type: 'status-set', unitId, change: { isShocked } })), side);
  return (markersIf(false) - markersIf(true)) * markerPrice(board, side);
}

/** What an explosion would take from the enemy, less what it would take from its own side. */
function demisePrice({ board, unit }: Setting): number {
  const wreck = unit.members.findLast(({ id, sheet }) => board.game.slain[id] && sheet.core.deadlyDemise);
  const harm = wreck?.sheet.core.deadlyDemise;
  if (!wreck || !harm) return 0;
  return sum(
    caughtInDemise(board, wreck),
    (caught) => (caught.side === unit.side ? -1 : 1) * priceOfWounds(caught, meanOf(harm)),
  );
}

function woundsPerFailure({ board, unit, event }: Setting): number {
  const { wounds, fallsOnCarrier } = board.edition.hazard;
  const ofOneModel = unit.models.find(({ isLeader }) => !isLeader)?.stats.wounds ?? unit.models[0]?.stats.wounds ?? 0;
  // An escape or a bail-out with a title of its own is a hazard roll.
  if (event.roll !== 'hazard' && event.title === undefined) return event.roll === 'escape' ? ofOneModel : 1;
  const dealt = wounds(unit.models.every(({ sheet }) => isMonsterOrVehicle(sheet.keywords)));
  return fallsOnCarrier ? Math.min(dealt, ofOneModel) : dealt;
}

/** What each number of successes, out of so many tries, is worth to the side that rolls. */
function worthOf(setting: Setting, tries: number): number[] {
  const { unit, targets, event } = setting;
  const [target] = targets;
  switch (event.roll) {
    case 'charge':
      return [0, chargePrice(setting)];
    case 'shock':
      return [-shockPrice(setting), 0];
    case 'demise':
      return [0, demisePrice(setting)];
    case 'grenade':
    case 'tank-shock':
      return times(tries + 1, (made) => (target ? priceOfWounds(target, Math.min(made, MOST_MORTAL_WOUNDS)) : 0));
    case 'hazard':
    case 'escape':
    case 'bail-out':
      return times(tries + 1, (made) => -priceOfWounds(unit, (tries - made) * woundsPerFailure(setting)));
    case 'stride':
      return [0, 0];
  }
}

function targetIdsOf({ events }: Replay, place: number, { roll, unitId, targetId }: Rolled): string[] {
  if (roll !== 'charge') return targetId === undefined ? [] : [targetId];
  const declared = events
    .slice(0, place)
    .findLast((event) => event.type === 'charge-declared' && event.unitId === unitId);
  return declared?.type === 'charge-declared' ? declared.targetIds : [];
}

/** A re-roll is a second roll with chances of its own: of both dice for a total, and otherwise of the worst die. */
function attemptsOf({ faces, first }: Rolled, isSummed: boolean): number[][] {
  if (!first) return [faces];
  return [first, isSummed ? faces : [faces[first.indexOf(Math.min(...first))] ?? 1]];
}

export function namedRolls(replay: Replay, place: number, event: Rolled): Roll[] {
  const { roll: kind, unitId, name, needed, title } = event;
  const board = replay.boardAt(place);
  const unit = unitById(board, unitId);
  if (!unit || needed === null) return [];
  const targets = targetIdsOf(replay, place, event).flatMap((id) => unitById(board, id) ?? []);
  const isSummed = kind === 'charge' || kind === 'shock';
  const chance = isSummed ? chanceOfTotal(needed) : chanceOfAtLeast(needed);
  return attemptsOf(event, isSummed).map((faces, attempt) => {
    const tries = isSummed ? [sum(faces, (face) => face)] : faces;
    const got = tries.filter((face) => face >= needed).length;
    const worth = worthOf({ board, unit, targets, event }, tries.length);
    const result =
      tries.length === 1
        ? `${tries[0]} where it needed ${needed}+, a chance of ${percent(chance)}`
        : `${needed}+ on ${got} of ${tries.length} dice where ${(chance * tries.length).toFixed(1)} were expected`;
    const stake = {
      worth,
      from: place,
      to: place,
      title: `${name}: ${title ?? ROLL_NAMES[kind]}${targets.length > 0 ? ` at ${targets.map((each) => each.name).join(' and ')}` : ''}`,
      text: `${attempt > 0 ? 're-rolled' : 'rolled'} ${result}${kind === 'shock' ? ', with a marker at stake' : ''}`,
      unitIds: [unitId, ...targets.map(({ id }) => id)],
    };
    const hasStake = worth.some((points) => points !== 0);
    return { kind, side: unit.side, chances: successChances(tries.map(() => chance)), got, ...(hasStake && { stake }) };
  });
}

const ONE_DIE = [0, ...times(6, () => 1 / 6)];

export function advanceRolls({ unitId, roll, first }: EventOf<'advanced'>): Roll[] {
  const faces = first === undefined ? [roll] : [first, roll];
  return faces.map((got) => ({ kind: 'advance', side: sideOf(unitId), chances: ONE_DIE, got }));
}

export function rollOffRolls({ winner }: EventOf<'rolled-off'>): Roll[] {
  return SIDES.map((side) => ({ kind: 'roll-off', side, chances: [0.5, 0.5], got: Number(side === winner) }));
}
