import { AxisBottom, AxisLeft } from '@visx/axis';
import { GridRows } from '@visx/grid';
import { scaleLinear } from '@visx/scale';
import { Area, LinePath } from '@visx/shape';
import { useState, type PointerEvent, type ReactElement } from 'react';
import { within } from '#shared/geometry/tolerance';
import { clamp } from '#shared/lists';
import type { DistanceCurve, Stretch } from '#shared/tabletop/tactics/distance-curve';
import { clipped, inches } from '#shared/text';
import { meanText } from '../../ui/shot-words';
import { useWidth } from '../../ui/use-width';
import { destroyedText } from './WhatIfs';

const HEIGHT = 190;
const MARGIN = { top: 20, right: 12, bottom: 24, left: 42 };
const LETTER_WIDTH = 6;
const LINE_HEIGHT = 13;

interface StepLabel {
  stretch: Stretch;
  text: string;
  x: number;
  y: number;
}

/** A label stands right of its step, level with the top. The tallest steps choose first, and none overlaps. */
function stepLabels(
  stretches: readonly Stretch[],
  x: (at: number) => number,
  y: (mean: number) => number,
  right: number,
): StepLabel[] {
  const drop = (stretch: Stretch): number =>
    Math.abs(stretch.meanWoundsLost - (stretches[stretches.indexOf(stretch) + 1]?.meanWoundsLost ?? 0));
  const labels: StepLabel[] = [];
  for (const stretch of stretches.toSorted((a, b) => drop(b) - drop(a))) {
    const [cause = '', ...others] = stretch.causes;
    const left = x(stretch.to) + 5;
    const room = Math.min(40, Math.floor((right - left) / LETTER_WIDTH));
    const text = clipped(`${inches(stretch.to, 2)} ${cause}${others.length > 0 ? ` +${others.length}` : ''}`, room);
    const label = { stretch, text, x: left, y: y(stretch.meanWoundsLost) - 3 };
    const isClear = (other: StepLabel): boolean =>
      Math.abs(other.y - label.y) >= LINE_HEIGHT ||
      other.x > label.x + text.length * LETTER_WIDTH ||
      label.x > other.x + other.text.length * LETTER_WIDTH;
    if (drop(stretch) > 0 && labels.every(isClear)) labels.push(label);
  }
  return labels;
}

interface DistanceChartProps {
  curve: DistanceCurve;
  onMove: (distance: number) => void;
}

/** Mean wounds lost against distance. Pointing reads a distance off, and a click goes there. */
export function DistanceChart({ curve: { now, stretches }, onMove }: DistanceChartProps): ReactElement {
  const [width, watch] = useWidth();
  const [pointed, setPointed] = useState<number | null>(null);
  const reach = stretches.at(-1)?.to ?? 1;
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = scaleLinear({ domain: [0, Math.max(reach * 1.25, now)], range: [MARGIN.left, right] });
  const tallest = Math.max(0.1, ...stretches.map(({ meanWoundsLost }) => meanWoundsLost));
  const y = scaleLinear({ domain: [0, tallest], range: [bottom, MARGIN.top], nice: 4 });
  const corners = stretches.flatMap(({ from, to, meanWoundsLost }) =>
    [from, to].map((at) => ({ at, mean: meanWoundsLost })),
  );
  const points = [...corners, { at: reach, mean: 0 }].map(({ at, mean }): [number, number] => [x(at), y(mean)]);

  const shown = pointed ?? now;
  const stretch = stretches.find(({ to }) => within(shown, to));
  const distanceAt = ({ clientX, currentTarget }: Pick<PointerEvent, 'clientX' | 'currentTarget'>): number =>
    Math.round(2 * x.invert(clamp(clientX - currentTarget.getBoundingClientRect().left, MARGIN.left, right))) / 2;
  return (
    <figure ref={watch} className="distance-chart figures">
      <svg
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={stretches
          .map(({ to, meanWoundsLost }) => `Up to ${inches(to, 2)}: ${meanText(meanWoundsLost)}`)
          .join('. ')}
        onPointerMove={(event) => setPointed(distanceAt(event))}
        onPointerLeave={() => setPointed(null)}
        onClick={(event) => onMove(distanceAt(event))}
      >
        <GridRows scale={y} left={MARGIN.left} width={right - MARGIN.left} numTicks={4} />
        <Area className="under" data={points} x={([at]) => at} y0={bottom} y1={([, top]) => top} />
        <LinePath className="curve" data={points} x={([at]) => at} y={([, top]) => top} />
        {stretches.map(({ to, meanWoundsLost, endsHalfRange }) =>
          endsHalfRange ? (
            <line key={to} className="half-step" x1={x(to)} x2={x(to)} y1={y(meanWoundsLost)} y2={bottom} />
          ) : null,
        )}
        <AxisLeft scale={y} left={MARGIN.left} numTicks={4} hideAxisLine hideTicks />
        <AxisBottom scale={x} top={bottom} tickLength={4} tickFormat={(at) => inches(Number(at))} />
        {stepLabels(stretches, x, y, width).map((label) => (
          <text key={label.x} className={label.stretch.endsHalfRange ? 'step half' : 'step'} x={label.x} y={label.y}>
            {label.text}
          </text>
        ))}
        <circle
          className="now"
          cx={x(now)}
          cy={y(stretches.find(({ to }) => within(now, to))?.meanWoundsLost ?? 0)}
          r={5}
        />
        {pointed !== null && <line className="pointed" x1={x(pointed)} x2={x(pointed)} y1={MARGIN.top} y2={bottom} />}
      </svg>
      <figcaption className="muted">
        {pointed === null ? 'Now at' : 'Click to go to'} {inches(shown, 2)}:{' '}
        {stretch
          ? `${meanText(stretch.meanWoundsLost)} wounds lost, ${destroyedText(stretch)} to destroy`
          : 'no gun is in range'}
      </figcaption>
    </figure>
  );
}
