import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { readWeaponRows, readWeaponText, MAX_ROWS_FILE_BYTES } from '#shared/formats/weapon-rows';
import { weaponLine } from '#shared/tabletop/army/weapon-text';
import { plural } from '#shared/text';
import { pickFiles } from '../../import/pick-files';
import { newId } from '../../app/library';
import { Dialog } from '../../ui/Dialog';
import { WeaponBadges } from '../form/WeaponBadges';
import { addWeapons } from './weapon-edits';

const MOST_LISTED = 50;
const EXAMPLE = 'Meltagun [MELTA 2] 12" 1 3+ 9 -4 D6';

/** Shows how text is read before anything is stored, and keeps it for correcting. */
export function PasteDialog({ first, onClose }: { first: string; onClose: () => void }): ReactElement {
  const [text, setText] = useState(first);
  const [fileProblem, setFileProblem] = useState<string | null>(null);
  const settled = useDeferredValue(text);
  const read = useMemo(() => readWeaponRows(settled, newId), [settled]);
  const { weapons, problems, skipped } = read.ok
    ? read.value
    : { weapons: [], problems: [read.refusal.message], skipped: [] };
  const shownProblems = fileProblem ? [fileProblem, ...problems] : problems;

  async function openFile(): Promise<void> {
    const [file] = await pickFiles(false);
    if (!file) return;
    const bytes = await file
      .slice(0, MAX_ROWS_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    const opened = bytes && readWeaponText(new Uint8Array(bytes));
    setFileProblem(opened?.ok ? null : `${file.name}: ${opened?.refusal.message ?? 'it cannot be read as a file'}`);
    if (opened?.ok) setText(opened.value);
  }

  return (
    <Dialog label="Paste weapons" className="paste-dialog" holdsWork onClose={onClose}>
      <div className="stack">
        <h2>Paste weapons</h2>
        <p className="muted">
          Rows from a spreadsheet, or lines as datasheets print them: name, Range, A, Skill, S, AP, D and abilities.
        </p>
        <textarea
          aria-label="Rows or lines"
          placeholder={EXAMPLE}
          spellCheck={false}
          wrap="off"
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setFileProblem(null);
          }}
        />
        <ul className="paste-preview" aria-label="As read">
          {shownProblems.slice(0, MOST_LISTED).map((problem) => (
            <li key={problem} className="problem-text" role="alert">
              {problem}
            </li>
          ))}
          {skipped.length > 0 && (
            <li className="warn">
              Passed over: {skipped.slice(0, 5).join('; ')}
              {skipped.length > 5 && ` and ${skipped.length - 5} more`}
            </li>
          )}
          {weapons.slice(0, MOST_LISTED).map((weapon, place) => (
            <li key={place} className="clip">
              {weapon.name} <WeaponBadges profiles={[weapon]} /> <span className="muted">{weaponLine(weapon)}</span>
            </li>
          ))}
          {weapons.length > MOST_LISTED && <li className="muted">and {weapons.length - MOST_LISTED} more</li>}
        </ul>
        <div className="row">
          <button className="button" onClick={openFile}>
            Open a CSV file
          </button>
          <span className="spacer" />
          <button className="button" onClick={onClose}>
            Close
          </button>
          <button
            className="button primary"
            disabled={weapons.length === 0 || settled !== text}
            onClick={async () => (await addWeapons(weapons)) && onClose()}
          >
            Add {weapons.length > 0 ? plural(weapons.length, 'weapon') : 'weapons'}
            {problems.length > 0 && weapons.length > 0 && `, leave out ${problems.length}`}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
