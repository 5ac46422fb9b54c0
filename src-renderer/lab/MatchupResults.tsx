import type { ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { LabPlan } from '#shared/tabletop/opponent/lab';
import type { LabReport } from '#shared/tabletop/opponent/lab-report';
import { MISSIONS } from '#shared/tabletop/phases/missions';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { plural } from '#shared/text';
import { UnitReturns } from '../review/UnitReturns';
import { RateBar } from '../ui/Lab';

const CAVEAT = 'This measures the computer’s play, not a person’s. It uses only the rules that are automated.';

function findingOf({ wins }: LabReport, names: readonly string[]): string {
  const favourite = SIDES.find((side) => wins[side].low > 0.5);
  return favourite === undefined
    ? 'Neither army wins more than half by more than chance could explain.'
    : `${names[favourite]} wins more than half, by more than chance could explain.`;
}

interface MatchupResultsProps {
  plan: LabPlan | null;
  report: LabReport;
  isRunning: boolean;
}

export function MatchupResults({ plan, report, isRunning }: MatchupResultsProps): ReactElement {
  if (!plan || report.played === 0)
    return (
      <div className="empty">
        <h2>{isRunning ? 'Playing the first game…' : 'Let the computer play both armies'}</h2>
        <p>Choose two rosters and run. The win rate and each unit’s return appear here as the games are played.</p>
        <p>{CAVEAT}</p>
      </div>
    );
  const { catalogue, rosterIds, mission, edition, level } = plan;
  const nameOf = (side: Side): string => {
    const name = catalogue.rosters.find(({ id }) => id === rosterIds[side])?.name ?? '';
    return rosterIds[0] === rosterIds[1] ? `${SIDE_NAMES[side]}: ${name}` : name;
  };
  const facts = [catalogue.tables[0]?.name, MISSIONS[mission].name, `${edition} edition`, `played by ${level}`];
  return (
    <div className="stack lab-results">
      <p className="caveat">{CAVEAT}</p>
      <section className="stack lab-trial" aria-label="Win rate">
        <h2>
          Win rate <small className="muted">{[plural(report.played, 'game'), ...facts].join(' · ')}</small>
        </h2>
        <ul className="figures" aria-label="Games won">
          {SIDES.map((side) => (
            <RateBar key={side} name={nameOf(side)} rate={report.wins[side]} tone={`side-${side}`} />
          ))}
          <RateBar name="Draws" rate={report.draws} />
          {report.firstTurnWins.trials > 0 && <RateBar name="Whoever went first" rate={report.firstTurnWins} />}
        </ul>
        <p>
          {findingOf(report, SIDES.map(nameOf))} The mean score is{' '}
          {report.meanPoints.map((points) => points.toFixed(1)).join(' to ')}.
        </p>
        <small className="muted">
          Each whisker is a 95% confidence interval, and the line marks 50%. The armies swap first turn and zones.
        </small>
        {report.safeMoves > 0 && (
          <p className="warn">The computer fell back on a safe move {plural(report.safeMoves, 'time')}.</p>
        )}
      </section>
      <section className="stack lab-trial" aria-label="Unit returns">
        <h2>
          Each unit’s return <small className="muted">points destroyed in a game, with a tick at the points paid</small>
        </h2>
        <div className="army-returns">
          {SIDES.map((side) => (
            <UnitReturns key={side} units={report.units} side={side} heading={nameOf(side)} />
          ))}
        </div>
        <small className="muted">
          A wound counts as its share of its unit’s points. Holding objectives earns none.
        </small>
      </section>
    </div>
  );
}
