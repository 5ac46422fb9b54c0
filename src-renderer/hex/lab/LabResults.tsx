import type { ReactElement } from 'react';
import { difference, type Rate } from '#shared/dice/interval';
import type { LabReport } from '#shared/hex/balance/lab';
import { plural, signed } from '#shared/text';
import { detailText, points, RateBar } from '../../ui/Lab';
import { WeaponIcon } from '../board/Icons';
import type { Trial } from './lab-runs';

function shadeOf({ rate, low, high }: Rate): string {
  const strength = Math.round(90 * Math.abs(rate - 0.5) * (low > 0.5 || high < 0.5 ? 1 : 0.4));
  return `color-mix(in srgb, var(${rate > 0.5 ? '--accent' : '--problem'}) ${strength}%, var(--raised))`;
}

function Duels({ plan, report }: Trial): ReactElement {
  const iconOf = (place: number): ReactElement => <WeaponIcon weapon={plan.weapons[place] ?? null} />;
  return (
    <div className="duel-scroll">
      <table className="duels figures" aria-label="Weapon against weapon">
        <thead>
          <tr>
            <th className="muted">% won against</th>
            {report.weapons.map(({ id, name }, place) => (
              <th key={id} scope="col" title={name} aria-label={name}>
                {iconOf(place)}
                <small className="clip">{name}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.weapons.map(({ id, name, against }, place) => (
            <tr key={id}>
              <th scope="row">
                <span className="row">
                  {iconOf(place)} <span className="clip">{name}</span>
                </span>
              </th>
              {against.map((rate, column) =>
                rate && rate.trials > 0 ? (
                  <td key={column} title={detailText(rate)} style={{ background: shadeOf(rate) }}>
                    {points(rate.rate)}
                  </td>
                ) : (
                  <td key={column} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function TrialColumn({ plan, report }: Trial): ReactElement {
  const games = report.draws.trials;
  const duels = report.played - games;
  return (
    <section className="stack lab-trial" aria-label={`Results with ${plan.content.settings.name}`}>
      <h1 className="clip">{plan.content.settings.name}</h1>
      {games > 0 && (
        <div className="stack">
          <h2>
            Squads{' '}
            <small className="muted">
              {plural(games, 'game')}, {report.meanRounds.toFixed(1)} rounds on average
            </small>
          </h2>
          <ul className="figures" aria-label="Games won">
            {report.squads.map(({ name, wins }, side) => (
              <RateBar key={side} name={name} rate={wins} tone={`side-${side}`} />
            ))}
            <RateBar name="Draws" rate={report.draws} />
            <RateBar name="First to move" rate={report.firstTurnWins} />
          </ul>
        </div>
      )}
      {duels > 0 && (
        <div className="stack">
          <h2>
            Weapons{' '}
            <small className="muted">
              {plural(duels, 'duel')} at armor {plan.duelArmor}
            </small>
          </h2>
          <ul className="figures" aria-label="Duels won">
            {report.weapons.map(
              ({ id, name, overall }) => overall.trials > 0 && <RateBar key={id} name={name} rate={overall} />,
            )}
          </ul>
          <Duels plan={plan} report={report} />
        </div>
      )}
    </section>
  );
}

function ratesOf({ squads, weapons }: LabReport): { name: string; rate: Rate }[] {
  return [
    ...squads.map(({ name, wins }) => ({ name, rate: wins })),
    ...weapons.map(({ name, overall }) => ({ name, rate: overall })),
  ];
}

/** Names only the changes whose interval leaves out 0. */
function changesText(first: Trial, second: Trial): string {
  const before = ratesOf(first.report);
  const changes = ratesOf(second.report).flatMap(({ name, rate }, place) => {
    const earlier = before[place]?.rate;
    const change = earlier && earlier.trials > 0 && rate.trials > 0 ? difference(earlier, rate) : null;
    return change && (change.low > 0 || change.high < 0) ? [`${name} ${signed(Math.round(100 * change.rate))}`] : [];
  });
  const settings = second.plan.content.settings.name;
  return changes.length === 0
    ? `With ${settings}, no win rate changes by more than chance could explain.`
    : `With ${settings}, these win rates change beyond their 95% interval, in points: ${changes.join(', ')}.`;
}

export function LabResults({ trials }: { trials: readonly Trial[] }): ReactElement {
  const [first, second] = trials;
  if (!first)
    return (
      <div className="empty">
        <h2>Let the computer play both sides</h2>
        <p>Choose squads, a map and settings, then run. Win rates appear here as the games are played.</p>
      </div>
    );
  return (
    <div className="stack lab-results">
      <p className="muted">
        {first.plan.content.map.name}, played by {first.plan.player}. Each whisker is a 95% confidence interval, and the
        line marks 50%.
      </p>
      {second && <p aria-label="Comparison">{changesText(first, second)}</p>}
      <div className="lab-trials">
        {trials.map((trial, place) => (
          <TrialColumn key={place} {...trial} />
        ))}
      </div>
    </div>
  );
}
