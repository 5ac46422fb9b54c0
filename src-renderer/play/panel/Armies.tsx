import { FileUp } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { EMBER_VANGUARD, MUSTERED_ARMIES, RUSTBORN_HOST } from '#shared/starter/armies';
import type { Board } from '#shared/tabletop/phases/board';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { byName } from '../../app/library';
import { askForArmy, openImport } from '../../import/import-flow';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Choice';
import { Plans } from '../overlays/Plans';
import { isFreeSetUp } from '../relocation';
import { rosterChoices } from '../roster-choices';
import { isOurs, useOurSides } from '../seating';
import { setUp } from '../table-commands';
import { send } from '../table-game';
import { remindersOn } from '../turn/prospects';
import { Folded } from './Rules';
import { TableOptions } from './TableOptions';
import { UnitRow } from './UnitRow';

const STARTER_IDS = new Set([EMBER_VANGUARD, RUSTBORN_HOST, ...MUSTERED_ARMIES].map(({ id }) => id));

function Army({ board, side }: { board: Board; side: Side }): ReactElement {
  const { game, catalogue } = board;
  const roster = board.rosters[side];
  const units = board.units.filter((unit) => unit.side === side);
  const waiting =
    isFreeSetUp(board) && isOurs(side)
      ? units.filter(({ models, slainCount }) => models.length + slainCount === 0)
      : [];
  return (
    <section className={`army side-${side}`} aria-label={`${SIDE_NAMES[side]} units`}>
      <header className="row">
        <span className="swatch" />
        {game.mode === 'sandbox' ? (
          <>
            <Select
              label={`${SIDE_NAMES[side]} army`}
              value={roster?.id ?? ''}
              options={rosterChoices(byName(catalogue.rosters))}
              onChange={(rosterId) => send({ type: 'choose-army', side, rosterId })}
            />
            <IconButton
              icon={FileUp}
              label={`Import a roster for ${SIDE_NAMES[side]}`}
              onClick={() => askForArmy(({ id }) => send({ type: 'choose-army', side, rosterId: id }))}
            />
          </>
        ) : (
          <h2 className="clip">{roster?.name}</h2>
        )}
      </header>
      {units.length === 0 && (
        <p className="army-hint muted">
          {roster ? 'This roster has no units.' : 'Its roster was deleted. Choose another, or import one.'}
        </p>
      )}
      {waiting.length > 0 && (
        <p className="row army-hint">
          <small className="muted spacer">Drag units onto the table, or</small>
          <button className="button" onClick={() => setUp(waiting)}>
            Set up all
          </button>
        </p>
      )}
      <ul>
        {units.map((unit) => (
          <UnitRow key={unit.id} board={board} unit={unit} />
        ))}
      </ul>
      <Plans board={board} side={side} />
    </section>
  );
}

/** Both armies as a list: the way to reach every unit without a pointer. */
export const Armies = memo(function Armies({ board }: { board: Board }): ReactElement {
  useOurSides();
  const reminders = remindersOn(board);
  return (
    <>
      {reminders.length > 0 && (
        <section className="section rules" aria-label="Reminders">
          <h3 className="warn">To apply by hand in this phase</h3>
          <Folded rules={reminders} />
        </section>
      )}
      {board.game.mode === 'sandbox' && board.catalogue.rosters.every(({ id }) => STARTER_IDS.has(id)) && (
        <p className="section row">
          <span className="muted spacer">Have a list of your own?</span>
          <button className="button" onClick={openImport}>
            <FileUp size={15} /> Paste or import it
          </button>
        </p>
      )}
      {SIDES.map((side) => (
        <Army key={side} board={board} side={side} />
      ))}
      <TableOptions board={board} />
    </>
  );
});
