import { Check } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { mirror, unmatchedParts } from '#shared/tabletop/table/edits';
import { includesPart, partKey, partsOf, type Part } from '#shared/tabletop/table/parts';
import type { Table } from '#shared/tabletop/table/table';
import { plural } from '#shared/text';
import { Inspector } from './Inspector';
import { mirrorEverything } from './layout-actions';
import { partName, partPlace } from './part-words';
import { perform, select, setMode, useWorkbench } from './workbench';

function Fairness({ unmatched, selection }: { unmatched: Part[]; selection: readonly Part[] }): ReactElement {
  const chosen = selection.filter((part) => includesPart(unmatched, part));
  if (unmatched.length === 0)
    return (
      <p className="row fairness muted">
        <Check size={14} /> The same for both players
      </p>
    );
  return (
    <p className="row fairness">
      <span className="warn clip">{plural(unmatched.length, 'thing has', 'things have')} no twin</span>
      <span className="spacer" />
      <button className="button" onClick={() => (chosen.length > 0 ? perform(mirror(chosen)) : mirrorEverything())}>
        {chosen.length > 0 ? 'Mirror the selection' : 'Mirror all'}
      </button>
    </p>
  );
}

/** The selection's figures, above a list of all that is on the table. */
export function TerrainPage({ table, selection }: { table: Table; selection: readonly Part[] }): ReactElement {
  const [first, ...others] = selection;
  const unmatched = useMemo(() => unmatchedParts(table), [table]);
  const parts = partsOf(table);
  if (parts.length === 0)
    return (
      <div className="empty">
        <h2>A bare table</h2>
        <button className="button" onClick={() => useWorkbench.setState({ page: 'setup' })}>
          Pick a deployment map
        </button>
        <button className="button" onClick={() => useWorkbench.setState({ page: 'pieces' })}>
          Place pieces from the library
        </button>
        <button className="button" onClick={() => setMode('rectangle')}>
          Draw a footprint
        </button>
      </div>
    );
  return (
    <>
      {first && <Inspector table={table} selection={[first, ...others]} />}
      <ul className="part-list" aria-label="On the table">
        {parts.map((part) => (
          <li key={partKey(part)}>
            <button
              className="row"
              aria-pressed={includesPart(selection, part)}
              onClick={() => {
                setMode('select');
                select([part]);
              }}
            >
              <span className="clip">{partName(table, part)}</span>
              {includesPart(unmatched, part) && <small className="warn">no twin</small>}
              <span className="spacer" />
              <small className="muted figures">{partPlace(table, part)}</small>
            </button>
          </li>
        ))}
      </ul>
      <Fairness unmatched={unmatched} selection={selection} />
    </>
  );
}
