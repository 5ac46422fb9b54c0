import type { ReactElement } from 'react';
import { awaitsDatasheets, type Roster } from '#shared/tabletop/army/roster';
import { matchAgain } from './import-flow';

/** For a list that was stored before its datasheets were there. */
export function MatchAgain({ roster, className }: { roster: Roster; className?: string }): ReactElement | null {
  if (!awaitsDatasheets(roster)) return null;
  return (
    <div className={className}>
      <button className="button warn" onClick={() => matchAgain(roster)}>
        Find or type the list’s datasheets
      </button>
    </div>
  );
}
