import './outcome.css';
import type { ReactElement } from 'react';
import type { Forecast } from '#shared/tabletop/attack/odds/result';
import { percent } from '#shared/text';
import { ChanceChart } from './ChanceChart';
import { destroyText, headline, meanText } from './shot-words';

interface OutcomeProps {
  odds: Forecast;
  /** Another shot to set beside it, as in "17% if you stay". */
  comparison?: { odds: Forecast; when: string } | undefined;
}

/** What a shot comes to. Against a lone model the chart counts wounds, since it has only two counts of slain. */
export function Outcome({ odds, comparison }: OutcomeProps): ReactElement {
  const { figure, meaning } = headline(odds, comparison?.odds);
  const isLone = odds.slain.length <= 2;
  const chances = isLone ? odds.woundsLost : odds.slain;
  const facts = [
    ['Mean slain', meanText(odds.meanSlain)],
    ['Destroyed', destroyText(odds)],
    ['Wounds lost', meanText(odds.meanWoundsLost)],
    ['Wasted', meanText(odds.meanWasted)],
  ];
  return (
    <div className="outcome">
      <p className="row headline">
        <strong className="figures">{figure}</strong>
        <span className="spacer">{meaning}</span>
        {comparison && (
          <span className="muted">
            {headline(comparison.odds, odds).figure} {comparison.when}
          </span>
        )}
      </p>
      <ChanceChart label={isLone ? 'wounds lost' : 'models slain'} chances={chances} killFrom={chances.length - 1} />
      <dl className="facts figures">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd aria-label={name}>{value}</dd>
          </div>
        ))}
      </dl>
      {!odds.exact && <p className="warn">Too many cases to count: sampled, to within {percent(odds.margin)}.</p>}
    </div>
  );
}
