import type { ReactElement } from 'react';
import { outlineAt } from '#shared/geometry/outline';
import { distance } from '#shared/geometry/vector';
import { unitById, unitIdOf, type Board } from '#shared/tabletop/phases/board';
import type { Path } from '#shared/tabletop/phases/pieces';
import { inches } from '#shared/text';
import { tableLens } from '../play/table-game';
import { HandsLayer } from './HandsLayer';
import type { Felt } from './paint-hands';

/** `board` is as it is stored, and `paths` are those of the models in this player's hand. */
export function TableHands({ board, paths = [] }: { board: Board; paths: readonly Path[] | undefined }): ReactElement {
  const felt: Felt = {
    ghostOf(piece) {
      const unit = unitById(board, unitIdOf(piece.id));
      const member = unit?.members.find(({ id }) => id === piece.id);
      const from = unit?.models.find(({ id }) => id === piece.id)?.outline ?? null;
      return member ? { outline: outlineAt(member.size, piece), from } : null;
    },
    measure: (from, to) => inches(distance(from, to)),
  };
  const pieces = paths.flatMap(({ modelId: id, through, facing }) =>
    through.slice(-1).map(({ x, y }) => ({ id, x, y, facing })),
  );
  return <HandsLayer kind="tabletop" lens={tableLens} felt={felt} pieces={pieces} />;
}
