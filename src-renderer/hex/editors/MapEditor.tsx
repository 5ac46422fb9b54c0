import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { z } from 'zod';
import { validate } from '#shared/fields';
import { blankMap, gridFields, hexName, resizeMap, SIDES, type HexMap } from '#shared/hex/library/map';
import type { Terrain } from '#shared/hex/library/terrain';
import { resolveMap } from '#shared/hex/rules/assemble';
import { boardOf } from '#shared/hex/rules/board';
import type { GameMap } from '#shared/hex/rules/content';
import { best } from '#shared/lists';
import { ok, refuse, type Refusal } from '#shared/result';
import { SIDE_NAMES } from '#shared/session/sides';
import { plural } from '#shared/text';
import { useActions } from '../../app/actions';
import { useLibrary } from '../../app/library';
import { ZoomButtons } from '../../board/ZoomButtons';
import { Labelled, Segmented } from '../../ui/Choice';
import { TerrainIcon } from '../board/Icons';
import { figureOf, terrainFacts } from '../words';
import { changeItem, HexEditor } from './HexEditor';
import { MapCanvas, mapLens, type Tool } from './MapCanvas';

const BRUSHES = ['1', '3', '5', '9'].map((id) => ({ id, name: id }));
const sizeSchema = z.object({ rows: gridFields.rows, columns: gridFields.columns });

/** The nearest thing to open ground, for hexes that nobody has painted. */
function plainest(terrains: readonly Terrain[]): Terrain | undefined {
  return best(
    terrains,
    ({ movementCost, cover, blocksSight }) => -(movementCost ?? 9) * 100 - cover - Number(blocksSight) * 500,
  );
}

/** Applied on request: stored as it is typed, "64" would pass through 6 and cut the map down. */
function SizeForm({ map, fillId }: { map: HexMap; fillId: string }): ReactElement {
  const [typed, setTyped] = useState({ rows: `${map.rows}`, columns: `${map.columns}` });
  const size = validate(sizeSchema, { rows: figureOf(typed.rows), columns: figureOf(typed.columns) });
  const refusal: Refusal | null = size.ok ? null : size.refusal;
  const isNew = size.ok && (size.value.rows !== map.rows || size.value.columns !== map.columns);
  function resize(event: FormEvent): void {
    event.preventDefault();
    if (size.ok && isNew) changeItem('hexMaps', map.id, (latest) => resizeMap(latest, size.value, fillId));
  }
  return (
    <form className="section hex-size" onSubmit={resize}>
      {(['rows', 'columns'] as const).map((field) => (
        <Labelled key={field} caption={field === 'rows' ? 'Rows' : 'Columns'}>
          <input
            aria-label={field === 'rows' ? 'Rows' : 'Columns'}
            inputMode="numeric"
            aria-invalid={refusal?.field === field}
            value={typed[field]}
            onChange={(event) => setTyped({ ...typed, [field]: event.target.value })}
          />
        </Labelled>
      ))}
      <button className="button" disabled={!isNew}>
        Resize
      </button>
      {refusal && (
        <span className="field-problem" role="alert">
          {refusal.message}
        </span>
      )}
    </form>
  );
}

function startProblem(map: HexMap, ground: GameMap): string | null {
  const blocked = map.starts.flat().find((hex) => boardOf(ground).cellAt(hex).cost === Infinity);
  if (blocked) return `The start hex at ${hexName(blocked)} is impassable.`;
  const lacking = SIDES.find((side) => map.starts[side].length === 0);
  return lacking === undefined ? null : `${SIDE_NAMES[lacking]} needs a start hex before the map can be played.`;
}

function MapSheet({ map }: { map: HexMap }): ReactElement {
  const terrains = useLibrary(({ library }) => library.hexTerrains);
  const ground = useMemo(() => resolveMap(map, { terrains }), [map, terrains]);
  const [picked, setPicked] = useState<string | 0 | 1 | null>(null);
  const [width, setWidth] = useState('1');
  const terrain = terrains.find(({ id }) => id === picked) ?? terrains[1] ?? terrains[0];
  useActions(
    terrains.slice(0, 9).map(({ id, name }, place) => ({
      id: `brush-${id}`,
      name: `Paint with ${name}`,
      keys: [`${place + 1}`],
      run: () => setPicked(id),
    })),
  );
  if (!ground.ok || !terrain) return <p className="empty">A terrain type of this map is not in the library.</p>;

  const tool: Tool =
    typeof picked === 'number'
      ? { is: 'start', side: picked }
      : { is: 'brush', terrain, radius: (Number(width) - 1) / 2 };
  const problem = startProblem(map, ground.value);
  return (
    <div className="hex-map">
      <MapCanvas map={map} ground={ground.value} tool={tool} />
      <div className="hex-palette">
        <div className="section stack tight" role="group" aria-label="Terrain to paint">
          {terrains.map((one, place) => (
            <button
              key={one.id}
              className="row hex-tool"
              title={terrainFacts(one)}
              aria-pressed={tool.is === 'brush' && one === terrain}
              onClick={() => setPicked(one.id)}
            >
              <TerrainIcon terrain={one} size={26} />
              <span className="clip spacer">{one.name}</span>
              {place < 9 && <kbd aria-hidden>{place + 1}</kbd>}
            </button>
          ))}
          <Labelled caption="Brush width">
            <Segmented label="Brush width" value={width} options={BRUSHES} onChange={setWidth} />
          </Labelled>
        </div>
        <div className="section stack tight">
          {SIDES.map((side) => (
            <button
              key={side}
              className={`row hex-tool side-${side}`}
              aria-pressed={picked === side}
              onClick={() => setPicked(side)}
            >
              <span className="hex-start figures">{map.starts[side].length}</span>
              {SIDE_NAMES[side]} start hexes
            </button>
          ))}
          {tool.is === 'start' && <small className="muted">Click a hex to add it, or to take it away.</small>}
          {problem && (
            <small className="warn" role="alert">
              {problem}
            </small>
          )}
        </div>
        <SizeForm key={`${map.rows} ${map.columns}`} map={map} fillId={(plainest(terrains) ?? terrain).id} />
        <div className="section">
          <ZoomButtons lens={mapLens} />
        </div>
      </div>
    </div>
  );
}

export function MapEditor(): ReactElement {
  return (
    <HexEditor
      kind="hexMaps"
      noun="map"
      title="Maps"
      create={(id, { hexTerrains }) => {
        const open = plainest(hexTerrains);
        return open
          ? ok(blankMap({ id, name: 'New map', rows: 12, columns: 18 }, open.id))
          : refuse('missing', 'A map needs a terrain type: make one first');
      }}
      describe={({ rows, columns, starts }) =>
        `${rows} × ${columns}, room for ${plural(Math.min(starts[0].length, starts[1].length), 'actor')} a side`
      }
      whenEmpty="A map has up to 64 × 64 hexes, painted with a brush, and start hexes for each side."
    >
      {(map) => <MapSheet map={map} />}
    </HexEditor>
  );
}
