import './chance-chart.css';
import { memo, useState, type ReactElement } from 'react';
import { sum } from '#shared/lists';
import { percent } from '#shared/text';

interface ChanceChartProps {
  /** What is counted, as in "models slain". */
  label: string;
  /** The chance of exactly 0, 1, 2… */
  chances: readonly number[];
  /** What each bar stands for, in rising order, where that is not 0, 1, 2… */
  counts?: readonly number[];
  /** Counts from here up are marked as a kill. */
  killFrom: number;
}

/** The chance of a count or more, never rounded to a certainty that it is not. */
export function atLeastText(chances: readonly number[], count: number): string {
  return percent(
    sum(chances.slice(count), (chance) => chance),
    chances.slice(0, count).every((chance) => chance === 0),
  );
}

const MOST_NUMBERED = 14;
const MOST_WITH_FIGURES = 8;

function Chart({ label, chances, counts, killFrom }: ChanceChartProps): ReactElement {
  const [pointed, setPointed] = useState<number | null>(null);
  const tallest = Math.max(...chances);
  const likeliest = chances.indexOf(tallest);
  const isOneOutcome = chances.filter((chance) => chance > 0).length === 1;
  const mostNumbered = (counts?.at(-1) ?? 0) < 100 ? MOST_NUMBERED : MOST_NUMBERED / 2;
  const every = [1, 2, 5, 10, 20, 50].find((step) => chances.length / step <= mostNumbered) ?? 100;
  const shown = (place: number): number => counts?.[place] ?? place;
  const textOf = (count: number): string => percent(chances[count] ?? 0, isOneOutcome);
  return (
    <figure className="chance-chart figures" aria-label={`Chance of each number of ${label}`}>
      <div className="bars" onPointerLeave={() => setPointed(null)}>
        {chances.map((chance, count) => (
          <div
            key={count}
            className="bar-slot"
            role="img"
            aria-label={`${shown(count)}: ${textOf(count)}`}
            onPointerEnter={() => setPointed(count)}
          >
            {chance > 0 &&
              (chances.length <= MOST_WITH_FIGURES ||
                count === likeliest ||
                (count === killFrom && killFrom - likeliest > chances.length / 6)) && (
                <span className="bar-figure">{textOf(count)}</span>
              )}
            <span
              className={shown(count) >= killFrom ? 'bar-fill kill' : 'bar-fill'}
              style={{ height: chance > 0 ? `max(1px, ${(chance / tallest).toFixed(3)} * var(--tallest))` : 0 }}
            />
            <span className="bar-count">{count % every === 0 ? shown(count) : ''}</span>
          </div>
        ))}
      </div>
      <figcaption>
        {pointed === null || pointed >= chances.length
          ? label
          : `${textOf(pointed)} for exactly ${shown(pointed)} · ${atLeastText(chances, pointed)} for at least ${shown(pointed)}`}
      </figcaption>
    </figure>
  );
}

/** A whole distribution as bars. Pointing at one gives its exact chance and that of at least as many. */
export const ChanceChart = memo(Chart, (a, b) => JSON.stringify(a) === JSON.stringify(b));
