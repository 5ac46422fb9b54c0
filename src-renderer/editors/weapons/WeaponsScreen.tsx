import './weapons.css';
import { ClipboardPaste } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { readWeaponRows } from '#shared/formats/weapon-rows';
import { printAbilities } from '#shared/tabletop/abilities/parse';
import { disarmed } from '#shared/tabletop/army/wargear';
import { weaponFromText } from '#shared/tabletop/army/weapon-text';
import { isTyping, useActions } from '../../app/actions';
import { newId } from '../../app/library';
import { AfterSearch, EditorBar, NothingShown, SearchBox } from '../EditorParts';
import { focusName } from '../focus';
import { useEditor } from '../use-editor';
import { PasteDialog } from './PasteDialog';
import { addWeapons } from './weapon-edits';
import { WeaponDetail } from './WeaponDetail';
import { WeaponGrid } from './WeaponGrid';

export function WeaponsScreen(): ReactElement {
  const editor = useEditor({
    kind: 'weapons',
    noun: 'weapon',
    create: (id) => weaponFromText(id, {}),
    copy: ({ family: _family, ...profile }) => profile,
    searchText: ({ abilities, range }) => `${printAbilities(abilities)} ${range === 'melee' ? range : ''}`,
    release: disarmed,
  });
  const [pasted, setPasted] = useState<string | null>(null);
  useActions([{ id: 'paste-weapons', name: 'Paste weapons', run: () => setPasted('') }]);

  // Text that reads cleanly as weapons is added at once. Other rows are shown first, and one value goes to its cell.
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const isInCell = event.target instanceof Element && event.target.matches('[data-cell]');
    if (document.querySelector('dialog[open]') || (isTyping(event.target) && !isInCell)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const read = readWeaponRows(text, newId);
    const hasWeapons = read.ok && read.value.weapons.length > 0;
    if (text.trim() === '' || (isInCell && !hasWeapons && !/[\t\n]/.test(text.trim()))) return;
    event.preventDefault();
    if (!hasWeapons || read.value.problems.length + read.value.skipped.length > 0) setPasted(text);
    else void addWeapons(read.value.weapons).then((isAdded) => (isAdded ? focusName() : setPasted(text)));
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);

  return (
    <>
      <EditorBar editor={editor} title="Weapons" start={<SearchBox editor={editor} onLeave={focusName} />}>
        <button className="button" onClick={() => setPasted('')}>
          <ClipboardPaste size={15} /> Paste weapons
        </button>
      </EditorBar>
      <div className="editor">
        {editor.selected ? (
          <>
            <WeaponGrid editor={editor} />
            <AfterSearch query={editor.query}>
              <WeaponDetail editor={editor} weapon={editor.selected} />
            </AfterSearch>
          </>
        ) : (
          <NothingShown editor={editor}>Make one, paste rows from a spreadsheet, or import a roster.</NothingShown>
        )}
      </div>
      {pasted !== null && <PasteDialog first={pasted} onClose={() => setPasted(null)} />}
    </>
  );
}
