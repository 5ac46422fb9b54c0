import { useMemo } from 'react';
import { unitById, type Board, type BoardModel, type BoardUnit } from '#shared/tabletop/phases/board';
import {
  breakdownOf,
  likeliestTarget,
  prospectsOf,
  type Breakdown,
  type Prospect,
} from '#shared/tabletop/tactics/breakdown';
import { ringsOf, type Ring } from '#shared/tabletop/tactics/rings';
import { carried, modelsById, relocate, slidPaths, type Relocation } from './relocation';
import { draftPaths, ordersFor, useTableUi, type TableUi } from './table-ui';

/** Everything that the table and the panel draw, worked out once for both. */
export interface Scene {
  ui: TableUi;
  /** As stored, and as drawn: with held models where they are held. */
  stored: Board;
  board: Board;
  held: Relocation | null;
  /** The selected unit, if it has models on the table. */
  unit: BoardUnit | undefined;
  selected: BoardModel[];
  rings: Ring[];
  prospects: Prospect[];
  breakdown: Breakdown | null;
  /** The same shot from where the unit stood, while it is held somewhere else. */
  staying: Breakdown | null;
}

function onTable(board: Board, id: string | null | undefined): BoardUnit | undefined {
  const unit = unitById(board, id);
  return unit && unit.models.length > 0 ? unit : undefined;
}

export function useScene(stored: Board): Scene {
  const ui = useTableUi();
  const { tool, recoil, modelIds, showsRings } = ui;
  const soFar = draftPaths(ui, stored);
  const slide = tool.is === 'dragging' ? tool.slide : recoil;
  const placing = tool.is === 'placing' ? tool : null;

  const held = useMemo(() => {
    if (placing) return carried(stored, placing.unitId, placing.at);
    const paths = slide ? slidPaths(stored, soFar, slide) : soFar;
    return paths.length > 0 ? relocate(stored, paths) : null;
  }, [stored, soFar, slide, placing]);

  const board = held?.after ?? stored;
  const unit = onTable(board, ui.unitId);
  const selected = useMemo(() => modelsById(board, modelIds), [board, modelIds]);
  const rings = useMemo(() => (showsRings ? ringsOf(board, selected) : []), [board, selected, showsRings]);
  const prospects = useMemo(() => (unit ? prospectsOf(board, unit) : []), [board, unit]);

  const chosen = [ui.pointedId, ui.aimedId, ui.lastPointedId]
    .map((id) => onTable(board, id))
    .find((other) => other && other.side !== unit?.side);
  const target = useMemo(() => chosen ?? (unit && likeliestTarget(unit, prospects)), [chosen, unit, prospects]);
  const orders = ordersFor(ui, ui.unitId);
  const breakdown = useMemo(
    () => (unit && target ? breakdownOf(board, unit, target, orders) : null),
    [board, unit, target, orders],
  );

  const unmoved = held?.origins.some(({ unitId }) => unitId === ui.unitId) ? onTable(stored, ui.unitId) : undefined;
  const unmovedTarget = onTable(stored, target?.id);
  const staying = useMemo(
    () => (unmoved && unmovedTarget ? breakdownOf(stored, unmoved, unmovedTarget, orders) : null),
    [stored, unmoved, unmovedTarget, orders],
  );
  return { ui, stored, board, held, unit, selected, rings, prospects, breakdown, staying };
}
