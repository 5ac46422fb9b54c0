import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import { sameHex, type Hex } from '#shared/geometry/hex';
import type { Vec } from '#shared/geometry/vector';
import { hexName, isOnGrid, paintMap, SIDES, toggleStart, type HexMap, type Side } from '#shared/hex/library/map';
import type { Terrain } from '#shared/hex/library/terrain';
import { boardOf } from '#shared/hex/rules/board';
import type { GameMap } from '#shared/hex/rules/content';
import { ok, refuse, type Result } from '#shared/result';
import { useActions } from '../../app/actions';
import { Drawing, type Painter } from '../../board/Drawing';
import { around } from '../../board/label-layout';
import { Labels, type Label } from '../../board/Labels';
import { createLens } from '../../board/lens';
import { Viewport, type PointerInput } from '../../board/Viewport';
import { editItem } from '../../editors/item-edits';
import { fill, stroke } from '../../board/pen';
import { useColours, type Colours } from '../../ui/theme';
import { paintFigure } from '../board/figure';
import { paintTerrain } from '../board/ground';
import { GroundLayer } from '../board/GroundLayer';
import { ARROW_STEPS, boundsOf, centreOf, extentOf, hexUnder, traceBorder } from '../board/layout';
import { useInView } from '../board/use-in-view';
import { extendStroke, footprint } from './brush';

export const mapLens = createLens();

export type Tool = { is: 'brush'; terrain: Terrain; radius: number } | { is: 'start'; side: Side };

function paintStarts(map: HexMap, colours: Colours): Painter {
  return (pen) => {
    for (const side of SIDES) {
      map.starts[side].map(centreOf).forEach((at, place) => {
        pen.beginPath();
        pen.arc(at.x, at.y, 0.55, 0, 2 * Math.PI);
        fill(pen, colours[`side-${side}-fill`]);
        stroke(pen, colours[`side-${side}`], 0.1);
        paintFigure(pen, `${place + 1}`, at, { size: 0.55, colour: colours.text });
      });
    }
  };
}

function applierOf(map: HexMap, ground: GameMap, tool: Tool): (hexes: readonly Hex[]) => Promise<Result<null>> {
  function edit(latest: HexMap, hexes: readonly Hex[]): Result<HexMap> {
    if (tool.is === 'brush') return ok(paintMap(latest, hexes, tool.terrain.id));
    const [hex] = hexes;
    if (!hex) return ok(latest);
    const isStart = latest.starts[tool.side].some((start) => sameHex(start, hex));
    const isClosed = boardOf(ground).cellAt(hex).terrain.movementCost === null;
    return isClosed && !isStart
      ? refuse('impassable', 'A start hex must be passable')
      : toggleStart(latest, tool.side, hex);
  }
  return (hexes) => editItem('hexMaps', map.id, (latest) => edit(latest, hexes));
}

interface Cursor {
  hex: Hex;
  isByKeys: boolean;
  problem?: string;
}

/** A stroke is drawn over the map as it is made, and stored as one edit when it ends. */
export function MapCanvas({ map, ground, tool }: { map: HexMap; ground: GameMap; tool: Tool }): ReactElement {
  const colours = useColours();
  const [latestCursor, setCursor] = useState<Cursor | null>(null);
  const [wet, setWet] = useState<readonly Hex[]>([]);
  const held = useRef<{ at: Vec; hexes: readonly Hex[] } | null>(null);
  const applyTool = applierOf(map, ground, tool);
  const cursor = latestCursor && isOnGrid(map, latestCursor.hex) ? latestCursor : null;
  useInView(mapLens, cursor?.isByKeys ? cursor.hex : null);
  const radius = tool.is === 'brush' ? tool.radius : 0;

  async function commit(hexes: readonly Hex[]): Promise<void> {
    const done = hexes.length > 0 ? await applyTool(hexes) : ok(null);
    if (!held.current) setWet([]);
    if (!done.ok) setCursor((now) => now && { ...now, problem: done.refusal.message });
  }

  function abandon(): void {
    held.current = null;
    setWet([]);
  }

  function onPointer({ type, at }: PointerInput): void {
    if (type === 'cancel') return abandon();
    const hex = type === 'leave' ? null : hexUnder(map, at);
    if (!hex || !cursor || cursor.isByKeys || !sameHex(hex, cursor.hex)) setCursor(hex && { hex, isByKeys: false });
    if (tool.is === 'start') return void (type === 'press' && hex && commit([hex]));
    if (type === 'press') held.current = { at, hexes: [] };
    if (!held.current || type === 'leave') return;
    const hexes = extendStroke(held.current.hexes, map, held.current.at, at, radius);
    held.current = type === 'release' ? null : { at, hexes };
    setWet(hexes);
    if (type === 'release') void commit(hexes);
  }

  function step(by: Hex): void {
    const hex = cursor ? { x: cursor.hex.x + by.x, y: cursor.hex.y + by.y } : { x: map.rows >> 1, y: map.columns >> 1 };
    if (isOnGrid(map, hex)) setCursor({ hex, isByKeys: true });
  }

  useActions([
    ...Object.entries(ARROW_STEPS).map(([arrow, by]) => ({
      id: `brush-${arrow}`,
      name: `Move the brush ${arrow.toLowerCase()}`,
      keys: [`Arrow${arrow}`],
      run: () => step(by),
    })),
    {
      id: 'dab',
      name: 'Paint at the brush',
      keys: ['Enter'],
      disabled: !cursor?.isByKeys,
      run: () => cursor && commit(footprint(map, cursor.hex, radius)),
    },
    { id: 'escape', name: 'Cancel the stroke', keys: ['Escape'], run: () => [abandon(), setCursor(null)] },
  ]);

  const paintWet = useMemo(
    (): Painter => (tool.is === 'brush' ? paintTerrain(tool.terrain, wet, colours) : () => undefined),
    [tool, wet, colours],
  );
  const paintCursor: Painter = (pen, pixel) => {
    pen.beginPath();
    traceBorder(pen, cursor ? footprint(map, cursor.hex, radius) : []);
    stroke(pen, tool.is === 'start' ? colours[`side-${tool.side}`] : colours.text, 2 * pixel);
  };
  const text =
    cursor &&
    (cursor.problem ??
      (cursor.isByKeys ? `${boardOf(ground).cellAt(cursor.hex).terrain.name}, ${hexName(cursor.hex)}` : null));
  const labels: Label[] =
    cursor && text
      ? [
          {
            id: 'cursor',
            text,
            tone: cursor.problem ? 'refusal' : 'strong',
            role: cursor.problem ? 'alert' : 'status',
            mustShow: true,
            perches: around(boundsOf(cursor.hex, 1)),
          },
        ]
      : [];
  return (
    <Viewport
      lens={mapLens}
      label="Map"
      world={extentOf(map)}
      cursor="crosshair"
      onPointer={onPointer}
      overlay={<Labels lens={mapLens} labels={labels} pieces={[]} />}
    >
      <GroundLayer map={ground} />
      <Layer listening={false}>
        <Drawing paint={paintWet} />
        <Drawing paint={paintStarts(map, colours)} />
        <Drawing paint={paintCursor} />
      </Layer>
    </Viewport>
  );
}
