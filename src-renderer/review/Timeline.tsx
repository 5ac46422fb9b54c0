import { scaleLinear } from '@visx/scale';
import { Area, LinePath } from '@visx/shape';
import { useMemo, type PointerEvent, type ReactElement } from 'react';
import { clamp, groupBy } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import { roundOf, sideToPlay, type Game } from '#shared/tabletop/phases/game';
import { SIDES } from '#shared/tabletop/phases/pieces';
import type { TurningPoint } from '#shared/tabletop/review/review';
import type { Frame } from '#shared/tabletop/review/timeline';
import { useWidth } from '../ui/use-width';

const HEAD = 22;
const LANE = 42;
const PAD = 5;
const MARGIN = 10;
/** An even game should look even, so the dice's lane always spans this many points each way. */
const LEAST_LUCK = 100;
const ROOM_FOR_A_NAME = 46;

type Point = [number, number];

/** A value holds until the next frame. */
function stepped(values: readonly number[], x: (place: number) => number, y: (value: number) => number): Point[] {
  return values.flatMap((value, place): Point[] => [
    [x(place), y(values[place - 1] ?? value)],
    [x(place), y(value)],
  ]);
}

interface TimelineProps {
  frames: readonly Frame[];
  /** At each frame, the points that the dice have given the first side. */
  luck: readonly number[];
  game: Game;
  turningPoints: readonly TurningPoint[];
  place: number;
  valueText: string;
  onScrub: (place: number) => void;
}

export function Timeline({
  frames,
  luck,
  game,
  turningPoints,
  place,
  valueText,
  onScrub,
}: TimelineProps): ReactElement {
  const [width, watch] = useWidth();
  const last = frames.length - 1;
  const x = useMemo(
    () => scaleLinear({ domain: [0, Math.max(1, last)], range: [MARGIN, width - MARGIN] }),
    [last, width],
  );
  const hasScore = game.mission !== null;
  const height = HEAD + (hasScore ? 3 : 2) * LANE;

  const chart = useMemo(() => {
    const pairs = hasScore ? (['score', 'strength'] as const) : (['strength'] as const);
    const rangeOf = (lane: number): Point => [HEAD + (lane + 1) * LANE - PAD, HEAD + lane * LANE + PAD];
    const widest = Math.max(LEAST_LUCK, ...luck.map(Math.abs));
    const luckY = scaleLinear({ domain: [-widest, widest], range: rangeOf(pairs.length) });
    const turns = groupBy([...frames.entries()], ([, { turn }]) => turn).map(([[from, { turn }]]) => ({ from, turn }));
    return (
      <>
        {turns.map(({ from, turn }, index) => {
          const [left, right] = [x(from), x(turns[index + 1]?.from ?? last)];
          const room = x(turns[index + (turn > 0 ? 2 : 1)]?.from ?? last) - left;
          const name = turn === 0 ? 'Set-up' : `Round ${roundOf(turn)}`;
          return (
            <g key={turn} className={turn > 0 ? `side-${sideToPlay({ ...game, turn })}` : ''}>
              <rect className="turn" x={left} y={HEAD} width={right - left} height={height - HEAD} />
              {(turn === 0 || turn % 2 === 1) && game.mode === 'game' && (
                <text x={left + 2} y={HEAD - 6}>
                  {room >= ROOM_FOR_A_NAME ? name : turn > 0 && roundOf(turn)}
                </text>
              )}
            </g>
          );
        })}
        {pairs.flatMap((key, lane) => {
          const most = Math.max(1, ...frames.flatMap((frame) => frame[key]));
          const y = scaleLinear({ domain: [0, most], range: rangeOf(lane) });
          return SIDES.map((side) => (
            <LinePath
              key={`${key}${side}`}
              className={`series side-${side}`}
              data={stepped(
                frames.map((frame) => frame[key][side]),
                x,
                y,
              )}
              x={([at]) => at}
              y={([, top]) => top}
            />
          ));
        })}
        {pairs.map((key, lane) => (
          <line key={key} x1={x(0)} x2={x(last)} y1={HEAD + (lane + 1) * LANE} y2={HEAD + (lane + 1) * LANE} />
        ))}
        {SIDES.map((side) => (
          <Area
            key={side}
            className={`favour side-${side}`}
            data={stepped(luck, x, (points) => luckY(side === 0 ? Math.max(0, points) : Math.min(0, points)))}
            x={([at]) => at}
            y0={luckY(0)}
            y1={([, top]) => top}
          />
        ))}
        {turningPoints.map(({ before, favours }, index) => (
          <g
            key={before}
            className={`pin side-${favours}`}
            transform={`translate(${x(frames.findLastIndex(({ moment }) => moment <= before))} ${HEAD + 10})`}
          >
            <circle r={8} />
            <text y={4}>{index + 1}</text>
          </g>
        ))}
      </>
    );
  }, [frames, luck, game, turningPoints, x, last, hasScore, height]);

  function scrub({ clientX, currentTarget }: PointerEvent): void {
    onScrub(clamp(Math.round(x.invert(clientX - currentTarget.getBoundingClientRect().left)), 0, last));
  }
  const pair = (name: string, [first, second]: Point = [0, 0]): ReactElement => (
    <div>
      <dt>{name}</dt>
      <dd>
        <span className="sided side-0">{Math.round(first)}</span> –{' '}
        <span className="sided side-1">{Math.round(second)}</span>
      </dd>
    </div>
  );
  const favour = Math.round(luck[place] ?? 0);
  const favoured = favour > 0 ? 0 : 1;
  return (
    <div className="timeline figures">
      <dl style={{ paddingTop: HEAD, gridAutoRows: LANE }}>
        {hasScore && pair('Score', frames[place]?.score)}
        {pair('Army left', frames[place]?.strength)}
        <div>
          <dt>Dice so far</dt>
          <dd className={favour === 0 ? '' : `sided side-${favoured}`}>
            {favour === 0 ? 'even' : `${SIDE_NAMES[favoured]} +${Math.abs(favour)}`}
          </dd>
        </div>
      </dl>
      <div
        ref={watch}
        className="track"
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={place}
        aria-valuetext={valueText}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          scrub(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
      >
        <svg width={width} height={height} aria-hidden>
          <line className="now" x1={x(place)} x2={x(place)} y1={HEAD - 2} y2={height} />
          {chart}
        </svg>
      </div>
    </div>
  );
}
