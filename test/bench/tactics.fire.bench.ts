import { fireGridOf } from '#shared/tabletop/tactics/fire-plan/grid';
import { suggestFire } from '#shared/tabletop/tactics/fire-plan/suggest';
import { fireLines } from '../support/fire-line';
import { aTable } from '../support/table';
import { median, report, timeRuns } from './measure';

export default async function (): Promise<void> {
  // A board of its own for each run, so that none finds sight already worked out.
  const boards = Array.from({ length: 7 }, () => aTable(fireLines()).board());
  const times = timeRuns((run) => suggestFire(fireGridOf(boards[run], 0)), { runs: 5, warmUp: 2 });
  report({
    name: "A whole army's fire plan, 20 units a side, 300 models",
    value: median(times),
    unit: 'ms',
    target: 500,
  });
}
