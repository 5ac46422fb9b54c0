import { useMemo, useState, type ReactElement } from 'react';
import { planLibraryUpdate, type ImportedLibrary } from '#shared/formats/community-library';
import { groupBy, sum } from '#shared/lists';
import type { Result } from '#shared/result';
import { awaitsDatasheets } from '#shared/tabletop/army/roster';
import { clipped, plural } from '#shared/text';
import { byName, newId, useLibrary } from '../app/library';
import { notify, type Notice } from '../app/notices';
import { Segmented } from '../ui/Choice';
import { ReviewFrame } from './parts';
import { announceImport } from './announce';
import { matchAgain, useImports } from './import-flow';
import { storeCommunityLibrary } from './store-import';

const MOST_OFFERED = 2;

/** The latest lists that were stored without their datasheets. One under review is matched as it is. */
function offersToMatch(): Notice['actions'] {
  if (useImports.getState().steps.length > 0) return [];
  const waiting = useLibrary.getState().library.rosters.filter(awaitsDatasheets).slice(-MOST_OFFERED);
  return waiting.map((roster) => ({ name: `Match “${clipped(roster.name, 24)}”`, run: () => void matchAgain(roster) }));
}

interface Shelf {
  id: string;
  count: number;
  about: string;
  /** For details that are a long list of names. */
  isFolded?: boolean;
  rows: { name: string; details: string[] }[];
}

const MOST_ROWS = 300;

function Rows({ shelf: { about, rows, isFolded }, search }: { shelf: Shelf; search: string }): ReactElement {
  const has = (text: string): boolean => text.toLowerCase().includes(search.trim().toLowerCase());
  const found = rows.filter(({ name, details }) => has(name) || details.some(has));
  return (
    <div className="review-body">
      <p className="muted">{about}</p>
      <ul className="review-rows">
        {found.slice(0, MOST_ROWS).map(({ name, details }, index) => (
          <li key={index}>
            {isFolded ? (
              <details open={search.trim() !== '' || rows.length === 1}>
                <summary>{name}</summary>
                <ul>
                  {details
                    .filter((detail) => has(name) || has(detail))
                    .map((detail, place) => (
                      <li key={place}>{detail}</li>
                    ))}
                </ul>
              </details>
            ) : (
              <>
                <span>{name}</span>
                {details.length > 0 && <span className="muted">{details.join('\n')}</span>}
              </>
            )}
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="empty">Nothing matches.</p>}
      {found.length > MOST_ROWS && <p className="muted">And {found.length - MOST_ROWS} more. Search to find one.</p>}
    </div>
  );
}

export function LibraryReview({ imported, onClose }: { imported: ImportedLibrary; onClose: () => void }): ReactElement {
  const [library] = useState(() => useLibrary.getState().library);
  const update = useMemo(() => planLibraryUpdate(imported, library, newId), [imported, library]);
  const [chosen, setChosen] = useState('');
  const [search, setSearch] = useState('');

  const known = new Set(library.datasheets.map(({ id }) => id));
  const added = update.put.datasheets.filter(({ id }) => !known.has(id));
  const differing = (id: string, about: string, items: typeof update.changed): Shelf => {
    return {
      id,
      about,
      count: items.length,
      rows: items.map(({ name, differences }) => ({ name, details: differences })),
    };
  };
  const shelves: Shelf[] = [
    differing('Changed', 'These take the new release’s figures, in your rosters too.', update.changed),
    {
      id: 'Added',
      about: 'New to your library.',
      count: added.length,
      isFolded: true,
      rows: groupBy(
        byName(added).toSorted((a, b) => a.faction.localeCompare(b.faction)),
        ({ faction }) => faction,
      ).map((sheets) => ({
        name: `${sheets[0].faction || 'No faction'} (${sheets.length})`,
        details: sheets.map(({ name }) => name),
      })),
    },
    differing('Kept', 'You edited these, so they stay as you have them.', update.keptEdits),
    {
      id: 'Skipped',
      about: 'These cannot be imported.',
      count: imported.skipped.length,
      rows: imported.skipped.map(({ name, reason }) => ({ name, details: [reason] })),
    },
    {
      id: 'Notes',
      about: 'What was guessed or left out. Any datasheet can be edited afterwards.',
      count: imported.warnings.length,
      rows: imported.warnings.map((name) => ({ name, details: [] })),
    },
  ].filter(({ count }) => count > 0);
  const shelf = shelves.find(({ id }) => id === chosen) ?? shelves[0];
  const isNews = sum(Object.values(update.put), (items) => items.length) > 0;
  const counts = { added: added.length, changed: update.changed.length, unchanged: update.unchanged };
  const { detachments } = update.put;
  const outcome = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${plural(count, 'datasheet')} ${what}`)
    .concat(detachments ? [`stratagems for ${plural(detachments.length, 'detachment')}`] : [])
    .join(', ');

  async function store(): Promise<Result<unknown>> {
    const stored = await storeCommunityLibrary(imported);
    if (!stored.ok) return stored;
    onClose();
    const text = `Imported ${imported.source}: ${outcome}`;
    if (isNews) announceImport(text, offersToMatch());
    else notify({ tone: 'info', text });
    return stored;
  }

  return (
    <ReviewFrame
      outlook={isNews ? outcome : 'Your library has all of this already.'}
      obstacle={null}
      onImport={store}
      onCancel={onClose}
    >
      <header className="stack">
        <h1>{imported.source}</h1>
        <p className="muted">
          {plural(imported.datasheets.length, 'datasheet')} · {plural(imported.weapons.length, 'weapon profile')}
        </p>
        {shelf && (
          <div className="row">
            <Segmented
              label="Show"
              value={shelf.id}
              options={shelves.map(({ id, count }) => ({ id, name: `${id} ${count}` }))}
              onChange={setChosen}
            />
            <span className="spacer" />
            <input
              aria-label="Search"
              placeholder="Search"
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
          </div>
        )}
      </header>
      {shelf ? <Rows shelf={shelf} search={search} /> : <p className="empty">Nothing differs from your library.</p>}
    </ReviewFrame>
  );
}
