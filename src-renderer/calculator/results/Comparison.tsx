import type { ReactElement, Ref } from 'react';
import { groupBy } from '#shared/lists';
import type { Reminder } from '#shared/tabletop/attack/plan';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { BadgeEdition } from '../../ui/Badges';
import { Outcome } from '../../ui/Outcome';
import { meanText } from '../../ui/shot-words';
import type { Comparison as Findings } from '../work/jobs';
import { Card } from './Card';
import { MatchupTitle, NotApplied, Waste } from './Results';
import { Stages } from './Stages';

const ROUNDING = 1e-9;

function differenceText([before, after]: Findings['editions']): string {
  if (!before || !after) return '';
  const [was, now] = [before.odds.meanWoundsLost, after.odds.meanWoundsLost];
  if (Math.abs(now - was) < ROUNDING) return 'The target loses as many wounds in either edition, on average.';
  const share = was > 0 ? ` (${now > was ? '+' : '-'}${Math.round((100 * Math.abs(now - was)) / was)}%)` : '';
  return `In ${after.edition} edition the target loses ${meanText(Math.abs(now - was))} ${now > was ? 'more' : 'fewer'} wounds on average${share}.`;
}

interface ComparisonProps {
  editions: Findings['editions'];
  isFresh: boolean;
  /** Those of the units themselves. */
  reminders: readonly Reminder[];
  ref: Ref<HTMLDivElement>;
}

/** One matchup under each edition, side by side. */
export function Comparison({ editions, isFresh, reminders, ref }: ComparisonProps): ReactElement {
  const all = [...editions.flatMap(({ plans }) => plans.flatMap((plan) => plan.reminders)), ...reminders];
  return (
    <div ref={ref} className="results">
      <MatchupTitle plans={editions[0]?.plans ?? []} />
      <p className="wide figures" role="status">
        {differenceText(editions)}
      </p>
      {editions.map(({ edition, odds }) => (
        <Card key={edition} title={`${edition} edition`} note={odds.exact ? 'exact' : 'sampled'} isFresh={isFresh}>
          <Outcome odds={odds} />
          <Waste odds={odds} />
        </Card>
      ))}
      {editions.map((attack) => (
        <BadgeEdition key={attack.edition} value={EDITIONS[attack.edition]}>
          <Card title={`Stage by stage in ${attack.edition}`} isFresh={isFresh}>
            <Stages attack={attack} />
          </Card>
        </BadgeEdition>
      ))}
      <NotApplied reminders={groupBy(all, ({ name, text }) => name + text).map(([first]) => first)} />
    </div>
  );
}
