import { useId, useMemo, type ReactElement } from 'react';
import { unique } from '#shared/lists';
import { useLibrary } from '../../app/library';
import { TextField } from './Fields';
import type { Part } from './part';

export function FactionField({ part }: { part: Part<string> }): ReactElement {
  const listId = useId();
  // Read once, so that what is being typed is not offered back.
  const factions = useMemo(() => {
    const { datasheets } = useLibrary.getState().library;
    return unique(datasheets.map(({ faction }) => faction))
      .filter(Boolean)
      .slice(0, 200)
      .toSorted();
  }, []);
  return (
    <>
      <TextField label="Faction" part={part} list={listId} />
      <datalist id={listId}>
        {factions.map((faction) => (
          <option key={faction} value={faction} />
        ))}
      </datalist>
    </>
  );
}
