import { memo, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import { unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { Drawing } from '../board/Drawing';
import { Labels } from '../board/Labels';
import { Viewport } from '../board/Viewport';
import { TableHands } from '../lan/TableHands';
import { useColours } from '../ui/theme';
import { useGlidingId, useShown } from './computer/computer-ui';
import { ComputerMarks } from './computer/ComputerMarks';
import { reasonLabels } from './computer/marks';
import { handlingLabels, paintHandling, useMarks, type Marks } from './handling/marks';
import { OverlayMarks, OverlayShades } from './overlays/OverlayDrawings';
import { OverlayWords, useCaptions } from './overlays/OverlayWords';
import type { Question } from './overlays/surveyor';
import { useOverlay } from './overlays/use-overlay';
import { paintHalo, paintOver, paintUnder } from './paint/aids';
import { paintBattle } from './paint/battle';
import { paintGround } from './paint/ground';
import { paintUnit } from './paint/tokens';
import { PlanLines } from './planner/PlanLines';
import type { Scene } from './scene';
import { proposalOn } from './steering';
import { tableLens } from './table-game';
import { onTablePointer, onTableWheel } from './table-input';
import { labelsOf, piecesOf, type LastShot } from './table-labels';
import { usePointer } from './table-ui';
import { hasActed } from './turn/marks';

const { useLens } = tableLens;

const GroundDrawing = memo(function GroundDrawing({ table, ground }: Pick<Board, 'table' | 'ground'>): ReactElement {
  return <Drawing paint={paintGround(table, ground, useColours())} />;
});

const UnitDrawing = memo(function UnitDrawing({ unit, isDone }: { unit: BoardUnit; isDone: boolean }): ReactElement {
  return <Drawing paint={paintUnit(unit, useColours(), isDone)} />;
});

const HaloDrawing = memo(function HaloDrawing({ unit }: { unit: BoardUnit }): ReactElement {
  return <Drawing paint={paintHalo(unit, useColours())} />;
});

interface TableBoardProps {
  scene: Scene;
  lastShot: LastShot | null;
}

function TableLabels({
  scene,
  lastShot,
  marks,
  question,
}: TableBoardProps & { marks: Marks; question: Question | null }): ReactElement {
  const pointer = usePointer();
  const pixel = useLens(({ camera }) => 1 / camera.scale);
  const labels = [
    ...reasonLabels(useShown(scene.stored.game)),
    ...handlingLabels(scene, marks),
    ...labelsOf(scene, lastShot, pointer, pixel),
    ...useCaptions(question),
  ];
  return <Labels lens={tableLens} labels={labels} pieces={piecesOf(scene.board)} />;
}

/** The armies that stand still have a layer to themselves, and their halos lie on the ground, so a drag seldom redraws either. */
export function TableBoard({ scene, lastShot }: TableBoardProps): ReactElement {
  const { board, held, ui } = scene;
  const colours = useColours();
  const question = useOverlay(scene);
  const marks = useMarks(scene);
  const isOverModel = usePointer(({ modelId }) => modelId !== null);
  const glidingId = useGlidingId(scene.stored.game);
  const heldIds = new Set(held?.paths.map(({ modelId }) => unitIdOf(modelId)));
  const drawn = (isHeld: boolean): ReactElement[] =>
    board.units
      .filter(({ id }) => heldIds.has(id) === isHeld && id !== glidingId)
      .map((unit) => <UnitDrawing key={unit.id} unit={unit} isDone={!isHeld && hasActed(board.game, unit)} />);
  const cursor =
    ui.tool.is === 'dragging'
      ? 'grabbing'
      : ui.pointedId || ui.tool.is === 'measuring'
        ? 'crosshair'
        : isOverModel
          ? 'grab'
          : 'default';
  return (
    <Viewport
      lens={tableLens}
      label="Table"
      world={board.table}
      cursor={cursor}
      onPointer={onTablePointer}
      onWheel={onTableWheel}
      overlay={
        <>
          <TableLabels scene={scene} lastShot={lastShot} marks={marks} question={question} />
          <OverlayWords question={question} />
        </>
      }
    >
      <Layer listening={false}>
        <GroundDrawing table={board.table} ground={board.ground} />
        <OverlayShades question={question} table={board.table} />
        {scene.prospects.map(
          ({ target, reach }) => reach === 'in-range' && <HaloDrawing key={target.id} unit={target} />,
        )}
      </Layer>
      <Layer listening={false}>
        <Drawing paint={paintBattle(scene, colours)} />
        <Drawing paint={paintUnder(scene, colours)} />
      </Layer>
      <Layer listening={false}>{drawn(false)}</Layer>
      <Layer listening={false}>
        {drawn(true)}
        <Drawing paint={paintOver(scene, colours)} />
        <Drawing paint={paintHandling(scene, marks, colours)} />
        {!held && <PlanLines board={board} />}
        <ComputerMarks board={scene.stored} />
        <OverlayMarks question={question} />
      </Layer>
      <TableHands board={scene.stored} paths={held?.paths === proposalOn(scene.stored) ? undefined : held?.paths} />
    </Viewport>
  );
}
