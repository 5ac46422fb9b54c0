import { memo, type ReactElement } from 'react';
import { TERRAIN_NAMES } from '#shared/tabletop/table/piece-shape';
import { TERRAIN_TYPES } from '#shared/tabletop/table/terrain';
import { useActions } from '../../app/actions';
import { ZoomButtons } from '../../board/ZoomButtons';
import { IconButton } from '../../ui/Button';
import { Check, Segmented, Select } from '../../ui/Choice';
import { Tip } from '../../ui/Tip';
import { MODES } from './layout-actions';
import { ZONE_NAMES } from './part-words';
import { layoutLens, setMode, useWorkbench } from './workbench';

export const TYPE_OPTIONS = TERRAIN_TYPES.map((id) => ({ id, name: TERRAIN_NAMES[id] }));

const SIDE_OPTIONS = ZONE_NAMES.map((name, side) => ({ id: `${side}`, name }));
const SNAPS = [
  { id: '1', name: '1"' },
  { id: '0.5', name: '½"' },
  { id: '0.25', name: '¼"' },
  { id: '0', name: 'Off' },
];

export const LayoutToolbar = memo(function LayoutToolbar(): ReactElement {
  const mode = useWorkbench((state) => state.mode);
  const terrainType = useWorkbench((state) => state.terrainType);
  const side = useWorkbench((state) => state.side);
  const snap = useWorkbench((state) => state.snap);
  const isMirrored = useWorkbench((state) => state.isMirrored);
  const set = useWorkbench.setState;
  useActions([
    {
      id: 'mirror-edits',
      name: `${isMirrored ? 'Stop' : 'Start'} mirroring edits`,
      keys: ['Shift+m'],
      run: () => set({ isMirrored: !isMirrored }),
    },
  ]);
  return (
    <div className="toolbar layout-toolbar">
      <span className="row tight layout-tools" role="group" aria-label="Tools">
        {MODES.map(({ id, name, key, icon }) => (
          <IconButton
            key={id}
            icon={icon}
            label={name}
            keys={key}
            aria-pressed={mode === id}
            onClick={() => setMode(id)}
          />
        ))}
      </span>
      {(mode === 'rectangle' || mode === 'polygon') && (
        <Select
          label="Type to draw"
          value={terrainType}
          options={TYPE_OPTIONS}
          onChange={(id) => set({ terrainType: id })}
        />
      )}
      {mode === 'zone' && (
        <Segmented
          label="Zone to draw"
          value={`${side}`}
          options={SIDE_OPTIONS}
          onChange={(id) => set({ side: Number(id) })}
        />
      )}
      <span className="spacer" />
      <Tip text="Whatever you add, move or delete happens opposite too, through the centre">
        <span className="row">
          <Check checked={isMirrored} onChange={(is) => set({ isMirrored: is })}>
            Mirror edits
          </Check>
        </span>
      </Tip>
      <span className="muted snap-caption">Snap</span>
      <Segmented label="Snap" value={`${snap}`} options={SNAPS} onChange={(id) => set({ snap: Number(id) })} />
      <ZoomButtons lens={layoutLens} />
    </div>
  );
});
