import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { isMet, takeFigures, type Figure } from './measure';

type Files = Record<string, () => Promise<{ default: () => Promise<void> }>>;

/** `table.bench.ts` and `table.drag.bench.ts` are both of the group `table`. */
const groupOf = (path: string): string => basename(path).replace(/\..*/, '');
const rounded = (value: number): number => Number(value.toPrecision(4));

type Row = Figure & { group: string; met: boolean };

function tableOf(rows: Row[]): string {
  const lines = [
    ['Group', 'Figure', 'Result', 'Target', 'Baseline', ''],
    ...rows.map(({ group, name, value, unit, target, higherIsBetter, baseline, met }) => [
      group,
      name,
      `${rounded(value)} ${unit}`,
      `${higherIsBetter ? 'at least' : 'at most'} ${rounded(target)}`,
      baseline === undefined ? '' : `${rounded(baseline)}`,
      met ? 'met' : 'MISSED',
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const padded = lines.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  return [...padded, `${rows.filter(({ met }) => met).length} of ${rows.length} targets met`].join('\n');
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
 * Runs the group that the filter names, or else each file whose name holds it, for `[FILTER] [--json]`, and gives an exit status.
 * A file that throws fails the run. A missed target is only shown, because timings are noisy.
 */
export async function runFiles(files: Files, args: string[]): Promise<number> {
  const asJson = args.includes('--json');
  const filter = args.find((arg) => arg !== '--json') ?? '';
  const named = Object.entries(files).filter(([path]) => [basename(path), groupOf(path)].includes(filter));
  const chosen = named.length > 0 ? named : Object.entries(files).filter(([path]) => basename(path).includes(filter));
  if (chosen.length === 0) {
    const groups = [...new Set(Object.keys(files).map(groupOf))];
    console.error(`Nothing matches "${filter}". The groups are: ${groups.join(', ') || 'none'}.`);
    return 2;
  }

  const rows: Row[] = [];
  let status = 0;
  for (const [path, load] of chosen) {
    const { figures, failed } = chosen.length === 1 ? await runHere(path, load) : runApart(path);
    if (failed) status = 1;
    rows.push(...figures.map((figure) => ({ group: groupOf(path), ...figure, met: isMet(figure) })));
  }
  console.log(asJson ? JSON.stringify(rows, null, 2) : tableOf(rows));
  return status;
}
