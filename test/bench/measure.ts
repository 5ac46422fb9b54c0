import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../build/paths.js';

export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that is allowed, or with `higherIsBetter` the least. */
  target: number;
  higherIsBetter?: boolean;
  /** The same figure for whatever this is compared with. */
  baseline?: number;
}

const reported: Figure[] = [];

/** Hands a figure to the harness, which prints it against its target. */
export function report(figure: Figure): void {
  reported.push(figure);
}

/** The figures reported since the last call. */
export function takeFigures(): Figure[] {
  return reported.splice(0);
}

export function isMet({ value, target, higherIsBetter }: Figure): boolean {
  return higherIsBetter ? value >= target : value <= target;
}

/** The milliseconds that each run took. The warm-up runs come first and are not counted. */
export function timeRuns(work: (run: number) => unknown, { runs = 200, warmUp = 20 } = {}): number[] {
  const times = Array.from({ length: warmUp + runs }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  });
  return times.slice(warmUp);
}

export async function timeOnce(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** By nearest rank, so the answer is always a sample. `percent` is from 0 to 100. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.max(1, Math.ceil((percent * samples.length) / 100));
  const sample = samples.toSorted((a, b) => a - b)[rank - 1];
  if (sample === undefined) throw new Error(`There is no percentile ${percent} of ${samples.length} samples.`);
  return sample;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

/** For a benchmark that runs the built product, where most only import its source. */
export function buildProduct(): void {
  execFileSync(process.execPath, [join(root, 'build', 'build.js')], { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** The median milliseconds of each piece of work. They take turns, so a busy spell slows them all alike. */
export function compare(...works: (() => unknown)[]): number[] {
  const batches = works.map((work) => {
    let calls = 0;
    for (const start = performance.now(); performance.now() - start < 300; calls++) work();
    return { work, calls: Math.ceil(calls / 150), times: [] as number[] };
  });
  for (let round = 0; round < 31; round++) {
    for (const { work, calls, times } of batches) {
      const start = performance.now();
      for (let call = 0; call < calls; call++) work();
      times.push((performance.now() - start) / calls);
    }
  }
  return batches.map(({ times }) => median(times));
}
