import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { isMet, takeFigures, type Figure } from './measure';

type Files = Record<string, () => Promise<{ default: () => Promise<void> }>>;

/** `table.bench.ts` and `table.drag.bench.ts` are both of the group `table`. */
const groupOf = (path: string): string => basename(path).replace(/\..*/, '');
const rounded = (value: number): number => Number(value.toPrecision(4));

function describe(group: string, figure: Figure): string {
  const { name, value, unit, target, baseline } = figure;
  const verdict = `${isMet(figure) ? 'met' : 'MISSED'}: ${figure.higherIsBetter ? 'at least' : 'at most'} ${target}`;
  const compared = baseline === undefined ? '' : `; baseline ${rounded(baseline)}`;
  return `${group.padEnd(9)} ${name.padEnd(60)} ${`${rounded(value)} ${unit}`.padStart(12)}  (${verdict}${compared})`;
}

interface Outcome {
  figures: Figure[];
  failed: boolean;
}

async function runHere(path: string, load: Files[string]): Promise<Outcome> {
  console.error(`Running ${basename(path)}…`);
  try {
    await (await load()).default();
    return { figures: takeFigures(), failed: false };
  } catch (error) {
    console.error(`${basename(path)} failed:`, error);
    return { figures: takeFigures(), failed: true };
  }
}

/** In a process of its own, since the heap and compiled code that one file leaves would slow the next. */
function runApart(path: string): Outcome {
  const args = [...process.execArgv, process.argv[1], basename(path), '--json'];
  const { stdout, status } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  return { figures: JSON.parse(stdout || '[]'), failed: status !== 0 };
}

/**
 * Runs each file whose name holds the filter, for `[FILTER] [--json]`, and gives an exit status.
 * A file that throws fails the run. A missed target is only shown, because timings are noisy.
 */
export async function runFiles(files: Files, args: string[]): Promise<number> {
  const asJson = args.includes('--json');
  const filter = args.find((arg) => arg !== '--json') ?? '';
  const named = Object.entries(files).filter(([path]) => basename(path) === filter);
  const chosen = named.length > 0 ? named : Object.entries(files).filter(([path]) => basename(path).includes(filter));
  if (chosen.length === 0) {
    const groups = [...new Set(Object.keys(files).map(groupOf))];
    console.error(`Nothing matches "${filter}". The groups are: ${groups.join(', ') || 'none'}.`);
    return 2;
  }

  const rows = [];
  let status = 0;
  for (const [path, load] of chosen) {
    const { figures, failed } = chosen.length === 1 ? await runHere(path, load) : runApart(path);
    if (failed) status = 1;
    for (const figure of figures) {
      rows.push({ group: groupOf(path), ...figure, met: isMet(figure) });
      if (!asJson) console.log(describe(groupOf(path), figure));
    }
  }
  if (asJson) console.log(JSON.stringify(rows, null, 2));
  return status;
}
