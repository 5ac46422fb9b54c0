import { useMemo } from 'react';
import { best, unique } from '#shared/lists';
import type { Refused } from '#shared/result';
import { enemiesOf, unitById, type Board, type BoardModel, type BoardUnit } from '#shared/tabletop/phases/board';
import { whyCannotCharge, whyNoChargeTarget } from '#shared/tabletop/phases/charge';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { holdsOf, type Hold } from '#shared/tabletop/phases/objectives';
import { lineUpShots, type Shot } from '#shared/tabletop/phases/shot';
import { firstRefusal } from '#shared/tabletop/phases/standing';
import {
  breakdownOf,
  likeliestTarget,
  prospectsOf,
  type Breakdown,
  type Prospect,
} from '#shared/tabletop/tactics/breakdown';
import { meleeBreakdownOf, type MeleeBreakdown } from '#shared/tabletop/tactics/melee-breakdown';
import { ringsOf, type Ring } from '#shared/tabletop/tactics/rings';
import { stanceRingsOf } from '#shared/tabletop/tactics/stance-rings';
import { useHand } from './handling/hand';
import { dragged, placed } from './handling/holding';
import { useShownOverlay } from './overlays/overlay-ui';
import { modelsById, type Relocation } from './relocation';
import { atRest, steered } from './steering';
import { draftPaths, hasMeleeOdds, ordersFor, useTableUi, type TableUi } from './table-ui';
import { rollToCharge } from './turn/prospects';

/** The charge that would be declared now. */
export interface ChargePlan {
  targets: BoardUnit[];
  needed: number | null;
  refused: Refused | null;
}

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
  /** The panel shows a shot or a fight, so one of these two is null. */
  breakdown: Breakdown | null;
  melee: MeleeBreakdown | null;
  /** The shots that are split off to other targets. */
  splitShots: Shot[];
  /** The same shot from where the unit stood, while it is held somewhere else. */
  staying: Breakdown | null;
  charge: ChargePlan | null;
  /** Who would hold each objective marker, in a game with a mission. */
  holds: Hold[];
}

function onTable(board: Board, id: string | null | undefined): BoardUnit | undefined {
  const unit = unitById(board, id);
  return unit && unit.models.length > 0 ? unit : undefined;
}

function useHeld(stored: Board, ui: TableUi): Relocation | null {
  const { tool, recoil } = ui;
  const soFar = (tool.is === 'dragging' && tool.pinned) || draftPaths(ui, stored);
  const slide = tool.is === 'dragging' ? tool.slide : recoil;
  const placing = tool.is === 'placing' ? tool : null;
  const hand = useHand(stored, ui);
  return useMemo(() => {
    if (placing) return placed(stored, placing, hand);
    if (slide) return slide === recoil ? steered(stored, soFar, slide, 'rigid') : dragged(stored, soFar, slide, hand);
    return soFar.length > 0 ? atRest(stored, soFar) : null;
  }, [stored, soFar, slide, placing, recoil, hand]);
}

function chargePlanOf(board: Board, unit: BoardUnit, target: BoardUnit, alsoIds: readonly string[]): ChargePlan {
  const targets = unique([...alsoIds, target.id]).flatMap((id) => onTable(board, id) ?? []);
  const refused = whyCannotCharge(board, unit) ?? firstRefusal(targets, (each) => whyNoChargeTarget(board, unit, each));
  return { targets, refused, needed: refused ? null : rollToCharge(board, unit.id, ...targets.map(({ id }) => id)) };
}

export function useScene(stored: Board): Scene {
  const ui = useTableUi();
  const { modelIds, showsRings, chargedIds } = ui;
  const { phase, question, mission } = stored.game;
  const isMelee = hasMeleeOdds(stored.game) && (phase === 'charge' || phase === 'fight') !== ui.showsOtherAttack;
  const held = useHeld(stored, ui);

  const board = held?.after ?? stored;
  const unit = onTable(board, ui.unitId);
  const selected = useMemo(() => modelsById(board, modelIds), [board, modelIds]);
  const hasRings = useShownOverlay() === null && showsRings && !isMelee;
  const gunRings = useMemo(() => (hasRings ? ringsOf(board, selected) : []), [board, selected, hasRings]);
  const prospects = useMemo(() => (unit && !isMelee ? prospectsOf(board, unit) : []), [board, unit, isMelee]);

  const strikableIds = question?.kind === 'strike' && question.unitId === unit?.id ? question.targetIds : null;
  const chosen = [ui.pointedId, ui.aimedId, ui.lastPointedId, ...(strikableIds ?? [])]
    .map((id) => onTable(board, id))
    .find((other) => other && other.side !== unit?.side && (strikableIds?.includes(other.id) ?? true));
  const target = useMemo(() => {
    if (chosen || !unit) return chosen;
    return isMelee ? best(enemiesOf(board, unit), (each) => -gapBetween(unit, each)) : likeliestTarget(unit, prospects);
  }, [board, chosen, unit, prospects, isMelee]);
  const rings = useMemo(
    () => (hasRings ? [...gunRings, ...stanceRingsOf(stored, board, unit?.id, target?.id)] : gunRings),
    [gunRings, hasRings, stored, board, unit, target],
  );
  const orders = ordersFor(ui, ui.unitId);
  const attack = useMemo(() => {
    const none = { breakdown: null, melee: null, splitShots: [] };
    if (!unit || !target) return none;
    if (isMelee) return { ...none, melee: meleeBreakdownOf(board, unit, target, orders) };
    const splitShots = orders.splits?.length ? lineUpShots(board, unit, target, orders).slice(1) : [];
    return { ...none, breakdown: breakdownOf(board, unit, target, orders), splitShots };
  }, [board, unit, target, orders, isMelee]);

  const isMoved = !isMelee && held?.origins.some(({ unitId }) => unitId === ui.unitId);
  const unmoved = isMoved ? onTable(stored, ui.unitId) : undefined;
  const unmovedTarget = onTable(stored, target?.id);
  const staying = useMemo(
    () => (unmoved && unmovedTarget ? breakdownOf(stored, unmoved, unmovedTarget, orders) : null),
    [stored, unmoved, unmovedTarget, orders],
  );
  const mayCharge = isMelee && phase === 'charge' && !question && !held;
  const charge = mayCharge && unit && target ? chargePlanOf(stored, unit, target, chargedIds) : null;
  const holds = useMemo(() => (mission ? holdsOf(board) : []), [board, mission]);
  return { ui, stored, board, held, unit, selected, rings, prospects, ...attack, staying, charge, holds };
}
