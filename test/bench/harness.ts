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

/**
 * Runs each file whose name holds the filter, for `[FILTER] [--json]`, and gives an exit status.
 * A file that throws fails the run. A missed target is only shown, because timings are noisy.
 */
export async function runFiles(files: Files, args: string[]): Promise<number> {
  const asJson = args.includes('--json');
  const filter = args.find((arg) => arg !== '--json') ?? '';
  const chosen = Object.entries(files).filter(([path]) => basename(path).includes(filter));
  if (chosen.length === 0) {
    const groups = [...new Set(Object.keys(files).map(groupOf))];
    console.error(`Nothing matches "${filter}". The groups are: ${groups.join(', ') || 'none'}.`);
    return 2;
  }

  const rows = [];
  let status = 0;
  for (const [path, load] of chosen) {
    console.error(`Running ${basename(path)}…`);
    try {
      await (await load()).default();
    } catch (error) {
      console.error(`${basename(path)} failed:`, error);
      status = 1;
    }
    for (const figure of takeFigures()) {
      rows.push({ group: groupOf(path), ...figure, met: isMet(figure) });
      if (!asJson) console.log(describe(groupOf(path), figure));
    }
  }
  if (asJson) console.log(JSON.stringify(rows, null, 2));
  return status;
}
