// Shooting that had a clearly better target. Nothing here reads a die that was rolled after the choice.
import { hasTrait } from '../abilities/ability';
import { rangedProfilesOf } from '../phases/armoury';
import { unitById, type Board, type BoardUnit } from '../phases/board';
import { engagedWith } from '../phases/distances';
import { sideToPlay } from '../phases/game';
import { isInRangeOf } from '../phases/moving/goals';
import { opponentOf } from '../phases/pieces';
import { whyCannotShoot } from '../phases/shooting';
import { unitsStanding } from '../phases/turns';
import { worthsOn, type Worths } from '../tactics/worth';
import type { Decision } from './finding';
import { fullPrice, yieldOf } from './prices';
import type { PhaseSpan, Replay } from './replay';
import { bestShot, clearlyAbove, prospectOf, yieldText, type Prospect } from './shots';

/** Finishing a unit is worth more than its last wounds: this share of its full price is added when shots are compared. */
const FINISHING_SHARE = 0.25;

function withFinish({ points, kills, target }: Prospect): number {
  return points + kills * FINISHING_SHARE * fullPrice(target);
}

function isOnMarker({ game, ground }: Board, { models }: BoardUnit): boolean {
  return game.mission !== null && ground.objectives.some((marker) => models.some((each) => isInRangeOf(marker, each)));
}

function betterTarget(replay: Replay, place: number, worths: Worths): Decision[] {
  const event = replay.events[place];
  if (event?.type !== 'attack-declared' || event.kind !== undefined) return [];
  const before = replay.momentBefore(place);
  const board = replay.boardAt(replay.ends[before] ?? 0);
  const [unit, target] = [unitById(board, event.unitId), unitById(board, event.targetId)];
  if (!unit || !target || whyCannotShoot(board, unit)) return [];
  // A stratagem that the target answered with could not be known, and a choice of profiles may beat the default.
  const [planned, usual] = [{ ...yieldOf(event.plan, target), target }, prospectOf(board, unit, target)];
  const played = planned.points > usual.points ? planned : usual;
  const better = bestShot(board, unit, {
    worths,
    least: clearlyAbove(board, unit, played.points),
    allows: (shot) =>
      withFinish(shot) >= clearlyAbove(board, unit, withFinish(played)) &&
      (!isOnMarker(board, target) || isOnMarker(board, shot.target)),
  });
  if (!better) return [];
  return [
    {
      ...choiceOf(unit, better.points - played.points),
      title: `${unit.name} had a better target`,
      text: `It shot at ${target.name}, with ${better.target.name} in its sights`,
      unitIds: [unit.id, target.id],
      before,
      after: replay.momentAfter(place),
      place,
      played: { text: `Shot at ${target.name}`, figures: yieldText(played), targetId: target.id },
      better: { text: `Shoot at ${better.target.name}`, figures: yieldText(better), targetId: better.target.id },
    },
  ];
}

export function choiceOf({ side }: BoardUnit, points: number): Pick<Decision, 'kind' | 'side' | 'favours' | 'points'> {
  return { kind: 'decision', side, favours: opponentOf(side), points };
}

/** Holding fire keeps a unit Hidden where terrain comes in areas, saves a One Shot weapon and spares a Hazardous test. */
function mayHoldFire({ edition }: Board, { models }: BoardUnit): boolean {
  const isCostly = ({ abilities }: ReturnType<typeof rangedProfilesOf>[number]): boolean =>
    hasTrait(abilities, 'once-a-battle') || hasTrait(abilities, 'risky');
  return Boolean(edition.terrain.areas) || models.flatMap(rangedProfilesOf).some(isCostly);
}

function unfiredShots(replay: Replay, { to }: PhaseSpan, worths: Worths): Decision[] {
  const before = replay.momentBefore(to);
  const [board, last] = [replay.boardAt(replay.ends[before] ?? 0), replay.boardAt(to)];
  return unitsStanding(board, sideToPlay(board.game)).flatMap((unit) => {
    const hasShot = unitById(last, unit.id)?.status.hasShot;
    if (hasShot || whyCannotShoot(board, unit) || mayHoldFire(board, unit) || engagedWith(board, unit).length > 0)
      return [];
    const better = bestShot(board, unit, { worths, least: clearlyAbove(board, unit, 0) });
    if (!better) return [];
    return {
      ...choiceOf(unit, better.points),
      title: `${unit.name} never fired`,
      text: `The phase ended with ${better.target.name} in its sights`,
      unitIds: [unit.id],
      before,
      after: replay.momentAfter(to),
      place: to,
      played: { text: 'Held its fire', figures: '0 points' },
      better: { text: `Shoot at ${better.target.name}`, figures: yieldText(better), targetId: better.target.id },
    };
  });
}

/** Split fire is left alone: its parts cannot be set against one whole shot. */
export function targetDecisions(replay: Replay, span: PhaseSpan): Decision[] {
  const worths = worthsOn(replay.boardAt(span.from));
  const shots = replay.events
    .slice(span.from, span.to)
    .flatMap((event, index) =>
      event.type === 'attack-declared' && event.kind === undefined ? { ...event, at: span.from + index } : [],
    );
  const whole = shots.filter(({ unitId }) => shots.filter((shot) => shot.unitId === unitId).length === 1);
  return [
    ...whole.flatMap(({ at }) => betterTarget(replay, at, worths)),
    ...(span.isFinished ? unfiredShots(replay, span, worths) : []),
  ];
}
