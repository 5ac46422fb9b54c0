import { useState, type ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Member } from '#shared/tabletop/phases/muster';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { Select } from '../../ui/Choice';
import { selectUnit, useTableUi } from '../table-ui';
import { unitRulings } from './battle-actions';
import { NumberForm } from './NumberForm';

function Wounds({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement | null {
  const [chosenId, setChosenId] = useState('');
  const leftOf = ({ id, stats }: Member): number =>
    board.game.slain[id] ? 0 : stats.wounds - (board.game.woundsLost[id] ?? 0);
  const { members } = unit;
  const member =
    members.find(({ id }) => id === chosenId) ?? members.find((each) => leftOf(each) < each.stats.wounds) ?? members[0];
  if (!member) return null;
  const options = members.map((each, place) => ({
    id: each.id,
    name: `${place + 1}. ${each.kind.name}: ${leftOf(each) === 0 ? 'slain' : `${leftOf(each)}/${each.stats.wounds}`}`,
  }));
  return (
    <NumberForm
      label="Wounds left"
      verb="Set"
      placeholder="W"
      control="wounds"
      commandFor={(left) => ({ type: 'set-wounds', modelId: member.id, left })}
    >
      <Select label="Model to change" value={member.id} options={options} onChange={setChosenId} />
    </NumberForm>
  );
}

/** Changes by hand, for rules that the engine does not apply. It acts on the unit that is selected on the table. */
export function Referee({ board }: { board: Board }): ReactElement {
  const { game } = board;
  const selectedId = useTableUi(({ unitId }) => unitId);
  const units = board.units.filter(({ models, slainCount }) => models.length + slainCount > 0);
  const unit = units.find(({ id }) => id === selectedId) ?? units.find(({ models }) => models.length > 0) ?? units[0];
  function choose(id: string): void {
    const chosen = unitById(board, id);
    if (chosen) selectUnit(chosen);
  }
  return (
    <>
      {unit ? (
        <>
          <Select
            label="Unit to rule on"
            value={unit.id}
            options={units.map(({ id, side, name }) => ({ id, name: `${SIDE_NAMES[side]}: ${name}` }))}
            onChange={choose}
          />
          <Wounds board={board} unit={unit} />
        </>
      ) : (
        <p className="muted">No unit is on the table yet.</p>
      )}
      {unit && unit.models.length > 0 && (
        <>
          <NumberForm
            label="Mortal wounds"
            verb="Deal"
            control="mortal-wounds"
            commandFor={(count) => ({ type: 'mortal-wounds', unitId: unit.id, count })}
          >
            <span className="spacer">Mortal wounds</span>
          </NumberForm>
          {game.mission && (
            <NumberForm
              label="Surge distance"
              verb="Move"
              control="surge"
              commandFor={(distance) => ({ type: 'surge', unitId: unit.id, distance })}
            >
              <span className="spacer">Surge, in inches</span>
            </NumberForm>
          )}
          <div className="row wrap">
            {unitRulings(board, unit).map(({ id, short, run }) => (
              <button key={id} className="button" onClick={run}>
                {short}
              </button>
            ))}
          </div>
        </>
      )}
      {game.mission &&
        SIDES.map((side) => (
          <NumberForm
            key={side}
            label={`${SIDE_NAMES[side]}’s command points`}
            verb="Set"
            placeholder={game.commandPoints[side]}
            control="points"
            commandFor={(points) => ({ type: 'set-points', side, points })}
          >
            <span className="spacer">{SIDE_NAMES[side]}’s command points</span>
          </NumberForm>
        ))}
      <small className="muted">Each change is logged. Giving a slain model wounds returns it.</small>
    </>
  );
}
