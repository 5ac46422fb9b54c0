import { Copy, Download, Search, Trash2 } from 'lucide-react';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { ok } from '#shared/result';
import { addPiece } from '#shared/tabletop/table/edits';
import { shapeOf, spanOf, TERRAIN_NAMES, type PieceShape } from '#shared/tabletop/table/piece-shape';
import type { Table } from '#shared/tabletop/table/table';
import type { TerrainPiece } from '#shared/tabletop/table/terrain';
import { exportItems } from '../../app/exchange';
import { editLibrary, newId, useLibrary } from '../../app/library';
import { reported } from '../../app/notices';
import { IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { SortChoice } from '../EditorParts';
import { deleteItem, editItem, freeName, putting } from '../item-edits';
import type { Sort } from '../listing';
import { selectItem, useSelection } from '../selection';
import { focusField } from '../focus';
import { useListing } from '../use-listing';
import { useRows } from '../use-rows';
import { pieceName } from './part-words';
import { PieceSketch } from './Sketch';
import { perform, setMode, useWorkbench } from './workbench';

const TILES_IN_ROW = 3;
const ROW_HEIGHT = 104;

function sizeOf({ footprint }: PieceShape): number {
  const { x, y } = spanOf(footprint);
  return x * y;
}

const SORTS: Sort<TerrainPiece>[] = [
  { id: 'type', name: 'Type', keyOf: ({ type }) => TERRAIN_NAMES[type] },
  { id: 'size', name: 'Size', keyOf: sizeOf },
  { id: 'height', name: 'Height', keyOf: ({ height }) => height },
];

export async function keepPiece(shape: PieceShape, name: string = pieceName(shape)): Promise<void> {
  const id = newId();
  const kept = await editLibrary('new piece', ({ terrainPieces }) =>
    ok(putting('terrainPieces', { id, name: freeName(name, terrainPieces), ...shapeOf(shape) })),
  );
  if (!reported(kept).ok) return;
  selectItem('terrainPieces', id);
  useWorkbench.setState({ page: 'pieces' });
  await focusField('[data-piece-name]');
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
  const listing = useListing(pieces, pieceName);
  const { shown } = listing;
  const chosenId = useSelection((state) => state.terrainPieces);
  const chosen = pieces.find(({ id }) => id === chosenId);
  const shelf = useRef<HTMLDivElement>(null);
  const chosenRow = Math.floor(shown.findIndex(({ id }) => id === chosenId) / TILES_IN_ROW);
  const rows = useRows(shelf, Math.ceil(shown.length / TILES_IN_ROW), ROW_HEIGHT, chosenRow);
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
            value={listing.query}
            onChange={(event) => listing.search(event.target.value)}
          />
        </span>
        <SortChoice listing={listing} sorts={SORTS} />
      </div>
      <div ref={shelf} className="piece-shelf">
        <div className="virtual-rows" role="group" aria-label="Pieces" style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => (
            <div key={index} className="tiles" style={{ top: start, height: ROW_HEIGHT }}>
              {shown.slice(index * TILES_IN_ROW, (index + 1) * TILES_IN_ROW).map((piece) => (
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
          ))}
        </div>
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
              icon={Download}
              label="Export the piece"
              onClick={() => exportItems('terrainPieces', chosen.id)}
            />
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
