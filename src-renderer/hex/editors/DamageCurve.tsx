import { AxisBottom, AxisLeft } from '@visx/axis';
import { GridRows } from '@visx/grid';
import { scaleLinear } from '@visx/scale';
import { Area, LinePath } from '@visx/shape';
import type { ReactElement } from 'react';
import { isInRange, optimalRange } from '#shared/hex/damage/formula';
import { damageCurve, type CurvePoint } from '#shared/hex/damage/spread';
import type { Settings } from '#shared/hex/library/settings';
import type { Weapon } from '#shared/hex/library/weapon';

const [WIDTH, HEIGHT] = [520, 280];
const MARGIN = { left: 40, right: 16, top: 20, bottom: 40 };
const MOST_WITH_FIGURES = 18;

interface DamageCurveProps {
  weapon: Weapon;
  /** Drawn faintly behind it. */
  rival?: Weapon | undefined;
  settings: Settings;
  against: { armor: number; cover: number };
}

/** A hit's damage at each distance, with the band that variance spreads it over. */
export function DamageCurve({ weapon, rival, settings, against }: DamageCurveProps): ReactElement {
  const curveOf = (one: Weapon): CurvePoint[] =>
    damageCurve(one, settings, against).filter(({ distance }) => isInRange(one, distance));
  const points = curveOf(weapon);
  const rivalPoints = rival ? curveOf(rival) : [];
  const all = [...points, ...rivalPoints];
  const farthest = Math.max(4, ...all.map(({ distance }) => distance + 1));
  const x = scaleLinear({ domain: [-0.5, farthest], range: [MARGIN.left, WIDTH - MARGIN.right] });
  const highest = Math.max(5, ...all.flatMap(({ most, damage }) => [most, damage]));
  const y = scaleLinear({ domain: [0, highest], range: [HEIGHT - MARGIN.bottom, MARGIN.top], nice: true });
  const line = { x: ({ distance }: CurvePoint) => x(distance), y: ({ damage }: CurvePoint) => y(damage) };
  return (
    <svg
      className="hex-curve figures"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="group"
      aria-label="Damage against distance"
    >
      <GridRows scale={y} left={MARGIN.left} width={WIDTH - MARGIN.left - MARGIN.right} numTicks={5} />
      <AxisLeft scale={y} left={MARGIN.left} numTicks={5} hideAxisLine hideTicks />
      <AxisBottom
        scale={x}
        top={HEIGHT - MARGIN.bottom}
        tickValues={x.ticks(14).filter(Number.isInteger)}
        tickFormat={String}
        label="distance in hexes"
      />
      <LinePath className="rival" data={rivalPoints} {...line} />
      {rivalPoints.map((point) => (
        <circle key={point.distance} className="rival" cx={line.x(point)} cy={line.y(point)} r={2} />
      ))}
      <Area className="band" data={points} x={line.x} y0={({ least }) => y(least)} y1={({ most }) => y(most)} />
      <LinePath className="curve" data={points} {...line} />
      {points.map((point) => {
        const { distance, damage, least, most } = point;
        const isOptimal = distance === optimalRange(weapon);
        return (
          <g key={distance} role="img" aria-label={`${damage} at ${distance}`}>
            <title>{`${damage} at ${distance} (${least} to ${most})`}</title>
            <circle cx={line.x(point)} cy={line.y(point)} r={isOptimal ? 5 : farthest > 40 ? 1.5 : 3} />
            {(isOptimal || farthest <= MOST_WITH_FIGURES) && (
              <text className="value" x={line.x(point)} y={line.y(point) - 10}>
                {damage}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
