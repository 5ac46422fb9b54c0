import fc from 'fast-check';
import { streamDice } from '#shared/dice/generator';
import type { MatchupInput } from '#shared/formats/matchup';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { report } from '#test/bench/measure';
import { arbitraryMatchup, eleventhMatchup } from '#test/support/arbitrary-matchup';
import { read, standardErrors, vectors } from '#test/support/matchups';

/** Among some thousands of chances, luck alone passes this about once in a few hundred runs. */
const MOST_ERRORS = 5;

function compare(name: string, inputs: MatchupInput[], trials: number): void {
  const errors = inputs.map((input, place) => {
    const { plans } = read(input);
    const odds = exactOdds(plans);
    const error = odds.exact ? standardErrors(odds, rolledOdds(plans, trials, streamDice(place)), trials) : 0;
    if (error > MOST_ERRORS) throw new Error(`The dice disagree with the odds of ${JSON.stringify(input)}`);
    return error;
  });
  report({ name, value: Math.max(...errors), unit: 'errors', target: MOST_ERRORS });
}

export default async function oddsSoak(): Promise<void> {
  const inputs = (['odds-10th', 'sampled-10th', 'sampled-11th', 'reported'] as const)
    .flatMap(vectors)
    .map(({ input }) => input);
  compare('dice against odds: every vector, 20,000 trials', inputs, 20_000);
  compare(
    'dice against odds: 500 random matchups, 5,000 trials',
    fc.sample(arbitraryMatchup, { seed: 4, numRuns: 500 }),
    5000,
  );
  compare(
    'dice against odds: 500 random 11th-edition matchups, 5,000 trials',
    fc.sample(eleventhMatchup, { seed: 4, numRuns: 500 }),
    5000,
  );
}
