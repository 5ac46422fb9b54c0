import type { ReactElement } from 'react';
import { create } from 'zustand';
import { usePageId } from '../app/navigation';

export const EDITOR_NAMES = {
  weapons: 'Weapons',
  actors: 'Actors',
  squads: 'Squads',
  terrain: 'Terrain',
  maps: 'Maps',
  settings: 'Settings',
};
export type EditorId = keyof typeof EDITOR_NAMES;

export const isEditor = (pageId: string): pageId is EditorId => Object.hasOwn(EDITOR_NAMES, pageId);

/** So that Edit leads back to the editor that was left. */
export const useLastEditor = create<{ id: EditorId }>(() => ({ id: 'weapons' }));

function Link({ to, isCurrent, name }: { to: string; isCurrent: boolean; name: string }): ReactElement {
  return (
    <a href={`#hex/${to}`} aria-current={isCurrent ? 'page' : undefined}>
      {name}
    </a>
  );
}

/** Starts the bar of each Hex Skirmish page. */
export function HexNav(): ReactElement {
  const pageId = usePageId();
  const lastEditor = useLastEditor(({ id }) => id);
  const isEditing = isEditor(pageId);
  return (
    <>
      <nav className="hex-nav" aria-label="Hex Skirmish">
        <Link to="play" name="Play" isCurrent={!isEditing && pageId !== 'lab'} />
        <Link to={lastEditor} name="Edit" isCurrent={isEditing} />
        <Link to="lab" name="Lab" isCurrent={pageId === 'lab'} />
      </nav>
      {isEditing && (
        <nav className="hex-editors" aria-label="Hex Skirmish editors">
          {Object.entries(EDITOR_NAMES).map(([id, name]) => (
            <Link key={id} to={id} name={name} isCurrent={id === pageId} />
          ))}
        </nav>
      )}
    </>
  );
}
