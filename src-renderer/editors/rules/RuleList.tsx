import './rules.css';
import type { ReactElement } from 'react';
import type { StandingRule } from '#shared/tabletop/army/rule-standing';

export function Standing({ isApplied }: { isApplied: boolean }): ReactElement {
  return <span className={isApplied ? 'standing applied' : 'standing'}>{isApplied ? 'Applied' : 'Reminder'}</span>;
}

/** Rules to read, those that the engine applies first. */
export function RuleList({ rules }: { rules: readonly StandingRule[] }): ReactElement {
  return (
    <ul className="rule-list">
      {rules
        .toSorted((a, b) => Number(b.isApplied) - Number(a.isApplied))
        .map(({ name, text, isApplied }, place) => (
          <li key={place}>
            <Standing isApplied={isApplied} />
            <p className="rule-text">
              <b>{name}</b> <span className="muted">{text}</span>
            </p>
          </li>
        ))}
    </ul>
  );
}
