import { plus, ZERO, type Vec } from '#shared/geometry/vector';
import { unitById, unitIdOf, type Board } from '#shared/tabletop/phases/board';
import type { Path } from '#shared/tabletop/phases/pieces';
import { snapped } from '#shared/tabletop/tactics/snap';
import type { Held } from '#shared/tabletop/tactics/snap-lines';
import { modelsById, type Relocation } from '../relocation';
import { carried, steered, type DragMode } from '../steering';
import type { Placing, Slide } from '../table-tool';

/** How a drag is read. A `pull` of 0 is no snapping. */
export interface Hand {
  mode: DragMode;
  pull: number;
  targetId: string | null;
}

function withSnap(stored: Board, { pull, targetId }: Hand, hold: (by: Vec) => Relocation | null): Relocation | null {
  const read = (relocation: Relocation | null): (Held & { relocation: Relocation }) | null => {
    const ids = relocation?.paths.map(({ modelId }) => modelId) ?? [];
    const unit = relocation && unitById(relocation.after, unitIdOf(ids[0] ?? ''));
    if (!unit || ids.some((id) => unitIdOf(id) !== unit.id)) return null;
    return { stored, board: relocation.after, unit, models: modelsById(relocation.after, ids), targetId, relocation };
  };
  const loose = hold(ZERO);
  const held = pull > 0 ? read(loose) : null;
  const found =
    held &&
    snapped(held, pull, (by) => {
      const there = hold(by);
      const code = there?.refused?.refusal.code;
      // Part of a unit may be out of coherency, as long as the snap is not what put it there.
      return !code || (code === 'incoherent' && loose?.refused) ? read(there) : null;
    });
  return found ? { ...found.held.relocation, snap: found.snap } : loose;
}

function maySnap(hand: Hand, { formation }: Slide | Placing): Hand {
  return formation?.type === 'ring' || formation?.type === 'along' ? { ...hand, pull: 0 } : hand;
}

/** What a drag shows and what its drop sends are both this. */
export function dragged(board: Board, soFar: readonly Path[], slide: Slide, hand: Hand): Relocation | null {
  // A model that has only been turned, or lifted and put back, is left where it was.
  const isShifted = Math.hypot(slide.by.x, slide.by.y) > hand.pull;
  return withSnap(board, isShifted ? maySnap(hand, slide) : { ...hand, pull: 0 }, (by) =>
    steered(board, soFar, { ...slide, by: plus(slide.by, by) }, hand.mode),
  );
}

export function placed(board: Board, placing: Placing, hand: Hand): Relocation | null {
  return withSnap(board, maySnap(hand, placing), (by) =>
    carried(board, { ...placing, at: plus(placing.at, by) }, hand.mode),
  );
}
