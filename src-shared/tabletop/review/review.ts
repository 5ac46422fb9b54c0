import { best, groupBy } from '../../lists';
import { ledgerOf, type UnitReturn } from '../opponent/ledger';
import type { Decision } from './finding';
import { luckOf, type Luck, type Swing } from './luck';
import { positionDecisions } from './positions';
import { replayOf, spansOf, type GameRecord, type Replay } from './replay';
import { targetDecisions } from './targets';

const MOST_DECISIONS_A_SIDE = 5;
const TURNING_POINTS = 3;

/** Several units may have missed the same target or marker in one phase, and one of them would have been enough. */
function distinct(decisions: readonly Decision[]): Decision[] {
  const missed = ({ missesMarker, better }: Decision): string => (missesMarker ? 'marker' : (better.targetId ?? ''));
  return groupBy(decisions, missed).flatMap((alike) => best(alike, ({ points }) => points) ?? []);
}

/** The costliest few of each side, in the order of play. A sandbox has no turns to judge. */
export function decisionsOf(replay: Replay): Decision[] {
  const found = [
    ...spansOf(replay, 'movement').map((span) => positionDecisions(replay, span)),
    ...spansOf(replay, 'shooting').map((span) => targetDecisions(replay, span)),
  ].flatMap(distinct);
  return groupBy(found, ({ side }) => side)
    .flatMap((own) => own.toSorted((a, b) => b.points - a.points).slice(0, MOST_DECISIONS_A_SIDE))
    .toSorted((a, b) => a.place - b.place);
}

export type TurningPoint = Swing | Decision;

/** The findings that were worth most, at most one to a moment, in the order of play. */
export function turningPointsOf(findings: readonly TurningPoint[]): TurningPoint[] {
  const ranked = findings
    .filter((finding) => finding.points >= 1 && !(finding.kind === 'luck' && finding.isExpected))
    .toSorted((a, b) => b.points - a.points);
  return groupBy(ranked, ({ before }) => before)
    .slice(0, TURNING_POINTS)
    .map(([greatest]) => greatest)
    .toSorted((a, b) => a.place - b.place);
}

export interface Review {
  ledger: UnitReturn[];
  luck: Luck;
  decisions: Decision[];
  turningPoints: TurningPoint[];
}

/** The review in parts, the quickest first. */
export function* reviewInParts(record: GameRecord): Generator<Partial<Review>> {
  const replay = replayOf(record);
  const luck = luckOf(replay);
  yield { luck, ledger: ledgerOf(replay.boardAt(record.events.length), record.events) };
  const decisions = decisionsOf(replay);
  yield { decisions, turningPoints: turningPointsOf([...luck.swings, ...decisions]) };
}
