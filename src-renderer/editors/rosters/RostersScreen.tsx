import './rosters.css';
import { ClipboardCopy, FileUp, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { USUAL_POINTS_LIMIT } from '#shared/tabletop/army/limits';
import { PLAIN_ROSTER, type Roster } from '#shared/tabletop/army/roster';
import { totalPoints } from '#shared/tabletop/army/roster-edits';
import { rosterText } from '#shared/tabletop/army/roster-text';
import { runAction, useActions } from '../../app/actions';
import { notify } from '../../app/notices';
import { playTheComputerWith } from '../../play/setup/start-table';
import { ActionButton, IconButton } from '../../ui/Button';
import { EditorFrame } from '../EditorFrame';
import { useProfiles } from '../form/known';
import type { Sort } from '../listing';
import { ReferenceSheet } from './ReferenceSheet';
import { RosterEditor } from './RosterEditor';

const SORTS: Sort<Roster>[] = [
  { id: 'faction', name: 'Faction', keyOf: ({ faction }) => faction },
  { id: 'points', name: 'Points', keyOf: totalPoints },
];

function RosterActions({ roster }: { roster: Roster }): ReactElement {
  const profiles = useProfiles();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(rosterText(roster, profiles)).then(
      () => notify({ tone: 'info', text: 'Copied the list as text' }),
      () => notify({ tone: 'problem', text: 'The list was not copied: this window may not use the clipboard' }),
    );
  const print = (): void => window.print();
  const play = {
    id: 'play-roster',
    name: 'Play with it',
    disabled: roster.units.length === 0,
    run: () => playTheComputerWith(roster),
  };
  useActions([
    play,
    { id: 'copy-roster', name: 'Copy the list as text', run: copy },
    { id: 'print-roster', name: 'Print or save as PDF', keys: ['$mod+p'], whileTyping: true, run: print },
  ]);
  return (
    <>
      <ActionButton action={play} />
      <IconButton icon={ClipboardCopy} label="Copy the list as text" onClick={copy} />
      <IconButton icon={Printer} label="Print or save as PDF" keys="$mod+p" onClick={print} />
      <ReferenceSheet roster={roster} />
    </>
  );
}

export function RostersScreen(): ReactElement {
  return (
    <EditorFrame
      kind="rosters"
      noun="roster"
      title="Rosters"
      create={(id) => ({ ...PLAIN_ROSTER, id, name: 'New roster', pointsLimit: USUAL_POINTS_LIMIT })}
      describe={(roster) => [`${totalPoints(roster)} pts`, roster.faction].filter(Boolean).join(' · ')}
      searchText={({ faction, detachment, units }) => [faction, detachment, ...units.map(({ name }) => name)].join(' ')}
      sorts={SORTS}
      whenEmpty="Build one from datasheets, or drop a New Recruit or BattleScribe file on this window."
      barButtons={
        <button className="button" onClick={() => runAction('import')}>
          <FileUp size={15} /> Import
        </button>
      }
      itemActions={(roster) => <RosterActions roster={roster} />}
    >
      {(roster) => <RosterEditor roster={roster} />}
    </EditorFrame>
  );
}
