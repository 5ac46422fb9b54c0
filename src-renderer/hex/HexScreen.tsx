import './hex.css';
import { useEffect, type ComponentType, type ReactElement } from 'react';
import { useActions } from '../app/actions';
import { goTo, usePageId } from '../app/navigation';
import { ActorEditor } from './editors/ActorEditor';
import { MapEditor } from './editors/MapEditor';
import { SettingsEditor } from './editors/SettingsEditor';
import { SquadEditor } from './editors/SquadEditor';
import { TerrainEditor } from './editors/TerrainEditor';
import { WeaponEditor } from './editors/WeaponEditor';
import { EDITOR_NAMES, isEditor, useLastEditor, type EditorId } from './HexNav';
import { LabScreen } from './lab/LabScreen';
import { SkirmishScreen } from './play/SkirmishScreen';

const EDITORS: Record<EditorId, ComponentType> = {
  weapons: WeaponEditor,
  actors: ActorEditor,
  squads: SquadEditor,
  terrain: TerrainEditor,
  maps: MapEditor,
  settings: SettingsEditor,
};

const GO_ACTIONS = Object.entries({ play: 'Play', ...EDITOR_NAMES, lab: 'Balance lab' }).map(([id, name]) => ({
  id: `go-hex-${id}`,
  name: `Go to Hex Skirmish: ${name}`,
  run: () => goTo(`hex/${id}`),
}));

export function HexScreen(): ReactElement {
  const pageId = usePageId();
  useActions(GO_ACTIONS);
  useEffect(() => {
    if (isEditor(pageId)) useLastEditor.setState({ id: pageId });
  }, [pageId]);
  const Page = isEditor(pageId) ? EDITORS[pageId] : pageId === 'lab' ? LabScreen : SkirmishScreen;
  return (
    <div className="hex">
      <Page />
    </div>
  );
}
