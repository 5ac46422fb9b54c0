import { useMemo, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import { boundsOf } from '#shared/geometry/outline';
import type { Board } from '#shared/tabletop/phases/board';
import { holdsOf } from '#shared/tabletop/phases/objectives';
import { Drawing, type Painter } from '../board/Drawing';
import { around } from '../board/label-layout';
import { Labels, type Label } from '../board/Labels';
import { createLens } from '../board/lens';
import { Viewport } from '../board/Viewport';
import { paintBattle } from '../play/paint/battle';
import { paintGround } from '../play/paint/ground';
import { paintUnit } from '../play/paint/tokens';
import { piecesOf } from '../play/table-labels';
import { shortName, titleOf } from '../play/unit-name';
import { useColours } from '../ui/theme';

export const reviewLens = createLens();

const NAME_LENGTH = 22;

function namesOn({ units }: Board, markedIds: readonly string[]): Label[] {
  return units
    .filter(({ models }) => models.length > 0)
    .map((unit) => {
      const { id, side, models } = unit;
      const mustShow = markedIds.includes(id);
      return {
        id,
        text: shortName(titleOf(unit), mustShow ? 2 * NAME_LENGTH : NAME_LENGTH),
        tone: `${mustShow ? 'strong' : 'quiet'} side-${side}`,
        perches: around(boundsOf(models.map(({ outline }) => outline))),
        mustShow,
      };
    })
    .toSorted((a, b) => Number(b.mustShow) - Number(a.mustShow));
}

interface ReviewBoardProps {
  board: Board;
  marks: Painter;
  markedIds: readonly string[];
}

export function ReviewBoard({ board, marks, markedIds }: ReviewBoardProps): ReactElement {
  const colours = useColours();
  const { table, ground, units, game } = board;
  const groundLayer = useMemo(() => <Drawing paint={paintGround(table, ground, colours)} />, [table, ground, colours]);
  const holds = game.mission && game.turn > 0 ? holdsOf(board) : [];
  return (
    <Viewport
      lens={reviewLens}
      label="Table at this moment"
      world={table}
      cursor="default"
      onPointer={() => undefined}
      overlay={<Labels lens={reviewLens} labels={namesOn(board, markedIds)} pieces={piecesOf(board)} />}
    >
      <Layer listening={false}>{groundLayer}</Layer>
      <Layer listening={false}>
        <Drawing paint={paintBattle({ board, holds, charge: null, melee: null }, colours)} />
        <Drawing paint={marks} />
        {units.map((unit) => (
          <Drawing key={unit.id} paint={paintUnit(unit, colours)} />
        ))}
      </Layer>
    </Viewport>
  );
}
