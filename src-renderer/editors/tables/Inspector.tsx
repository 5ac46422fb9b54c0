import { BookmarkPlus, Copy, Plus, RotateCcw, RotateCw, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { atPose } from '#shared/geometry/outline';
import { edgesOf } from '#shared/geometry/polygon';
import { centreOf, distance, type Vec } from '#shared/geometry/vector';
import { best } from '#shared/lists';
import { addToPiece, changePiece, reshape } from '#shared/tabletop/table/edits';
import { tidyFacing } from '#shared/tabletop/table/mirror';
import { includesPart, partKey, partsOfPiece, pointsOf, type Part } from '#shared/tabletop/table/parts';
import { retyped, spanOf, stretched } from '#shared/tabletop/table/piece-shape';
import type { Table } from '#shared/tabletop/table/table';
import { MAX_TABLE_SIDE, type Terrain } from '#shared/tabletop/table/terrain';
import { runAction } from '../../app/actions';
import { IconButton } from '../../ui/Button';
import { Labelled, Select } from '../../ui/Choice';
import { TYPE_OPTIONS } from './LayoutToolbar';
import { Measure } from './Measure';
import { partName } from './part-words';
import { keepPiece } from './PieceLibrary';
import { perform, select, storeEdit } from './workbench';

const AXES = ['x', 'y'] as const;
const SIDE_RANGE: [number, number] = [0.1, MAX_TABLE_SIDE];

interface PartProps {
  table: Table;
  part: Part;
}

function Corners({ table, part }: PartProps): ReactElement {
  const points = pointsOf(table, part);
  const isShape = part.kind !== 'wall' && part.kind !== 'objective';
  const nameOf = (corner: number): string =>
    part.kind === 'objective' ? 'Centre' : `${isShape ? 'Corner' : 'End'} ${corner + 1}`;
  const addAfter = (corner: number): Promise<void> =>
    perform(reshape(part, (all) => all.toSpliced(corner + 1, 0, centreOf(edgesOf(all)[corner] ?? all))));
  return (
    <ol className="corner-list">
      {points.map((point, corner) => (
        <li key={corner}>
          <span className="muted">{nameOf(corner)}</span>
          {AXES.map((axis) => (
            <Measure
              key={axis}
              label={`${nameOf(corner)} ${axis.toUpperCase()}`}
              value={point[axis]}
              onEdit={(value) =>
                storeEdit(
                  reshape(part, (all) => all.map((each, at) => (at === corner ? { ...each, [axis]: value } : each))),
                  `${partKey(part)}:${corner}:${axis}`,
                )
              }
            />
          ))}
          {isShape && (
            <span className="row tight">
              <IconButton
                icon={Plus}
                label={`Add a corner after corner ${corner + 1}`}
                onClick={() => addAfter(corner)}
              />
              <IconButton
                icon={X}
                label={`Remove corner ${corner + 1}`}
                disabled={points.length <= 3}
                onClick={() => perform(reshape(part, (all) => all.toSpliced(corner, 1)))}
              />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The longest side of the footprint that has no wall along it yet. */
function bareSide(piece: Terrain): Vec[] {
  const isWalled = (side: Vec[]): boolean =>
    piece.walls.some(({ from, to }) => distance(centreOf([from, to]), centreOf(side)) < 0.5);
  const side = best(edgesOf(piece.footprint), (each) => (isWalled(each) ? 0 : distance(...each))) ?? [];
  return side.map((point) => atPose(piece, point));
}

function PieceFields({ index, piece }: { index: number; piece: Terrain }): ReactElement {
  const size = spanOf(piece.footprint);
  const typed = (field: string, change: (each: Terrain, value: number) => Terrain) => (value: number) =>
    storeEdit(
      changePiece(index, (each) => change(each, value)),
      `piece-${index}:${field}`,
    );
  return (
    <div className="measures">
      <Measure label="Centre X" caption="Centre X" value={piece.x} onEdit={typed('x', (each, x) => ({ ...each, x }))} />
      <Measure label="Centre Y" caption="Centre Y" value={piece.y} onEdit={typed('y', (each, y) => ({ ...each, y }))} />
      <Measure
        label="Turn"
        caption="Turn"
        unit="degrees"
        value={tidyFacing(piece.facing)}
        onEdit={typed('facing', (each, degrees) => ({ ...each, facing: tidyFacing(degrees) }))}
      />
      <Measure
        label="Length"
        caption="Length"
        range={SIDE_RANGE}
        value={size.x}
        onEdit={typed('length', (each, to) => stretched(each, { x: to / spanOf(each.footprint).x, y: 1 }))}
      />
      <Measure
        label="Width"
        caption="Width"
        range={SIDE_RANGE}
        value={size.y}
        onEdit={typed('width', (each, to) => stretched(each, { x: 1, y: to / spanOf(each.footprint).y }))}
      />
      <Measure
        label="Height"
        caption="Height"
        value={piece.height}
        onEdit={typed('height', (each, height) => ({ ...each, height }))}
      />
      <Labelled caption="Type" wide>
        <Select
          label="Type"
          value={piece.type}
          options={TYPE_OPTIONS}
          onChange={(type) => perform(changePiece(index, (each) => retyped(each, type)))}
        />
      </Labelled>
    </div>
  );
}

function InnerParts({ table, part, piece }: PartProps & { piece: Terrain }): ReactElement {
  const whole: Part = { kind: 'piece', index: part.index };
  return (
    <div className="row wrap" role="group" aria-label="Walls and floors">
      {[whole, ...partsOfPiece(table, part.index)].map((each) => (
        <button
          key={partKey(each)}
          className="chip"
          aria-pressed={includesPart([part], each)}
          onClick={() => select([each])}
        >
          {each === whole ? 'Footprint' : partName(table, each)}
        </button>
      ))}
      <button
        className="chip add"
        aria-label="Add a wall"
        onClick={() => perform(addToPiece('wall', bareSide(piece), part.index))}
      >
        + Wall
      </button>
      <button
        className="chip add"
        aria-label="Add a floor"
        onClick={() => perform(addToPiece('floor', pointsOf(table, whole), part.index))}
      >
        + Floor
      </button>
    </div>
  );
}

function PartFields({ table, part }: PartProps): ReactElement {
  const { kind, index, within } = part;
  const piece = kind === 'zone' || kind === 'objective' ? undefined : table.terrain[index];
  if (!piece) return <Corners table={table} part={part} />;
  const floor = kind === 'floor' ? piece.floors[within] : undefined;
  const raised =
    (height: number) =>
    (each: Terrain): Terrain => ({
      ...each,
      floors: each.floors.map((other, at) => (at === within ? { ...other, height } : other)),
    });
  return (
    <>
      <InnerParts table={table} part={part} piece={piece} />
      {kind === 'piece' && <PieceFields index={index} piece={piece} />}
      {floor && (
        <div className="measures">
          <Measure
            key={within}
            label="Floor height"
            caption="Floor height"
            value={floor.height}
            onEdit={(height) => storeEdit(changePiece(index, raised(height)), `${partKey(part)}:height`)}
          />
        </div>
      )}
      {kind === 'piece' ? (
        <details>
          <summary className="muted">Corners</summary>
          <Corners table={table} part={part} />
        </details>
      ) : (
        <Corners key={partKey(part)} table={table} part={part} />
      )}
    </>
  );
}

export function Inspector({ table, selection }: { table: Table; selection: [Part, ...Part[]] }): ReactElement {
  const [part, ...others] = selection;
  const isAlone = others.length === 0;
  const piece = isAlone && part.kind === 'piece' ? table.terrain[part.index] : undefined;
  const canCopy = selection.some(({ kind }) => kind === 'piece' || kind === 'objective');
  return (
    <section className="section stack inspector" aria-label="Selection">
      <div className="row tight">
        <h2 className="clip">{isAlone ? partName(table, part) : `${selection.length} selected`}</h2>
        <span className="spacer" />
        {piece && <IconButton icon={BookmarkPlus} label="Keep in the library" onClick={() => keepPiece(piece)} />}
        {(part.kind !== 'objective' || !isAlone) && (
          <>
            <IconButton icon={RotateCcw} label="Turn anticlockwise" keys="q" onClick={() => runAction('turn-left')} />
            <IconButton icon={RotateCw} label="Turn clockwise" keys="e" onClick={() => runAction('turn-right')} />
          </>
        )}
        {canCopy && <IconButton icon={Copy} label="Duplicate" keys="d" onClick={() => runAction('duplicate-parts')} />}
        <IconButton icon={Trash2} label="Delete" keys="Delete" onClick={() => runAction('remove-parts')} />
      </div>
      {isAlone && (
        <PartFields
          key={`${part.within === undefined ? part.kind : 'piece'}-${part.index}`}
          table={table}
          part={part}
        />
      )}
    </section>
  );
}
