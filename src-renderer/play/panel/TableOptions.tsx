import type { ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Board } from '#shared/tabletop/phases/board';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { byName } from '../../app/library';
import { Check, Labelled, Select } from '../../ui/Choice';
import { isOurs } from '../seating';
import { send } from '../table-game';

export const COVER_CHOICES = [
  { id: 'save', name: '+1 save (printed)' },
  { id: 'hit', name: '-1 hit (house rule)' },
] as const;

export function TableOptions({ board }: { board: Board }): ReactElement {
  const { game, catalogue, units } = board;
  const { hasCoverOption } = board.edition.attack;
  const hurtIds = units
    .filter(({ models, slainCount }) => slainCount > 0 || models.some(({ woundsLost }) => woundsLost > 0))
    .map(({ id }) => id);
  return (
    <section className="section stack" aria-label="Options">
      {game.mode === 'sandbox' ? (
        <div className="stack">
          <Labelled caption="Table">
            <Select
              label="Table"
              value={game.tableId}
              options={byName(catalogue.tables)}
              onChange={(tableId) => send({ type: 'choose-table', tableId })}
            />
          </Labelled>
          {hasCoverOption ? (
            <Labelled caption="Cover">
              <Select
                label="Cover"
                value={game.cover}
                options={COVER_CHOICES}
                onChange={(cover) => send({ type: 'set-cover', cover })}
              />
            </Labelled>
          ) : (
            <p className="muted">{board.edition.id} edition</p>
          )}
          {board.table.id !== game.tableId && (
            <p className="muted wide">Its table was deleted, so a bare one stands in.</p>
          )}
        </div>
      ) : (
        <p className="muted">
          {board.table.name} ·{' '}
          {hasCoverOption
            ? `cover is ${COVER_CHOICES.find(({ id }) => id === game.cover)?.name}`
            : `${board.edition.id} edition`}
        </p>
      )}
      {/* A game with a mission has this among its standing answers. */}
      {!game.mission &&
        SIDES.filter(isOurs).map((side) => (
          <Check
            key={side}
            checked={game.choosesCasualties[side]}
            onChange={(byHand) => send({ type: 'choose-casualties', side, byHand })}
          >
            {SIDE_NAMES[side]} picks who takes each wound
          </Check>
        ))}
      {game.mode === 'sandbox' && hurtIds.length > 0 && (
        <button className="button" onClick={() => send({ type: 'restore', unitIds: hurtIds })}>
          Restore all casualties
        </button>
      )}
    </section>
  );
}
