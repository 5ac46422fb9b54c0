import { ArrowDownToLine, ArrowUpFromLine, CircleDot, Gavel } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { isStationary, unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { isPinned, whyCannotMove } from '#shared/tabletop/phases/move-legality';
import { whyCannotShoot } from '#shared/tabletop/phases/shooting';
import { inches } from '#shared/text';
import { runAction, shortcutText } from '../app/actions';
import { ZoomButtons } from '../board/ZoomButtons';
import { IconButton } from '../ui/Button';
import { Check, Segmented } from '../ui/Choice';
import { HandlingMenu } from './handling/HandlingMenu';
import { OverlayButton } from './overlays/Legend';
import { PlannerButton } from './planner/Planner';
import { isFreeSetUp } from './relocation';
import { isOurs, useOurSides } from './seating';
import { nextFloor } from './table-actions';
import { send, tableLens } from './table-game';
import { dragModeOf, useTableUi } from './table-ui';
import { TurnPrompt } from './turn/TurnPrompt';
import { UnitButtons } from './turn/UnitButtons';
import { unitActions } from './turn/unit-actions';

const NO_LOG: [] = [];

const GRABS = [
  { id: 'unit', name: 'Unit' },
  { id: 'model', name: 'Model' },
] as const;

function hintFor(board: Board, unit: BoardUnit): string {
  const { phase } = board.game;
  if (!isOurs(unit.side) || unit.models.length === 0) return '';
  if (isFreeSetUp(board)) return 'Drag it into place';
  if (phase === 'shooting') return whyCannotShoot(board, unit)?.refusal.message ?? '';
  if (phase !== 'movement') return '';
  const refused = whyCannotMove(board, unit);
  if (refused) return refused.refusal.message;
  if (unit.status.movement === 'undecided') return isPinned(board, unit) ? 'Drag it to Fall Back' : '';
  const bonus = unit.status.advanceRoll > 0 ? `Advancing, +${inches(unit.status.advanceRoll)}. ` : '';
  return `${bonus}It can go on until another unit moves`;
}

function FloorButtons({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement {
  const leadsTo = (way: 1 | -1): boolean =>
    isOurs(unit.side) && nextFloor({ board, selected: unit.models }, way) !== undefined;
  const mayClimb = isFreeSetUp(board) || !whyCannotMove(board, unit);
  return (
    <>
      {mayClimb && leadsTo(1) && (
        <IconButton icon={ArrowUpFromLine} label="Up a floor" keys="PageUp" onClick={() => runAction('floor-up')} />
      )}
      {mayClimb && leadsTo(-1) && (
        <IconButton
          icon={ArrowDownToLine}
          label="Down a floor"
          keys="PageDown"
          onClick={() => runAction('floor-down')}
        />
      )}
    </>
  );
}

function UnitControls({ board, unit }: { board: Board; unit: BoardUnit }): ReactElement {
  const unitId = unit.id;
  const aimedId = useTableUi((ui) => ui.aimedId);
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
  return (
    <>
      <UnitButtons actions={unitActions(board, unit, aimedId)} />
      <span className="muted clip hint">{hintFor(board, unit).replace(`${unit.name} `, '')}</span>
    </>
  );
}

function Prompt({ board }: { board: Board }): ReactElement {
  useOurSides();
  const unit = unitById(
    board,
    useTableUi(({ unitId }) => unitId),
  );
  // A sandbox has no prompt below its table.
  if (board.game.mode === 'sandbox' && board.game.question) return <TurnPrompt board={board} log={NO_LOG} />;
  // A click places the marker, and there is no unit to click yet.
  if (!unit && board.game.question?.kind === 'marker') return <span />;
  if (!unit || (unit.models.length === 0 && !board.game.mission))
    return (
      <span className="muted clip">
        {board.game.mission ? 'Click a unit' : 'Drag a unit, or click one'} to see its ranges and odds
      </span>
    );
  return (
    <>
      <b className={`clip sided side-${unit.side}`}>{unit.name}</b>
      <UnitControls board={board} unit={unit} />
      <FloorButtons board={board} unit={unit} />
    </>
  );
}

const DRAG_MODES = [
  { id: 'flow', action: 'flow', name: 'Flow round obstacles', keys: 'Shift+f' },
  { id: 'referee', action: 'referee-drag', name: 'Referee: drag anywhere', keys: 'Shift+r' },
];

function DragModes({ mode }: { mode: ReturnType<typeof dragModeOf> }): ReactElement[] {
  return DRAG_MODES.map(({ id, action, name, keys }) => (
    <div key={id} className="row">
      <Check checked={mode === id} onChange={() => runAction(action)}>
        {name}
      </Check>
      <span className="spacer" />
      <kbd aria-hidden>{shortcutText(keys)}</kbd>
    </div>
  ));
}

export const TableToolbar = memo(function TableToolbar({ board }: { board: Board }): ReactElement {
  const grab = useTableUi((ui) => ui.grab);
  const dragMode = useTableUi((ui) => dragModeOf(ui, board));
  const showsRings = useTableUi((ui) => ui.showsRings);
  return (
    <>
      <span className="row prompt">
        <Prompt board={board} />
      </span>
      <span className="spacer" />
      {isFreeSetUp(board) && <span className="muted">Drag</span>}
      <Segmented
        label="What a drag takes"
        value={grab}
        options={GRABS}
        onChange={(id) => useTableUi.setState({ grab: id })}
      />
      {!isFreeSetUp(board) && dragMode === 'referee' && (
        <IconButton
          icon={Gavel}
          label="Stop dragging as referee"
          keys="Shift+r"
          aria-pressed
          onClick={() => runAction('referee-drag')}
        />
      )}
      <HandlingMenu board={board}>{!isFreeSetUp(board) && <DragModes mode={dragMode} />}</HandlingMenu>
      <OverlayButton />
      <IconButton
        icon={CircleDot}
        label="Range rings"
        keys="r"
        aria-pressed={showsRings}
        onClick={() => runAction('rings')}
      />
      <PlannerButton />
      <ZoomButtons lens={tableLens} />
    </>
  );
});
