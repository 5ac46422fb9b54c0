import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import type { MatchupInput } from '#shared/formats/matchup';
import { sum } from '#shared/lists';
import { follow as followCourses } from '#shared/tabletop/attack/odds/follow';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { sample } from '#shared/tabletop/attack/odds/sample';
import { boundsOf } from '#shared/tabletop/attack/odds/group-counts';
import { MAX_STATES, scheduleOf } from '#shared/tabletop/attack/odds/schedule';
import { trackOf } from '#shared/tabletop/attack/odds/track';
import { arbitraryEntry, arbitraryMatchup, arbitraryTarget } from '#test/support/arbitrary-matchup';
import { anEntry, aTarget, read, standardErrors } from '#test/support/matchups';

const oddsOf = (input: MatchupInput) => exactOdds(read(input).plans);
const runs = (numRuns: number) => ({ seed: 40_000, numRuns });
const isWithinLimits = (schedules) => schedules.every(({ states }) => states <= MAX_STATES);
const follow = (track, schedules) =>
  followCourses(
    track,
    schedules.map((schedule) => ({ first: 0, branches: [{ from: null, schedule }] })),
  );

test('chances are never negative and sum to 1', () => {
  fc.assert(
    fc.property(arbitraryMatchup, (input) => {
      const { slain, woundsLost } = oddsOf(input);
      for (const chances of [slain, woundsLost]) {
        expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
        expect(sum(chances, (chance) => chance)).toBeCloseTo(1, 11);
      }
    }),
    runs(200),
  );
});

test('a better save never raises the damage from one weapon', () => {
  fc.assert(
    fc.property(arbitraryEntry, arbitraryTarget, fc.boolean(), (entry, target, cover) => {
      const lostWith = (save: number) =>
        oddsOf({ attacks: [entry], situation: { cover }, target: { ...target, save } }).meanWoundsLost;
      for (let save = 2; save < 7; save++) expect(lostWith(save)).toBeLessThanOrEqual(lostWith(save + 1) + 1e-9);
    }),
    runs(100),
  );
});

test('Melta in half range never lowers the damage', () => {
  fc.assert(
    fc.property(arbitraryEntry, arbitraryTarget, (entry, target) => {
      // Conversion is the one ability that is better far away.
      const abilities = ['Melta 2', ...entry.abilities!.filter((ability) => ability !== 'Conversion')];
      const lostAt = (distance: number) =>
        oddsOf({ attacks: [{ ...entry, abilities, distance }], target }).meanWoundsLost;
      expect(lostAt(12)).toBeGreaterThanOrEqual(lostAt(12.1) - 1e-9);
    }),
    runs(200),
  );
});

test('no shortcut changes a chance, however small, or what is possible', () => {
  const uses = { piles: 0, guessing: 0, halves: 0 };
  const allDevastating = arbitraryMatchup.map((input) => ({
    ...input,
    attacks: input.attacks.map((entry) => ({ ...entry, abilities: ['Devastating Wounds', ...entry.abilities!] })),
    target: { ...input.target, leaders: [] },
  }));
  fc.assert(
    fc.property(fc.oneof(arbitraryMatchup, allDevastating), (input) => {
      const { plans } = read(input);
      const track = trackOf(plans);
      const [quick, inOrder] = [false, true].map((keepsOrder) =>
        plans.map((plan) => scheduleOf(track, plan, keepsOrder)),
      );
      fc.pre(isWithinLimits(inOrder!) && sum(inOrder!, ({ work }) => work) < 2e7);
      for (const { method } of quick!) uses[method]++;
      expectSameChances(follow(track, quick!), follow(track, inOrder!));
    }),
    runs(500),
  );
  expect(uses.guessing).toBeGreaterThan(20);
});

function expectSameChances(actual, expected) {
  actual.forEach((chance, state) =>
    expect(Math.abs(chance - expected[state])).toBeLessThanOrEqual(1e-10 * expected[state]),
  );
}

test('cutting the track in halves gives the chances that piles give, with leaders, Precision and several units', () => {
  let compared = 0;
  fc.assert(
    fc.property(arbitraryMatchup, (input) => {
      const attacks = input.attacks.map((entry) => ({
        ...entry,
        abilities: ['Devastating Wounds', ...entry.abilities!],
      }));
      const { plans } = read({ ...input, attacks });
      const track = trackOf(plans);
      const schedules = plans.map((plan) => scheduleOf(track, plan, true));
      if (track.states > 30 || !isWithinLimits(schedules) || sum(schedules, ({ work }) => work) > 2e6) return;
      compared++;
      const inHalves = schedules.map((schedule) => ({ ...schedule, method: 'halves' as const }));
      expectSameChances(follow(track, inHalves), follow(track, schedules));
    }),
    runs(200),
  );
  expect(compared).toBeGreaterThan(50);
});

test.each([
  { count: 60, attacks: 2 },
  { count: 40, attacks: 'D3' },
])('a large group lands piece by piece as it does whole: %o', (size) => {
  const abilities = ['Lethal Hits', 'Sustained Hits D3', 'Devastating Wounds'];
  const target = aTarget({ models: 10, wounds: 2, save: 3, leaders: [{ wounds: 5, save: 2 }] });
  const { plans } = read({ attacks: [anEntry({ ...size, damage: 2, abilities })], target });
  const track = trackOf(plans);
  const schedule = scheduleOf(track, plans[0]!, true);
  expect(schedule.stages.length).toBeGreaterThan(1);
  const last = schedule.stages.at(-1)!;
  const source = { ...last.source, group: plans[0]!.groups[0]! };
  const whole = { ...schedule, stages: [{ ...last, source, bounds: boundsOf(source), pileBefore: 1 }] };
  expectSameChances(follow(track, [schedule]), follow(track, [whole]));
});

test('the damage credited to the groups adds up to the wounds lost', () => {
  fc.assert(
    fc.property(arbitraryMatchup, (input) => {
      const { stages, meanWoundsLost, isDamageSampled } = forecast(read(input).plans[0]!);
      fc.pre(!isDamageSampled);
      expect(sum(stages, (stage) => stage.woundsLost)).toBeCloseTo(meanWoundsLost, 9);
    }),
    runs(150),
  );
});

test("ATK-17: the game's dice and the sampler both agree with the exact odds", () => {
  fc.assert(
    fc.property(arbitraryMatchup, (input) => {
      const { plans } = read(input);
      const exact = exactOdds(plans);
      expect(standardErrors(exact, rolledOdds(plans, 500, streamDice(1)), 500)).toBeLessThan(5);
      expect(standardErrors(exact, sample(plans, 10_000).odds, 10_000)).toBeLessThan(5);
    }),
    { ...runs(60), endOnFailure: true },
  );
});
