import type { ReactElement } from 'react';
import { TERRAIN_SYMBOLS, type Terrain } from '#shared/hex/library/terrain';
import { TERRAIN } from '#shared/starter/hex/terrain';
import { capitalised } from '#shared/text';
import { Check, Labelled } from '../../ui/Choice';
import { TerrainIcon } from '../board/Icons';
import { terrainFacts } from '../words';
import { useFigures } from './figures';
import { changeItem, HexEditor, Sheet } from './HexEditor';

function TerrainSheet({ terrain }: { terrain: Terrain }): ReactElement {
  const figure = useFigures('hexTerrains', terrain);
  const set = (part: Partial<Terrain>, field?: string): void =>
    changeItem('hexTerrains', terrain.id, () => part, field);
  return (
    <Sheet
      aside={
        <>
          <h2>On the board</h2>
          <TerrainIcon terrain={terrain} size={140} />
          <p className="muted">{capitalised(terrainFacts(terrain))}.</p>
        </>
      }
    >
      <h2 className="wide">Rules</h2>
      {figure('cover', 'Cover', { hint: '% off damage taken here' })}
      {figure('accuracy', 'Accuracy', { hint: '% on damage dealt from here' })}
      {figure('movementCost', 'Movement cost', {
        blank: 'impassable',
        hint: '1 to 4, or blank for impassable',
        allowed: `Movement cost is a whole number from 1 to 4, or blank for impassable${terrain.movementCost === null ? '. With a cost, cover is at most 50 and accuracy at least -20' : ''}`,
      })}
      <div className="wide stack">
        <Check checked={terrain.blocksSight} onChange={(blocksSight) => set({ blocksSight })}>
          Blocks sight
        </Check>
        <Check checked={terrain.highGround} onChange={(highGround) => set({ highGround })}>
          High ground: a better chance to hit those who have none
        </Check>
      </div>
      <h2 className="wide">Look</h2>
      <Labelled caption="Colour">
        <input
          type="color"
          aria-label="Colour"
          value={terrain.colour}
          onChange={(event) => set({ colour: event.target.value }, 'colour')}
        />
      </Labelled>
      <Labelled caption="Symbol" wide>
        <div className="row wrap" role="group" aria-label="Symbol">
          {TERRAIN_SYMBOLS.map((symbol) => (
            <button
              key={symbol}
              className="hex-swatch"
              title={capitalised(symbol)}
              aria-label={capitalised(symbol)}
              aria-pressed={symbol === terrain.symbol}
              onClick={() => set({ symbol })}
            >
              <TerrainIcon terrain={{ ...terrain, symbol }} size={40} />
            </button>
          ))}
        </div>
      </Labelled>
    </Sheet>
  );
}

export function TerrainEditor(): ReactElement {
  return (
    <HexEditor
      kind="hexTerrains"
      noun="terrain type"
      title="Terrain"
      create={(id): Terrain => ({
        ...TERRAIN.empty,
        id,
        name: 'New terrain',
        cover: 20,
        colour: '#4f9aa8',
        symbol: 'reeds',
      })}
      describe={terrainFacts}
      whenEmpty="Maps are painted with terrain types. Each has its own cover, accuracy and movement cost."
    >
      {(terrain) => <TerrainSheet terrain={terrain} />}
    </HexEditor>
  );
}
