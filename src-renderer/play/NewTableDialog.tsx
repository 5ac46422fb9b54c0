import './setup/setup.css';
import { useMemo, useState, type ReactElement } from 'react';
import type { Board } from '#shared/tabletop/phases/board';
import { forSide, sideOf, SIDES } from '#shared/tabletop/phases/pieces';
import { EDITION_IDS, type EditionId } from '#shared/tabletop/rules/edition';
import { openBoard } from '#shared/tabletop/ruleset';
import { openingOf } from '#shared/tabletop/start';
import { plural } from '#shared/text';
import { useLibrary } from '../app/library';
import { NewGameDialog } from '../app/NewGameDialog';
import { useLanUi } from '../lan/lan-state';
import { Check, Segmented } from '../ui/Choice';
import { PlayerField } from './computer/PlayerField';
import { ArmyField } from './setup/ArmyField';
import { editionOfArmies, inEdition, setupFrom, usualChoices, type Choices, type TableKind } from './setup/choices';
import { RulesFields } from './setup/RulesFields';
import { armiesFrom, defaultNameOf, startTable, usualArmies } from './setup/start-table';
import { TableField } from './setup/TableField';

const KINDS = [
  { id: 'game', name: 'Game' },
  { id: 'drill', name: 'Drill' },
  { id: 'sandbox', name: 'Sandbox' },
] as const;

const EDITION_CHOICES = EDITION_IDS.map((id) => ({ id, name: id }));

const KIND_HELP = {
  game: 'A whole battle, from deployment to the final score.',
  drill: 'Set up freely, then take turns to move and shoot.',
  sandbox: 'Place anything anywhere and try shots. Edits show at once.',
};

export function NewTableDialog({ from, onClose }: { from: Board | null; onClose: () => void }): ReactElement {
  const library = useLibrary((state) => state.library);
  const { rosters, tables } = library;
  const [choices, setChoices] = useState(() => usualChoices(from?.game, usualArmies(library, from?.game)));
  const change = (part: Partial<Choices>): void => setChoices({ ...choices, ...part });
  const { kind, rosterIds, computers } = choices;
  // The edition follows the rosters until the player picks one.
  const [isEditionPicked, setIsEditionPicked] = useState(false);
  const changeArmies = (ids: Choices['rosterIds']): void =>
    change({ rosterIds: ids, ...(!isEditionPicked && inEdition(editionOfArmies(ids), choices.mission)) });
  const pickEdition = (id: EditionId): void => {
    setIsEditionPicked(true);
    change(inEdition(id, choices.mission));
  };
  // Stand-ins are for a whole game. A drill or a sandbox goes on from the open table, unless the player chose otherwise.
  const armiesFor = (id: TableKind): Partial<Choices> =>
    (id === 'game' ? usualArmies : armiesFrom)(library, from?.game);
  const pickKind = (id: TableKind): void => {
    const usual = armiesFor(kind);
    const isUsual = usual.tableId === choices.tableId && `${usual.rosterIds}` === `${rosterIds}`;
    change({ kind: id, ...(isUsual && armiesFor(id)) });
  };
  const isHosted = useLanUi(({ hostsNext }) => hostsNext !== null);
  const [wantsPlaces, setWantsPlaces] = useState<boolean | null>(null);
  const keepsPlaces = wantsPlaces ?? (kind !== 'game' && from?.game.phase === 'setup');

  const places = useMemo(
    () =>
      Object.entries(from?.game.poses ?? {}).filter(
        ([id]) => from?.game.rosterIds[sideOf(id)] === rosterIds[sideOf(id)],
      ),
    [from, rosterIds],
  );
  const setup = useMemo(
    () => setupFrom(choices, Object.fromEntries(keepsPlaces ? places : [])),
    [choices, keepsPlaces, places],
  );
  const { state, leftOff } = useMemo(() => openingOf(setup, library), [setup, library]);
  const { table, edition } = useMemo(() => openBoard(state, library), [state, library]);

  const lacking =
    rosters.length === 0 ? 'Import a roster first.' : tables.length === 0 ? 'The library has no table.' : null;
  const footer = (
    <>
      {places.length > 0 && (
        <div className="wide">
          <Check checked={keepsPlaces} onChange={setWantsPlaces}>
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
  const quickStart = {
    name: 'Quick game',
    hint: 'Deploy both armies for me, and go to the first turn',
    run: (name: string, seed: string) => startTable(name, seed, setup, 'quick-start'),
  };
  return (
    <NewGameDialog
      className="new-table"
      defaultName={defaultNameOf(library, choices)}
      canStart={lacking === null}
      lacking={lacking}
      onStart={(name, seed) => startTable(name, seed, setup)}
      otherStart={kind === 'game' ? quickStart : undefined}
      onClose={onClose}
      footer={footer}
    >
      <div className="row wide">
        <h1>New</h1>
        <Segmented
          label="Mode"
          value={kind}
          options={isHosted ? KINDS.filter(({ id }) => id !== 'sandbox') : KINDS}
          onChange={pickKind}
        />
        <span className="muted spacer">{KIND_HELP[kind]}</span>
        <Segmented label="Edition" value={edition.id} options={EDITION_CHOICES} onChange={pickEdition} />
      </div>
      {SIDES.map((side) => (
        <ArmyField
          key={side}
          side={side}
          rosterId={rosterIds[side]}
          edition={edition.id}
          onChange={(id) => changeArmies(forSide(rosterIds, side, id))}
        >
          {kind === 'game' && !isHosted && (
            <PlayerField
              side={side}
              level={computers[side]}
              onChange={(level) => change({ computers: forSide(computers, side, level) })}
            />
          )}
        </ArmyField>
      ))}
      <TableField tableId={choices.tableId} shown={table} onChange={(tableId) => change({ tableId })} />
      <RulesFields choices={choices} onChange={change} isDeployed={Object.keys(state.poses).length > 0} />
    </NewGameDialog>
  );
}
