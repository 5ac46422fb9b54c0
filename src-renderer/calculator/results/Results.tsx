import type { ReactElement, Ref } from 'react';
import { sum } from '#shared/lists';
import type { Forecast } from '#shared/tabletop/attack/odds/result';
import type { AttackPlan, Reminder } from '#shared/tabletop/attack/plan';
import { inches, percent } from '#shared/text';
import { Outcome } from '../../ui/Outcome';
import { meanText } from '../../ui/shot-words';
import { hasGuns } from '../form/read-form';
import { readDistance } from '../form/read-text';
import { editForm } from '../form/store';
import type { Report } from '../work/jobs';
import type { Job } from '../work/use-job';
import { AtLeast } from './AtLeast';
import { Card } from './Card';
import { DistanceChart } from './DistanceChart';
import { Stages } from './Stages';
import { Advice, LethalChoices, WhatIfs } from './WhatIfs';

function moveGuns(by: number): void {
  editForm(({ attackers }) => {
    for (const attacker of attackers.filter(hasGuns)) {
      const distance = readDistance(attacker.distance);
      if (distance.ok) attacker.distance = inches(Math.max(0, distance.value + by), 2);
    }
  });
}

export function Waste({ odds: { meanWasted, meanWoundsLost, isDamageSampled } }: { odds: Forecast }): ReactElement {
  return (
    <small className="muted">
      {meanWasted > 0
        ? `${percent(meanWasted / (meanWasted + meanWoundsLost))} of the damage (${meanText(meanWasted)}) is wasted on models with fewer wounds left.`
        : 'No damage is wasted.'}
      {isDamageSampled && ' The waste, and each weapon’s share of the wounds, are sampled.'}
    </small>
  );
}

/** In place of a chart and a table of zeros. */
function NothingReaches({ isArmed, isFresh }: { isArmed: boolean; isFresh: boolean }): ReactElement {
  return (
    <Card title="Outcome" isFresh={isFresh} wide>
      {isArmed ? (
        <p>
          <b className="warn">No weapon reaches the target.</b> Shorten the distance. A target that cannot be seen needs
          Indirect Fire.
        </p>
      ) : (
        <p>
          <b className="warn">No weapon attacks.</b> Tick one, or add one.
        </p>
      )}
    </Card>
  );
}

export function NotApplied({ reminders }: { reminders: readonly Reminder[] }): ReactElement | null {
  if (reminders.length === 0) return null;
  return (
    <section className="result-card wide not-applied" aria-label="Not applied">
      <h3 className="warn">Not applied</h3>
      {reminders.map(({ name, text }, place) => (
        <details key={place}>
          <summary>{name}</summary>
          <p className="muted">{text || 'The roster gives no text for this rule.'}</p>
        </details>
      ))}
    </section>
  );
}

export function MatchupTitle({ plans }: { plans: readonly AttackPlan[] }): ReactElement {
  return (
    <h2 className="wide clip">
      <span className="sided side-0">{plans.map(({ attackerName }) => attackerName).join(', then ')}</span>{' '}
      <span className="muted">→</span> <span className="sided side-1">{plans[0]?.targetName}</span>
    </h2>
  );
}

interface ResultsProps {
  job: Job<'report'>;
  attack: Report['attack'];
  /** Those of the units themselves. */
  reminders: readonly Reminder[];
  ref: Ref<HTMLDivElement>;
}

export function Results({ job: { found, isFresh }, attack, reminders, ref }: ResultsProps): ReactElement {
  const { whatIfs, curve, advice } = found;
  const { plans, odds } = attack;
  const reaches = plans.some(({ groups }) => groups.length > 0);
  const isLone = sum(plans[0]?.defenders ?? [], ({ modelIds }) => modelIds.length) === 1;
  return (
    <div ref={ref} className="results">
      <MatchupTitle plans={plans} />
      {reaches ? (
        <>
          <Card title="Outcome" note={odds.exact ? 'exact' : 'sampled'} isFresh={isFresh('attack')}>
            <Outcome odds={odds} />
            <Waste odds={odds} />
          </Card>
          <Card title="Chance of at least" isFresh={isFresh('attack')}>
            <AtLeast
              label={isLone ? 'Wounds lost' : 'Models slain'}
              chances={isLone ? odds.woundsLost : odds.slain}
              exact={odds.exact}
            />
          </Card>
        </>
      ) : (
        <NothingReaches isArmed={plans.some(({ volleys }) => volleys.length > 0)} isFresh={isFresh('attack')} />
      )}
      {curve && (
        <Card
          title="Damage against distance"
          note="mean wounds lost, by the distance of the nearest gun"
          isFresh={isFresh('curve')}
          wide
        >
          <DistanceChart curve={curve} onMove={(distance) => isFresh('curve') && moveGuns(distance - curve.now)} />
        </Card>
      )}
      {reaches && (
        <Card title="Stage by stage" note="how many get through, on average" isFresh={isFresh('attack')}>
          <Stages attack={attack} />
        </Card>
      )}
      <div className="result-column">
        {reaches && whatIfs && (
          <Card title="What if" isFresh={isFresh('whatIfs')}>
            <WhatIfs {...whatIfs} />
          </Card>
        )}
        {advice?.some(({ lethal }) => lethal) && (
          <Card title="Lethal Hits" note="wounds lost to that weapon alone" isFresh={isFresh('advice')}>
            <LethalChoices advice={advice} />
          </Card>
        )}
        {advice && advice.length > 0 && (
          <Card title="Best re-roll" isFresh={isFresh('advice')}>
            <Advice advice={advice} />
          </Card>
        )}
      </div>
      <NotApplied reminders={[...plans.flatMap((plan) => plan.reminders), ...reminders]} />
    </div>
  );
}
