import { Copy, Search, Trash2 } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { ok } from '#shared/result';
import { addPiece } from '#shared/tabletop/table/edits';
import { shapeOf, type PieceShape } from '#shared/tabletop/table/piece-shape';
import type { Table } from '#shared/tabletop/table/table';
import type { TerrainPiece } from '#shared/tabletop/table/terrain';
import { editLibrary, newId, useLibrary } from '../../app/library';
import { reported } from '../../app/notices';
import { IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { deleteItem, editItem, freeName, putting } from '../item-edits';
import { selectItem, useSelection } from '../selection';
import { useListing } from '../use-listing';
import { pieceName } from './part-words';
import { PieceSketch } from './Sketch';
import { perform, setMode, useWorkbench } from './workbench';

const MOST_SHOWN = 120;

export async function keepPiece(shape: PieceShape, name: string = pieceName(shape)): Promise<void> {
  const id = newId();
  const kept = await editLibrary('new piece', ({ terrainPieces }) =>
    ok(putting('terrainPieces', { id, name: freeName(name, terrainPieces), ...shapeOf(shape) })),
  );
  if (!reported(kept).ok) return;
  selectItem('terrainPieces', id);
  useWorkbench.setState({ page: 'pieces' });
  requestAnimationFrame(() => document.querySelector<HTMLInputElement>('[data-piece-name]')?.select());
}

function pickUp(item: TerrainPiece, { width, height }: Table, event: MouseEvent): void {
  const piece = { ...shapeOf(item), x: width / 4, y: (3 * height) / 4, facing: 0 };
  selectItem('terrainPieces', item.id);
  setMode('select');
  const isByKeyboard = event.detail === 0;
  if (!isByKeyboard) return useWorkbench.setState({ tool: { is: 'carrying', piece } });
  // With no pointer to follow, it is put down at once, for the arrow keys or the fields to move.
  void perform(addPiece(piece));
  useWorkbench.setState({ page: 'terrain' });
  document.querySelector<HTMLElement>('.viewport')?.focus();
}

export function PieceLibrary({ table }: { table: Table }): ReactElement {
  const pieces = useLibrary((state) => state.library.terrainPieces);
  const { shown, query, search } = useListing(pieces, pieceName);
  const chosenId = useSelection((state) => state.terrainPieces);
  const chosen = pieces.find(({ id }) => id === chosenId);
  return (
    <>
      <div className="editor-tools">
        <span className="search-box">
          <Search size={14} />
          <input
            type="search"
            aria-label="Search pieces"
            placeholder="Search"
            spellCheck={false}
            value={query}
            onChange={(event) => search(event.target.value)}
          />
        </span>
      </div>
      <div className="piece-shelf">
        <div className="tiles" role="group" aria-label="Pieces">
          {shown.slice(0, MOST_SHOWN).map((piece) => (
            <button
              key={piece.id}
              className="tile"
              aria-current={piece === chosen}
              title={pieceName(piece)}
              onClick={(event) => pickUp(piece, table, event)}
            >
              <PieceSketch piece={piece} />
              <span>{piece.name}</span>
            </button>
          ))}
        </div>
        {shown.length > MOST_SHOWN && <p className="muted">Search to find the other {shown.length - MOST_SHOWN}.</p>}
        {shown.length === 0 && pieces.length > 0 && <p className="muted">No piece matches the search.</p>}
      </div>
      <div className="row tight piece-footer">
        {chosen ? (
          <>
            <Field
              key={chosen.id}
              label="Name of the piece"
              data-piece-name
              value={chosen.name}
              onEdit={(name) => editItem('terrainPieces', chosen.id, (piece) => ok({ ...piece, name }), 'name')}
            />
            <IconButton icon={Copy} label="Duplicate in the library" onClick={() => keepPiece(chosen, chosen.name)} />
            <IconButton
              icon={Trash2}
              label="Delete from the library"
              onClick={() => deleteItem('terrainPieces', chosen)}
            />
          </>
        ) : (
          <small className="muted">
            Click a piece, then the table. To add your own, select it and press Keep in the library.
          </small>
        )}
      </div>
    </>
  );
}
