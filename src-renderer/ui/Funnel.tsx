import './funnel.css';
import { memo, type ReactElement } from 'react';
import { explainGroup, STAGES, type Stage } from '#shared/tabletop/attack/explain';
import type { StageMeans } from '#shared/tabletop/attack/odds/result';
import type { AttackGroup, AttackPlan } from '#shared/tabletop/attack/plan';
import { meanText } from './shot-words';

const ROWS: Record<Stage, { name: string; survivors: keyof StageMeans; meaning: string }> = {
  attacks: { name: 'Attacks', survivors: 'attacks', meaning: 'attacks' },
  hit: { name: 'Hit', survivors: 'hits', meaning: 'hits' },
  wound: { name: 'Wound', survivors: 'wounds', meaning: 'wounding attacks' },
  save: { name: 'Save', survivors: 'unsaved', meaning: 'unsaved attacks' },
  damage: { name: 'Damage', survivors: 'woundsLost', meaning: 'wounds lost' },
};

/** In letters. Longer reasons go under their row, where there is twice the room. */
const MOST_BESIDE = 52;

function listed(reasons: readonly string[]): string {
  return reasons.join(
    reasons.some((reason) => reason.includes(': ')) && reasons.join(', ').length > MOST_BESIDE ? '\n' : ', ',
  );
}

interface RowProps {
  stage: Stage;
  needs: string;
  reasons: string;
  mean: string;
  /** The length of its bar. */
  percent: number;
}

/** Given plain values, so that a drag redraws only the rows that change. */
const Row = memo(function Row({ stage, needs, reasons, mean, percent }: RowProps): ReactElement {
  const { name, meaning } = ROWS[stage];
  return (
    <div className={`funnel-row ${stage}`} role="row" aria-label={name}>
      <span role="rowheader">{name}</span>
      <b role="cell">{needs}</b>
      <span role="cell" className={reasons.length > MOST_BESIDE ? 'reasons long' : 'reasons'}>
        {reasons}
      </span>
      <span
        role="cell"
        className="survivors"
        title={`Expected ${meaning}`}
        style={{ backgroundSize: `${percent}% 100%` }}
      >
        {mean}
      </span>
    </div>
  );
});

interface FunnelProps {
  plan: AttackPlan;
  group: AttackGroup;
  means: StageMeans;
}

/** One group's attacks stage by stage: the roll needed, why, and how many are expected to come through. */
export function Funnel({ plan, group, means }: FunnelProps): ReactElement {
  const story = explainGroup(plan, group);
  const most = Math.max(means.attacks, means.hits, means.woundsLost, 1e-9);
  return (
    <div className="funnel figures" role="table">
      {STAGES.map((stage) => {
        const { needs, reasons } = story[stage];
        const mean = means[ROWS[stage].survivors];
        const percent = Math.round((100 * mean) / most);
        return (
          <Row
            key={stage}
            stage={stage}
            needs={needs}
            reasons={listed(reasons)}
            mean={meanText(mean)}
            percent={percent}
          />
        );
      })}
    </div>
  );
}
