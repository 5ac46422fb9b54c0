import type { ReactElement } from 'react';
import type { Item } from '#shared/api/library';
import type { HexLibrary } from '#shared/hex/library/library';
import type { HexSetup } from '#shared/hex/rules/assemble';
import type { Refusal } from '#shared/result';
import { SIDE_NAMES } from '#shared/session/sides';
import { byName } from '../app/library';
import { Labelled, Select } from '../ui/Choice';

interface SetupFieldsProps {
  library: HexLibrary;
  setup: HexSetup;
  /** Why these choices make no game. It is shown at the field that it names. */
  refusal: Refusal | null;
  onChange: (setup: HexSetup) => void;
}

/** The squads, map and settings of a game or of a lab run. */
export function SetupFields({ library, setup, refusal, onChange }: SetupFieldsProps): ReactElement {
  const [blue, pink] = setup.squadIds;
  const choice = (
    field: string,
    label: string,
    items: readonly Item[],
    value: string,
    change: (id: string) => Partial<HexSetup>,
  ): ReactElement => (
    <Labelled caption={label}>
      <Select
        label={label}
        value={value}
        options={byName(items)}
        onChange={(id) => onChange({ ...setup, ...change(id) })}
      />
      {refusal?.field === field && (
        <span className="field-problem" role="alert">
          {items.length === 0 ? 'There are none yet: make one under Edit' : refusal.message}
        </span>
      )}
    </Labelled>
  );
  return (
    <>
      {choice('squadIds[0]', `${SIDE_NAMES[0]} squad`, library.squads, blue, (id) => ({ squadIds: [id, pink] }))}
      {choice('squadIds[1]', `${SIDE_NAMES[1]} squad`, library.squads, pink, (id) => ({ squadIds: [blue, id] }))}
      {choice('mapId', 'Map', library.maps, setup.mapId, (mapId) => ({ mapId }))}
      {choice('settingsId', 'Balance settings', library.settings, setup.settingsId, (settingsId) => ({ settingsId }))}
    </>
  );
}
