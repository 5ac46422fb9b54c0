import type { ReactElement } from 'react';
import { sum, times } from '#shared/lists';
import { percent } from '#shared/text';
import { atLeastText } from '../../ui/ChanceChart';

export function chanceOfAtLeast(chances: readonly number[], count: number): number {
  return Math.min(
    1,
    sum(chances.slice(count), (chance) => chance),
  );
}

const MOST_ROWS = 12;

/** All the counts where they fit. Otherwise even steps over the stretch in which the chance really falls. */
function countsShown(chances: readonly number[]): number[] {
  const all = times(chances.length - 1, (place) => place + 1);
  if (all.length <= MOST_ROWS) return all;
  const first = all.findLast((count) => chanceOfAtLeast(chances, count) > 0.995) ?? 1;
  const last = all.find((count) => chanceOfAtLeast(chances, count) < 0.005) ?? all.length;
  const step = Math.max(1, Math.ceil((last - first) / (MOST_ROWS - 2)));
  return all.filter(
    (count) => count === all.length || (count >= first && count <= last && (count - first) % step === 0),
  );
}

export function AtLeast({
  label,
  chances,
  exact,
}: {
  label: string;
  chances: readonly number[];
  exact: boolean;
}): ReactElement {
  const isOneOutcome = chances.filter((chance) => chance > 0).length === 1;
  // Trials cannot show that something is certain or impossible.
  const hedged = (text: string): string => (exact || !/^(0|100)%$/.test(text) ? text : `≈${text}`);
  return (
    <table className="figure-table at-least figures">
      <thead>
        <tr>
          <th>{label}</th>
          <th>Exactly</th>
          <th>At least</th>
        </tr>
      </thead>
      <tbody>
        {countsShown(chances).map((count) => (
          <tr key={count}>
            <th scope="row">{count}</th>
            <td className="muted">{hedged(percent(chances[count] ?? 0, isOneOutcome))}</td>
            <td className={count === chances.length - 1 ? 'meter gain' : 'meter'}>
              <span style={{ width: `${100 * chanceOfAtLeast(chances, count)}%` }} />
              {hedged(atLeastText(chances, count))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
