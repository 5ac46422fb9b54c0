import { CircleDot } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { isStationary, unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { whyCannotChoose, whyCannotMove } from '#shared/tabletop/phases/movement';
import { whyCannotShoot } from '#shared/tabletop/phases/shooting';
import { inches } from '#shared/text';
import { runAction } from '../app/actions';
import { ZoomButtons } from '../board/Viewport';
import { ActionButton, IconButton } from '../ui/Button';
import { Check, Segmented } from '../ui/Choice';
import { movementActions } from './table-actions';
import { send, tableLens } from './table-game';
import { useTableUi } from './table-ui';

const GRABS = [
  { id: 'unit', name: 'Unit' },
  { id: 'model', name: 'Model' },
] as const;

function hintFor(board: Board, unit: BoardUnit): string {
  const { phase } = board.game;
  if (phase === 'setup') return 'Drag it into place';
  if (phase === 'movement') {
    const bonus = unit.status.advanceRoll > 0 ? `Advancing, +${inches(unit.status.advanceRoll)}. ` : '';
    return whyCannotMove(board, unit)?.refusal.message ?? `${bonus}It can go on until another unit moves`;
  }
  return whyCannotShoot(board, unit)?.refusal.message ?? 'Click an enemy to aim, and again to fire';
}

function UnitControls({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement {
  const unitId = unit.id;
  if (board.game.mode === 'sandbox') {
    return (
      <>
        <Check
          checked={isStationary(board, unit)}
          onChange={(is) => send({ type: 'mark', unitId, as: is ? 'stayed' : 'moved' })}
        >
          Remained stationary
        </Check>
        <Check
          checked={unit.status.movement === 'advanced'}
          onChange={(is) => send({ type: 'mark', unitId, as: is ? 'advanced' : 'moved' })}
        >
          Advanced
        </Check>
      </>
    );
  }
  if (whyCannotChoose(board, unit))
    return <span className="muted clip">{hintFor(board, unit).replace(`${unit.name} `, '')}</span>;
  return (
    <>
      {movementActions(board, unit).map((action) => (
        <ActionButton key={action.id} action={action} />
      ))}
    </>
  );
}

function Prompt({ board }: { board: Board }): ReactElement {
  const unit = unitById(
    board,
    useTableUi(({ unitId }) => unitId),
  );
  const { attack } = board.game;
  if (attack) {
    return (
      <>
        <b className="warn clip">Click the model of {attack.plan.targetName} that takes the next wound</b>
        <button className="button" onClick={() => send({ type: 'allocate', modelId: null })}>
          Choose for me
        </button>
      </>
    );
  }
  if (!unit || unit.models.length === 0)
    return <span className="muted clip">Drag a unit, or click one to see its ranges and odds</span>;
  return (
    <>
      <b className={`clip sided side-${unit.side}`}>{unit.name}</b>
      <UnitControls board={board} unit={unit} />
    </>
  );
}

export const TableToolbar = memo(function TableToolbar({ board }: { board: Board }): ReactElement {
  const grab = useTableUi((ui) => ui.grab);
  const showsRings = useTableUi((ui) => ui.showsRings);
  return (
    <>
      <span className="row prompt">
        <Prompt board={board} />
      </span>
      <span className="spacer" />
      <span className="muted">Drag</span>
      <Segmented
        label="What a drag takes"
        value={grab}
        options={GRABS}
        onChange={(id) => useTableUi.setState({ grab: id })}
      />
      <IconButton
        icon={CircleDot}
        label="Range rings"
        keys="r"
        aria-pressed={showsRings}
        onClick={() => runAction('rings')}
      />
      <ZoomButtons lens={tableLens} />
    </>
  );
});
