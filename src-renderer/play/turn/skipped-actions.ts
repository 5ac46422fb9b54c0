import { unitById, type Board } from '#shared/tabletop/phases/board';
import { sideOf } from '#shared/tabletop/phases/pieces';
import { openSkippedMoves } from '#shared/tabletop/phases/skipped-moves';
import type { Action } from '../../app/actions';
import { isOurs } from '../seating';
import { shortName } from '../unit-name';
import { answerWith } from './answers';

const VERBS = { 'pile-in': 'Pile in', consolidate: 'Consolidate' };

/** The move that was passed over for the selected unit, or else the latest one. */
export function skippedActions(board: Board, selectedId: string | null): Action[] {
  const open = openSkippedMoves(board).filter(({ unitId }) => isOurs(sideOf(unitId)));
  const skipped = open.find(({ unitId }) => unitId === selectedId) ?? open.at(-1);
  if (!skipped) return [];
  const { unitId, kind } = skipped;
  const whose = unitId === selectedId ? '' : `: ${shortName(unitById(board, unitId)?.name ?? '', 18)}`;
  const run = (): unknown => answerWith(board, { type: 'close-in', unitId });
  return [{ id: 'close-in', name: VERBS[kind] + whose, keys: ['Shift+m'], once: true, run }];
}
