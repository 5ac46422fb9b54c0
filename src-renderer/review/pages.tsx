import type { ReactElement } from 'react';
import { sum } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import type { GameEvent } from '#shared/tabletop/phases/events';
import { logOf } from '#shared/tabletop/phases/log';
import { SIDES } from '#shared/tabletop/phases/pieces';
import type { Decision } from '#shared/tabletop/review/finding';
import type { Luck } from '#shared/tabletop/review/luck';
import type { Review } from '#shared/tabletop/review/review';
import { ROLL_KINDS } from '#shared/tabletop/review/roll';
import { plural } from '#shared/text';
import { GameLog } from '../ui/GameLog';
import { FindingCard, type Browser } from './FindingCard';
import { Gauge } from './Gauge';
import { diceVerdict, ordinal, signedPoints } from './words';

const SWINGS_LISTED = 8;
const EVEN_LUCK = 0.5;

export function Waiting({ children }: { children: string }): ReactElement {
  return (
    <p className="section muted" role="status">
      {children}
    </p>
  );
}

function SidesHead(): ReactElement {
  return (
    <thead>
      <tr>
        <td />
        {SIDES.map((side) => (
          <th key={side} className={`sided side-${side}`}>
            {SIDE_NAMES[side]}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function SummaryPage({ review, browser }: { review: Partial<Review>; browser: Browser }): ReactElement {
  const { luck, decisions, turningPoints } = review;
  if (!luck) return <Waiting>Working out the odds of every roll…</Waiting>;
  const { headline, detail } = diceVerdict(luck.net);
  return (
    <>
      <section className="section stack" aria-label="Verdict">
        <div>
          <h2>{headline}</h2>
          <p className="muted">{detail}</p>
        </div>
        <table className="review-table figures">
          <SidesHead />
          <tbody>
            <tr>
              <th>Dice</th>
              {luck.sides.map((tally, side) => (
                <td key={side} className={`side-${side}`}>
                  <b>{signedPoints(tally.got - tally.expected)}</b> points
                  <Gauge from={EVEN_LUCK} to={tally.percentile} mark={EVEN_LUCK} />
                  <small className="muted">
                    {tally.rolls > 0 ? `${ordinal(tally.percentile)} percentile` : 'no rolls'}
                  </small>
                </td>
              ))}
            </tr>
            <tr>
              <th>Decisions</th>
              {SIDES.map((side) => {
                const own = decisions?.filter((decision) => decision.side === side);
                if (!own?.length) return <td key={side}>{own ? 'none found' : '…'}</td>;
                return (
                  <td key={side}>
                    <b>{signedPoints(-sum(own, ({ points }) => points))}</b> points
                    <small className="muted">{plural(own.length, 'clear miss', 'clear misses')}</small>
                  </td>
                );
              })}
            </tr>
          </tbody>
        </table>
      </section>
      <h3 className="review-heading">Turning points</h3>
      {!turningPoints && <Waiting>Weighing each move and target…</Waiting>}
      {turningPoints?.length === 0 && <p className="section muted">None yet. Play on, and come back.</p>}
      <ol aria-label="Turning points">
        {turningPoints?.map((finding, index) => (
          <FindingCard key={finding.before} browser={browser} finding={finding} number={index + 1} />
        ))}
      </ol>
    </>
  );
}

export function LuckPage({ luck, browser }: { luck: Luck | undefined; browser: Browser }): ReactElement {
  if (!luck) return <Waiting>Working out the odds of every roll…</Waiting>;
  if (luck.kinds.length === 0) return <p className="empty">No dice have been rolled yet.</p>;
  const swings = luck.swings.toSorted((a, b) => b.points - a.points).slice(0, SWINGS_LISTED);
  return (
    <>
      <section className="section stack">
        <small className="muted">Result v expectation. The 50th percentile is average.</small>
        <table className="review-table ruled figures" aria-label="Rolls">
          <SidesHead />
          <tbody>
            {luck.kinds.map(({ kind, sides }) => (
              <tr key={kind}>
                <th>{ROLL_KINDS[kind]}</th>
                {sides.map((tally, side) => (
                  <td key={side} className={`side-${side}`}>
                    {tally.rolls === 0 ? (
                      <span className="muted">–</span>
                    ) : (
                      <>
                        {tally.got}
                        <span className="muted"> v {tally.expected.toFixed(tally.expected < 100 ? 1 : 0)}</span>
                        <span className="row rank">
                          <Gauge from={EVEN_LUCK} to={tally.percentile} mark={EVEN_LUCK} />
                          <small>{ordinal(tally.percentile)}</small>
                        </span>
                      </>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {swings.length > 0 && <h3 className="review-heading">Biggest swings</h3>}
      <ol aria-label="Biggest swings">
        {swings.map((swing) => (
          <FindingCard key={swing.place} browser={browser} finding={swing} />
        ))}
      </ol>
    </>
  );
}

export function DecisionsPage(props: { decisions: Decision[] | undefined; browser: Browser }): ReactElement {
  const { decisions, browser } = props;
  if (!decisions) return <Waiting>Weighing each move and target…</Waiting>;
  return (
    <>
      <p className="section muted">
        {decisions.length === 0 && 'No move or target was clearly wrong. '}
        Each is judged by its odds at the time, never by its dice. It looks one turn ahead, and knows nothing of
        secondary missions.
      </p>
      <ol aria-label="Decisions">
        {decisions.map((decision) => (
          <FindingCard key={`${decision.place} ${decision.unitIds[0]}`} browser={browser} finding={decision} />
        ))}
      </ol>
    </>
  );
}

export function LogPage({ events, end }: { events: readonly GameEvent[]; end: number | undefined }): ReactElement {
  return <GameLog entries={logOf(events.slice(0, end))} whenEmpty="Nothing has happened by this moment." />;
}
