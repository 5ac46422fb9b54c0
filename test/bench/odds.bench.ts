import { situationOf, type MatchupInput } from '#shared/formats/matchup';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import type { Odds } from '#shared/tabletop/attack/odds/result';
import { sample } from '#shared/tabletop/attack/odds/sample';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import type { Situation } from '#shared/tabletop/attack/situation';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { matchupCell, type Meeting } from '#shared/tabletop/tactics/matchups';
import { fightersOf } from '#shared/tabletop/tactics/pairing';
import { anEntry, aTarget, read, vectors, type Target } from '#test/support/matchups';
import { compare, median, percentile, report, timeRuns } from './measure';

const BASELINE_TRIALS = 10_000;
/** Half of what the fastest exact calculator known takes. */
const TARGET_MS: Record<string, number> = { volley: 0.045, melta: 0.0125, horde: 0.425 };
const FRAME_MS = 16;

const situationFor = (input: MatchupInput): Situation => situationOf(read(input).matchup);

/** Every figure includes planning the attack. Nothing is cached anywhere. */
function solve(situation: Situation): Odds {
  const odds = exactOdds([planAttack(situation, tenthEdition)]);
  if (!odds.exact) throw new Error('A benchmark case was sampled.');
  return odds;
}

function tenfold(input: MatchupInput): MatchupInput {
  return { ...input, attacks: input.attacks.map((entry) => ({ ...entry, count: 10 * (entry.count ?? 1) })) };
}

function reportGrowth(name: string, input: MatchupInput): void {
  const [few, many] = [situationFor(input), situationFor(tenfold(input))];
  const [fewMs = NaN, manyMs = NaN] = compare(
    () => solve(few),
    () => solve(many),
  );
  report({ name: `${name}: cost of ten times the attacks`, value: manyMs / fewMs, unit: 'times', target: 30 });
}

function speedCases(): void {
  for (const { about = '', input, expected } of vectors('speed')) {
    const target = TARGET_MS[about];
    if (target === undefined) continue;
    const situation = situationFor(input);
    if (Math.abs(solve(situation).meanSlain - expected.meanSlain!) > 1e-6) throw new Error(`${about} is wrong.`);
    const [value = NaN, baseline = NaN] = compare(
      () => solve(situation),
      () => sample([planAttack(situation, tenthEdition)], BASELINE_TRIALS),
    );
    report({ name: `${about}: exact odds`, value, unit: 'ms', target, baseline });
    const name = `${about}: quicker than 10,000 trials`;
    report({ name, value: baseline / value, unit: 'times', target: 100, higherIsBetter: true });
    reportGrowth(about, input);
  }
}

/** The weapons of twenty vectors against the targets of twenty, leaders and Precision among them. */
function grid(): void {
  const inputs = vectors('sampled-10th').map(({ input }) => input);
  const attackers = inputs.toSorted((a, b) => b.attacks.length - a.attacks.length).slice(0, 20);
  const cells = attackers.flatMap((unit) => inputs.slice(0, 20).map(({ target }) => situationFor({ ...unit, target })));
  const value = median(timeRuns(() => cells.map(solve), { runs: 15, warmUp: 3 }));
  report({ name: 'grid of 20 units by 20, three weapons each', value, unit: 'ms', target: 250 });

  const times = cells.map((cell) =>
    median(timeRuns(() => forecast(planAttack(cell, tenthEdition)), { runs: 5, warmUp: 2 })),
  );
  report({
    name: 'forecast of one grid cell, 99th percentile',
    value: percentile(times, 99),
    unit: 'ms',
    target: FRAME_MS,
  });
}

/** As the calculator makes it: each unit also chooses its weapons, under its own rules and its target's. */
function rosterGrid(): void {
  const { rosters, weapons } = STARTER_CATALOGUE;
  const units = rosters
    .toSorted((a, b) => b.units.length - a.units.length)
    .flatMap((roster) => fightersOf(roster, weapons))
    .slice(0, 20);
  const meeting: Meeting = { kind: 'shooting', distance: 9, states: [], inCover: false };
  const fill = (): unknown =>
    units.map((unit) => units.map((target) => matchupCell(unit, target, meeting, tenthEdition)));
  const value = median(timeRuns(fill, { runs: 15, warmUp: 3 }));
  report({
    name: `grid of ${units.length} starter units by ${units.length}, weapons chosen`,
    value,
    unit: 'ms',
    target: 250,
  });
}

function fourDevastating(name: string, leaders: Target['leaders']): void {
  const situation = situationFor({
    attacks: ['1', '2', 'D3', 'D6'].map((damage) =>
      anEntry({ count: 5, attacks: 2, skill: 3, strength: 6, ap: -1, damage, abilities: ['Devastating Wounds'] }),
    ),
    target: aTarget({ models: 10, wounds: 3, toughness: 5, save: 3, leaders }),
  });
  const [value = NaN, baseline] = compare(
    () => solve(situation),
    () => sample([planAttack(situation, tenthEdition)], BASELINE_TRIALS),
  );
  report({ name, value, unit: 'ms', target: FRAME_MS, baseline });
}

export default async function oddsBench(): Promise<void> {
  // The grid goes first, so that the small cases meet code that has seen every kind of plan.
  grid();
  rosterGrid();
  speedCases();
  // A target this large is rarely destroyed, so no count can be cut short.
  reportGrowth('200 attacks on 1,000 wounds', {
    attacks: [anEntry({ count: 200, skill: 3, damage: 'D3', abilities: ['Sustained Hits 1'] })],
    target: aTarget({ models: 200, wounds: 5, save: 4 }),
  });
  const leaders = [{ wounds: 5, save: 2, invulnerable: 4 }];
  reportGrowth('horde with a leader', {
    attacks: [
      anEntry({ count: 20, attacks: 'D6', strength: 6, ap: -1, damage: 'D3', abilities: ['Devastating Wounds'] }),
    ],
    target: aTarget({ models: 20, wounds: 3, toughness: 5, save: 4, leaders }),
  });
  // The one mix of abilities whose counts need a whole table at every step.
  const abilities = ['Lethal Hits', 'Sustained Hits D3', 'Devastating Wounds'];
  reportGrowth('three abilities on a leader', {
    attacks: [anEntry({ count: 12, damage: 2, abilities })],
    target: aTarget({ models: 10, wounds: 2, save: 3, leaders }),
  });
  fourDevastating('four Devastating profiles', []);
  fourDevastating('four Devastating profiles, target with a leader', leaders);
}
