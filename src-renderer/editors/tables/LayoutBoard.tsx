import { memo, useEffect, useMemo, useState, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import { groundOf } from '#shared/tabletop/table/ground';
import { measureText } from '#shared/tabletop/table/measure-text';
import type { Picture } from '#shared/tabletop/table/picture';
import type { Table } from '#shared/tabletop/table/table';
import { notify } from '../../app/notices';
import { Drawing } from '../../board/Drawing';
import { Labels } from '../../board/Labels';
import { Viewport } from '../../board/Viewport';
import { paintGround } from '../../play/paint/ground';
import { useColours } from '../../ui/theme';
import { gripAt } from './grips';
import { MODES } from './layout-actions';
import { labelsOf, previewOf } from './layout-scene';
import { snapped, type Bench, type Pointer, type Tool } from './layout-tool';
import { paintDraft, paintPicture, paintPins, paintSelection } from './paint-layout';
import { tracePicture } from './PictureSection';
import { feedTool, layoutLens, onLayoutPointer, presentParts, usePointer, useWorkbench } from './workbench';

const GroundDrawing = memo(function GroundDrawing({ table }: { table: Table }): ReactElement {
  return <Drawing paint={paintGround(table, groundOf(table), useColours())} />;
});

const PictureDrawing = memo(function PictureDrawing({ picture }: { picture: Picture }): ReactElement | null {
  const opacity = useWorkbench(({ mode, pictureOpacity }) => (mode === 'pin' ? 0.9 : pictureOpacity));
  const [image, setImage] = useState<HTMLImageElement | null>(null);
  useEffect(() => {
    const loading = new AbortController();
    const element = Object.assign(new Image(), { src: picture.image });
    element.addEventListener('load', () => setImage(element), loading);
    element.addEventListener(
      'error',
      () => notify({ tone: 'problem', text: 'The picture of this table is damaged' }),
      loading,
    );
    return () => loading.abort();
  }, [picture.image]);
  return image && <Drawing paint={paintPicture(picture, image, opacity)} />;
});

/** Keeps a picture from the roster importer, which takes every other file. One that is still held has no file yet. */
function takePicture(event: ClipboardEvent | DragEvent): void {
  const transfer = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
  const picture = [...(transfer?.items ?? [])].find(({ kind, type }) => kind === 'file' && type.startsWith('image/'));
  if (!picture) return;
  event.stopPropagation();
  event.preventDefault();
  if (event.type !== 'dragover') void tracePicture(picture.getAsFile() ?? undefined);
}

/** A picture is traced over, and Undo takes back a corner of the shape being drawn, not the edit before it. */
function useWindowInput(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onKey = (event: KeyboardEvent): void => {
      const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey;
      if (!isUndo || useWorkbench.getState().tool.is !== 'drawing') return;
      event.preventDefault();
      feedTool({ type: 'back' });
    };
    for (const type of ['paste', 'dragover', 'drop'] as const) window.addEventListener(type, takePicture, options);
    window.addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, []);
}

function cursorFor({ table, selection, mode }: Bench, tool: Tool, pointer: Pointer | null): string {
  if (tool.is === 'dragging' || tool.is === 'carrying') return 'grabbing';
  if (mode !== 'select') return 'crosshair';
  const grip = pointer && gripAt(table, selection, pointer.at, pointer.pixel);
  return grip ? { body: 'grab', corner: 'move', side: 'copy', turn: 'alias' }[grip.type] : 'default';
}

function hintFor({ mode, selection: [part, ...others] }: Bench, tool: Tool): string {
  if (tool.is === 'carrying') return 'Click to put it down. Q and E turn it, and Esc puts it back';
  if (mode === 'pin')
    return `Click the ${tool.is === 'drawing' ? 'bottom right' : 'top left'} corner of the table in the picture`;
  if (tool.is === 'dragging') return 'Hold Alt to leave the grid. Esc puts it back';
  if (tool.is === 'drawing' && tool.points.length > 1)
    return 'Enter finishes. Drag a corner to move it, or take back the last with Backspace';
  if (mode !== 'select' || !part) return MODES.find(({ id }) => id === mode)?.hint ?? '';
  const more = part.kind === 'piece' && others.length === 0 ? '. Click a wall or a floor to edit it' : '';
  return `Arrow keys move it, and Q and E turn it${more}`;
}

export function LayoutBoard({ table }: { table: Table }): ReactElement {
  const { tool, mode, terrainType, side, snap, isMirrored, selection, pins, problem } = useWorkbench();
  const { pointer } = usePointer();
  const colours = useColours();
  useWindowInput();
  const bench = useMemo(
    (): Bench => ({ table, mode, terrainType, side, snap, isMirrored, selection: presentParts(table, selection) }),
    [table, mode, terrainType, side, snap, isMirrored, selection],
  );
  const preview = useMemo(() => previewOf(bench, tool), [bench, tool]);
  const aim = pointer && snapped(bench, pointer);
  const refusal = preview.problem ?? problem;
  const labels = labelsOf(bench, tool, { ...preview, problem: refusal }, pointer?.at ?? null);
  return (
    <>
      <Viewport
        lens={layoutLens}
        label="Table layout"
        world={table}
        cursor={cursorFor(bench, tool, pointer)}
        onPointer={onLayoutPointer}
        overlay={<Labels lens={layoutLens} labels={labels} pieces={[]} />}
      >
        <Layer listening={false}>
          <GroundDrawing table={preview.table} />
        </Layer>
        <Layer listening={false}>{table.picture && <PictureDrawing picture={table.picture} />}</Layer>
        <Layer listening={false}>
          <Drawing
            paint={paintSelection(preview, mode === 'select' && tool.is !== 'carrying', mode === 'select', colours)}
          />
          <Drawing paint={paintDraft(bench, tool, aim, colours)} />
          {pins && <Drawing paint={paintPins(pins, colours)} />}
        </Layer>
      </Viewport>
      <footer className="layout-status row">
        {refusal ? (
          <span className="problem-text clip" role="alert">
            {refusal}
          </span>
        ) : (
          <span className="clip">
            {pins ? 'Say where the two points belong, then press Enter' : hintFor(bench, tool)}
          </span>
        )}
        <span className="spacer" />
        {aim && <span className="figures">{`${measureText(aim.x)}", ${measureText(aim.y)}"`}</span>}
      </footer>
    </>
  );
}
