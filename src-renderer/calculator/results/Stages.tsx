import type { ReactElement } from 'react';
import { sum } from '#shared/lists';
import { groupPlace, groupsOf } from '#shared/tabletop/attack/explain';
import type { StageMeans } from '#shared/tabletop/attack/odds/result';
import type { AttackPlan } from '#shared/tabletop/attack/plan';
import { isMortalWounds } from '#shared/tabletop/attack/plan-group';
import { Badges } from '../../ui/Badges';
import { Funnel } from '../../ui/Funnel';
import { meanText } from '../../ui/shot-words';
import type { Report } from '../work/jobs';

/** Each unit's own share of the forecast's stages. */
export function stagesByUnit({ plans, odds }: Report['attack']): { plan: AttackPlan; stages: StageMeans[] }[] {
  return plans.map((plan, place) => {
    const start = sum(plans.slice(0, place), ({ groups }) => groups.length);
    return { plan, stages: odds.stages.slice(start, start + plan.groups.length) };
  });
}

function MortalWounds({ means }: { means: StageMeans }): ReactElement {
  return (
    <p className="muted figures">
      {meanText(means.wounds)} dealt after the other attacks, with no save: {meanText(means.woundsLost)} wounds lost
    </p>
  );
}

export function Stages({ attack }: { attack: Report['attack'] }): ReactElement {
  return (
    <div className="stages">
      {stagesByUnit(attack).flatMap(({ plan, stages }, unit) =>
        plan.volleys.map(({ name, abilities, inRange }, volley) => {
          const groups = groupsOf(plan, volley);
          const sources = groups.flatMap(({ group }) => group.trace.map(({ source }) => source));
          return (
            <section key={`${unit} ${volley}`} aria-label={name}>
              <header className="row wrap">
                <b>{inRange > 1 ? `${inRange} × ${name}` : name}</b>
                <Badges abilities={abilities} appliedSources={sources} />
                {attack.plans.length > 1 && <span className="muted">{plan.attackerName}</span>}
              </header>
              {groups.length === 0 && <p className="warn">Out of range, or it cannot see the target</p>}
              {groups.map(({ group, index }) => {
                const [means, place] = [stages[index], groupPlace(plan, group)];
                return (
                  <div key={index}>
                    {place && (
                      <p className={group.halfRange === 'inside' ? 'half' : 'muted'}>
                        {group.weapons} {place}
                      </p>
                    )}
                    {means &&
                      (isMortalWounds(group) ? (
                        <MortalWounds means={means} />
                      ) : (
                        <Funnel plan={plan} group={group} means={means} />
                      ))}
                  </div>
                );
              })}
            </section>
          );
        }),
      )}
    </div>
  );
}
