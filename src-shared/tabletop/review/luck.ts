import { groupBy, sum } from '../../lists';
import { capitalised } from '../../text';
import { opponentOf, type Side } from '../phases/pieces';
import { attackRolls } from './attack-rolls';
import type { Finding } from './finding';
import { advanceRolls, namedRolls, rollOffRolls } from './other-rolls';
import { expectedOf, gainOf, percentileOf, type Draw } from './percentile';
import type { Replay } from './replay';
import { counted, ROLL_KINDS, type Roll, type RollKind, type Stake } from './roll';

function rollsOf(replay: Replay): Roll[] {
  return replay.events.flatMap((event, place) => {
    if (event.type === 'attack-declared') return attackRolls(replay, place, event);
    if (event.type === 'rolled') return namedRolls(replay, place, event);
    if (event.type === 'advanced') return advanceRolls(event);
    return event.type === 'rolled-off' ? rollOffRolls(event) : [];
  });
}

/** Some rolls added up. */
export interface Tally {
  rolls: number;
  got: number;
  expected: number;
  /** From 0 to 1. */
  percentile: number;
}

function tallyOf(draws: readonly Draw[]): Tally {
  return {
    rolls: draws.length,
    got: sum(draws, ({ values, got }) => values[got] ?? 0),
    expected: sum(draws, expectedOf),
    percentile: percentileOf(draws),
  };
}

/** A stretch of dice that went one side's way. */
export interface Swing extends Finding {
  kind: 'luck';
  /** It came out the way that it does more often than not. */
  isExpected: boolean;
  /** The chances of an attack's wounds, and what it dealt. */
  attack?: Pick<Roll, 'chances' | 'got'>;
}

export interface Luck {
  /** Each side's own attacks and tests, in points. */
  sides: [Tally, Tally];
  /** The first side's less the second's. */
  net: Tally;
  /** Only the kinds that were rolled, each in its own count. */
  kinds: { kind: RollKind; sides: [Tally, Tally] }[];
  /** In the order of play. */
  swings: Swing[];
}

type Staked = Roll & { stake: Stake };

function priced({ chances, got, stake }: Staked, sign: number = 1): Draw {
  return { chances, got, values: stake.worth.map((points) => sign * points) };
}

/** A roll and its re-roll make one swing. */
function swingOf(replay: Replay, rolls: [Staked, ...Staked[]]): Swing {
  const [{ kind, side, chances, got, stake }] = rolls;
  const draws = rolls.map((roll) => priced(roll));
  const gain = sum(draws, gainOf);
  return {
    kind: 'luck',
    side,
    favours: gain >= 0 ? side : opponentOf(side),
    points: Math.abs(gain),
    title: stake.title,
    text: capitalised(rolls.map((roll) => roll.stake.text).join('; ')),
    unitIds: stake.unitIds,
    before: replay.momentBefore(stake.from),
    after: replay.momentAfter(stake.to),
    place: stake.from,
    isExpected: rolls.every((roll) => (roll.chances[roll.got] ?? 0) > 0.5),
    ...(kind === 'attack' && { attack: { chances, got } }),
  };
}

export function luckOf(replay: Replay): Luck {
  const rolls = rollsOf(replay);
  const staked = rolls.filter((roll): roll is Staked => roll.stake !== undefined);
  const bySide = <Each extends Roll>(some: readonly Each[], drawOf: (roll: Each) => Draw): [Tally, Tally] => {
    const of = (side: Side): Tally => tallyOf(some.filter((roll) => roll.side === side).map((roll) => drawOf(roll)));
    return [of(0), of(1)];
  };
  return {
    sides: bySide(staked, priced),
    net: tallyOf(staked.map((roll) => priced(roll, roll.side === 0 ? 1 : -1))),
    kinds: (Object.keys(ROLL_KINDS) as RollKind[]).flatMap((kind) => {
      const alike = rolls.filter((roll) => roll.kind === kind);
      return alike.length > 0 ? { kind, sides: bySide(alike, counted) } : [];
    }),
    swings: groupBy(staked, ({ stake }) => stake.from).map((together) => swingOf(replay, together)),
  };
}
