import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Odds } from '#shared/tabletop/attack/odds/result';
import { runCli } from '#test/support/cli';
import { anEntry, aTarget, standardErrors, vectors } from '#test/support/matchups';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

const run = (args: string[], input: unknown) => runCli([...args, '-'], { input: JSON.stringify(input) });

function answer<T = Odds[]>(args: string[], input: unknown): T {
  const { status, stdout, stderr } = run([...args, '--json'], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const MULTI_MELTA = {
  attacks: [
    anEntry({
      name: 'Multi-melta',
      count: 2,
      range: 18,
      distance: 9,
      attacks: '2',
      strength: 9,
      ap: -4,
      damage: 'D6',
      abilities: ['Heavy', 'Melta 2'],
      modifiers: { rerollHits: 'ones' },
    }),
  ],
  situation: { stationary: true },
  target: aTarget({ wounds: 12, toughness: 9, save: 3 }),
};

const HEX_SHOT = {
  ruleset: 'hex',
  weapon: { baseDamage: 20, minRange: 1, maxRange: 8, optimalRange: 5, penetration: 20 },
  distance: 5,
  armor: 0,
};

describe('odds', () => {
  test.each([
    ['odds-10th', 1e-9],
    ['sampled-10th', 0],
    ['sampled-11th', 0],
    ['speed', 1e-6],
    ['reported', 0.001],
  ] as const)('every vector of %s is answered exactly', (name, tolerance) => {
    const cases = vectors(name);
    const answers = answer(
      ['odds'],
      cases.map(({ input }) => input),
    );
    expect(answers).toHaveLength(cases.length);
    cases.forEach(({ expected, within }, place) => {
      expect(answers[place]?.exact).toBe(true);
      for (const [field, value] of Object.entries(expected)) {
        const [wanted, found] = [[value].flat(), [answers[place]![field as keyof typeof expected]].flat()];
        expect(found).toHaveLength(wanted.length);
        const error = Math.max(...wanted.map((figure, index) => Math.abs(figure - found[index]!)));
        expect(error, `${field} of case ${place}`).toBeLessThanOrEqual(within?.[field] ?? tolerance);
      }
    });
  });

  test('one matchup gives one answer, and an array may mix rulesets', () => {
    expect(answer<Odds>(['odds'], MULTI_MELTA).meanWoundsLost).toBeCloseTo(7.4816, 4);
    expect(answer(['odds'], [HEX_SHOT, MULTI_MELTA])).toMatchObject([{ finalDamage: 20 }, { exact: true }]);
    expect(answer(['odds'], [])).toEqual([]);
  });

  test('the table shows the stages and both distributions', () => {
    const { stdout } = run(['odds'], MULTI_MELTA);
    expect(stdout).toMatch(/^Multi-melta \[H\] \[M 2\] +4\.00 +3\.11 +1\.56 +1\.56 +7\.48$/m);
    expect(stdout).toMatch(/^Models slain +Exactly +At least\n0 +70% +100%\n1 +30% +30%$/m);
    expect(stdout).toMatch(/^3 +5\.9% +86%$/m);
  });

  test('the table says which weapon does not fire', () => {
    const { stdout } = run(['odds'], { attacks: [anEntry({ range: 12, distance: 12.1 })], target: aTarget() });
    expect(stdout).toMatch(/^Weapon 1 \(does not fire\) +0\.00/m);
  });

  test('a distance of null is one left out: in range, outside half range', () => {
    const attacks = [anEntry({ range: 12, distance: null, attacks: 1, abilities: ['Rapid Fire 1'] })];
    const { stdout, stderr } = run(['odds'], { attacks, situation: { moved: null }, target: aTarget() });
    expect(stdout).toMatch(/^Weapon 1 \[RF 1\] +1\.00/m);
    expect(stderr).toBe('');
  });

  test('the table never rounds a chance to 0% or 100%', () => {
    const { stdout } = run(['odds'], { attacks: [anEntry({ count: 500 })], target: aTarget({ wounds: 1 }) });
    expect(stdout).toMatch(/^0 +<0\.1% +100%\n1 +>99\.9% +>99\.9%$/m);
  });

  test('an unknown ability is a warning, kept out of the results', () => {
    const { status, stdout, stderr } = run(['odds', '--json'], {
      ...MULTI_MELTA,
      attacks: [anEntry({ abilities: ['Zap'] })],
    });
    expect(status).toBe(0);
    expect(stderr).toMatch(/^warning: standard input: attacks\[0\]\.abilities: “Zap”/);
    expect(JSON.parse(stdout).exact).toBe(true);
  });

  test('a refusal names the file, the entry, the field and the cause, and no data folder is made', () => {
    const folder = makeTempFolder();
    onTestFinished(() => removeFolder(folder));
    const file = join(folder, 'shots.json');
    writeFileSync(file, JSON.stringify([MULTI_MELTA, { ...MULTI_MELTA, attacks: [anEntry({ damage: 'lots' })] }]));
    expect(runCli(['odds', file, '--data', join(folder, 'data')])).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: ${file}: entry 2: attacks[0].damage: “lots” is not a number or dice such as 2, D6 or 2D3+1\n`,
    });
    expect(existsSync(join(folder, 'data'))).toBe(false);
  });

  test.each([
    ['', /It is empty/],
    ['{\n"attacks": [],\n}', /not valid JSON.*line 3/],
    ['null', /A matchup is an object/],
  ])('%j is refused in one line', (input, cause) => {
    const { status, stderr } = runCli(['odds', '-'], { input });
    expect(status).toBe(1);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
  });
});

describe('roll', () => {
  test('it agrees with odds on every vector', () => {
    const inputs = (['odds-10th', 'sampled-10th', 'sampled-11th', 'reported'] as const)
      .flatMap(vectors)
      .map(({ input }) => input);
    const rolled = answer(['roll', '--trials', '400', '--seed', '7'], inputs);
    answer(['odds'], inputs).forEach((exact, place) => {
      expect(standardErrors(exact, rolled[place]!, 400), `case ${place}`).toBeLessThan(5);
    });
  });

  test('the seed alone decides the dice', () => {
    const [first, second] = answer(['roll', '--trials', '200', '--seed', 'a'], [MULTI_MELTA, MULTI_MELTA]);
    expect(first).toMatchObject({ exact: false, trials: 200 });
    expect(second).toEqual(first);
    expect(answer(['roll', '--trials', '200', '--seed', 'b'], MULTI_MELTA)).not.toEqual(first);
  });

  test('no trials is wrong usage, and a hex shot is refused', () => {
    expect(run(['roll', '--trials', '0'], MULTI_MELTA).status).toBe(2);
    expect(run(['roll'], HEX_SHOT)).toMatchObject({ status: 1, stderr: expect.stringContaining('halfrange odds') });
  });
});
