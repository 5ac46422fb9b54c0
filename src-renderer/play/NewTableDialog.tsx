import { useMemo, useState, type ReactElement } from 'react';
import type { Board } from '#shared/tabletop/phases/board';
import { sideOf, SIDES, type Side } from '#shared/tabletop/phases/game';
import { openingOf, type Setup } from '#shared/tabletop/start';
import { clipped, plural } from '#shared/text';
import { byName, useLibrary } from '../app/library';
import { NewGameDialog } from '../app/NewGameDialog';
import { Check, Labelled, Segmented, Select } from '../ui/Choice';
import { COVER_CHOICES } from './panel/TableOptions';
import { rosterChoices } from './roster-choices';
import { tableGames } from './table-game';
import { SIDE_NAMES } from '../ui/sides';

const MODES = [
  { id: 'game', name: 'Game' },
  { id: 'sandbox', name: 'Sandbox' },
] as const;

const MODE_HELP = {
  game: 'Take turns to move and shoot. It keeps its own copies of both armies and the table.',
  sandbox: 'Place anything anywhere and try shots. Edits to weapons and rosters show at once.',
};

export function NewTableDialog({ from, onClose }: { from: Board | null; onClose: () => void }): ReactElement {
  const library = useLibrary((state) => state.library);
  const rosters = byName(library.rosters);
  const tables = byName(library.tables);
  const rosterFor = (side: Side): string =>
    (rosters.find(({ id }) => id === from?.game.rosterIds[side]) ?? rosters[side] ?? rosters[0])?.id ?? '';
  const [setup, setSetup] = useState<Omit<Setup, 'poses'>>({
    mode: 'game',
    tableId: (tables.find(({ id }) => id === from?.game.tableId) ?? tables[0])?.id ?? '',
    rosterIds: [rosterFor(0), rosterFor(1)],
    cover: from?.game.cover ?? 'save',
    firstSide: 0,
  });
  const [keepsPlaces, setKeepsPlaces] = useState(from?.game.phase === 'setup');
  const change = (part: Partial<Setup>): void => setSetup({ ...setup, ...part });

  const { rosterIds } = setup;
  const places = useMemo(
    () =>
      Object.entries(from?.game.poses ?? {}).filter(
        ([id]) => from?.game.rosterIds[sideOf(id)] === rosterIds[sideOf(id)],
      ),
    [from, rosterIds],
  );
  const poses = useMemo(() => Object.fromEntries(keepsPlaces ? places : []), [keepsPlaces, places]);
  const { leftOff } = useMemo(() => openingOf({ ...setup, poses }, library), [setup, poses, library]);
  const defaultName = rosterIds
    .map((rosterId) => clipped(rosters.find(({ id }) => id === rosterId)?.name ?? '', 60))
    .join(' v ');

  const lacking =
    rosters.length === 0 ? 'Import a roster first.' : tables.length === 0 ? 'The library has no table.' : null;
  const footer = (
    <>
      {places.length > 0 && (
        <div className="wide">
          <Check checked={keepsPlaces} onChange={setKeepsPlaces}>
            Start with the models where they stand now
          </Check>
        </div>
      )}
      {leftOff.length > 0 && (
        <div className="wide" role="status">
          <p className="warn">{plural(leftOff.length, 'unit')} will start off the table, to be set up again:</p>
          <ul className="left-off">
            {leftOff.map(({ unitId, name: unitName, reason }) => (
              <li key={unitId}>
                <span className={`sided side-${sideOf(unitId)}`}>{unitName}</span>
                {reason.startsWith(`${unitName} `) ? reason.slice(unitName.length) : `: ${reason}`}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
  return (
    <NewGameDialog
      defaultName={defaultName}
      canStart={lacking === null}
      lacking={lacking}
      onStart={(name, seed) => tableGames.create(name, seed, { ...setup, poses })}
      onClose={onClose}
      footer={footer}
    >
      <div className="row wide">
        <h1>New</h1>
        <Segmented label="Mode" value={setup.mode} options={MODES} onChange={(mode) => change({ mode })} />
      </div>
      <p className="muted wide">{MODE_HELP[setup.mode]}</p>
      {SIDES.map((side) => (
        <Labelled key={side} caption={`${SIDE_NAMES[side]} army`}>
          <Select
            label={`${SIDE_NAMES[side]} army`}
            value={rosterIds[side]}
            options={rosterChoices(rosters)}
            onChange={(id) => change({ rosterIds: side === 0 ? [id, rosterIds[1]] : [rosterIds[0], id] })}
          />
        </Labelled>
      ))}
      <Labelled caption="Table">
        <Select label="Table" value={setup.tableId} options={tables} onChange={(tableId) => change({ tableId })} />
      </Labelled>
      <Labelled caption="Cover">
        <Select label="Cover" value={setup.cover} options={COVER_CHOICES} onChange={(cover) => change({ cover })} />
      </Labelled>
      {setup.mode === 'game' && (
        <Labelled caption="First turn">
          <Select
            label="First turn"
            value={`${setup.firstSide}`}
            options={SIDES.map((side) => ({ id: `${side}`, name: SIDE_NAMES[side] }))}
            onChange={(id) => change({ firstSide: sideOf(id) })}
          />
        </Labelled>
      )}
    </NewGameDialog>
  );
}
