import { situationOf, type MatchupInput } from '#shared/formats/matchup';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { read, vectors } from '#test/support/matchups';
import { compare, median, percentile, report, timeRuns } from './measure';

const FRAME_MS = 16;
const LEADERS = [
  { wounds: 5, save: 3, invulnerable: 4 },
  { wounds: 4, save: 2 },
];

/** The work of one answer, planning included. Nothing is cached anywhere. */
function solver(input: MatchupInput, answer = (plan: ReturnType<typeof planAttack>) => exactOdds([plan])) {
  const { matchup } = read(input);
  const situation = situationOf(matchup);
  return () => {
    const odds = answer(planAttack(situation, EDITIONS[matchup.ruleset]));
    if (!odds.exact) throw new Error('A benchmark case was sampled.');
    return odds;
  };
}

export default async function eleventhBench(): Promise<void> {
  const times = vectors('sampled-11th').map(({ input }) =>
    median(timeRuns(solver(input, forecast), { runs: 9, warmUp: 3 })),
  );
  report({ name: 'forecast of the slowest vector', value: percentile(times, 100), unit: 'ms', target: FRAME_MS });

  const { input, expected } = vectors('speed').find((row) => row.input.ruleset === '11th')!;
  if (Math.abs(solver(input)().meanSlain - expected.meanSlain!) > 1e-6) throw new Error('The horde is wrong.');
  const led = { ...input, target: { ...input.target, leaders: LEADERS } };
  const [tenth = NaN, eleventh = NaN, value = NaN, staged = NaN] = compare(
    solver({ ...input, ruleset: '10th' }),
    solver(input),
    solver(led),
    solver(led, forecast),
  );
  report({ name: 'horde: time in 11th edition against 10th', value: eleventh / tenth, unit: 'times', target: 2 });
  report({ name: 'horde with two leaders: exact odds', value, unit: 'ms', target: 20 });
  report({ name: 'horde with two leaders: forecast', value: staged, unit: 'ms', target: FRAME_MS });
}
