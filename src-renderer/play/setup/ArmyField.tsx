import { FileUp } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { sum } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import { EMBER_VANGUARD, RUSTBORN_HOST } from '#shared/starter/armies';
import { whatDoesNotCarryOver } from '#shared/tabletop/army/carry-over';
import { rosterWarnings } from '#shared/tabletop/army/legality';
import { editionOfRoster } from '#shared/tabletop/army/limits';
import { modelCount, type Roster } from '#shared/tabletop/army/roster';
import { titleOf } from '#shared/tabletop/army/roster-edits';
import { pointsText } from '#shared/tabletop/army/roster-text';
import type { Side } from '#shared/tabletop/phases/pieces';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { plural } from '#shared/text';
import { byName, useLibrary } from '../../app/library';
import { useSheets } from '../../editors/form/known';
import { askForArmy } from '../../import/import-flow';
import { MatchAgain } from '../../import/MatchAgain';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Choice';
import { rosterChoices } from '../roster-choices';

function Notes({ summary, lines }: { summary: string; lines: readonly string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <details className="army-notes" open={lines.length === 1}>
      <summary className="warn">{summary}</summary>
      <ul>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

/** The first table's armies go without a Warlord and a detachment on purpose, so only what an edit adds is a warning. */
function warningsOf(roster: Roster, sheets: ReturnType<typeof useSheets>): string[] {
  const textsOf = (each: Roster): string[] => rosterWarnings(each, sheets).map(({ text }) => text);
  const meant = [EMBER_VANGUARD, RUSTBORN_HOST].filter(({ id }) => id === roster.id).flatMap(textsOf);
  return textsOf(roster).filter((text) => !meant.includes(text));
}

function ArmyFacts({ roster, edition }: { roster: Roster; edition: EditionId }): ReactElement {
  const sheets = useSheets();
  const weapons = useLibrary(({ library }) => library.weapons);
  const warnings = useMemo(() => warningsOf(roster, sheets), [roster, sheets]);
  const lost = useMemo(() => whatDoesNotCarryOver(roster, edition, weapons), [roster, edition, weapons]);
  const unfit = roster.units.filter(({ models }) => models.some(({ stats }) => !stats));
  return (
    <>
      <p>
        <b>{pointsText(roster)}</b>
        <span className="muted">
          {' '}
          · {plural(roster.units.length, 'unit')}, {plural(sum(roster.units, modelCount), 'model')}
        </span>
      </p>
      <p className="muted clip">{[roster.faction, roster.detachment].filter(Boolean).join(' · ')}</p>
      <Notes
        summary={`${plural(unfit.length, 'unit')} with no stat line will sit out`}
        lines={unfit.map((unit) => titleOf(roster, unit))}
      />
      <MatchAgain roster={roster} />
      <Notes summary={`${plural(warnings.length, 'warning')}; it can still be played`} lines={warnings} />
      <Notes summary={`Written for ${editionOfRoster(roster)} edition: what does not carry over`} lines={lost} />
    </>
  );
}

interface ArmyFieldProps {
  side: Side;
  rosterId: string;
  edition: EditionId;
  onChange: (rosterId: string) => void;
  /** The choice of who plays it. */
  children?: ReactNode;
}

/** One side's roster, and what a player should know of it before the game. */
export function ArmyField({ side, rosterId, edition, onChange, children }: ArmyFieldProps): ReactElement {
  const rosters = useLibrary(({ library }) => library.rosters);
  const options = useMemo(() => rosterChoices(byName(rosters)), [rosters]);
  const roster = rosters.find(({ id }) => id === rosterId);
  return (
    <div className={`army-field side-${side}`}>
      <div className="row">
        <b className="sided army-caption" aria-hidden>
          {SIDE_NAMES[side]}
        </b>
        <Select label={`${SIDE_NAMES[side]} army`} value={rosterId} options={options} onChange={onChange} />
        <IconButton
          icon={FileUp}
          label={`Paste or import a list for ${SIDE_NAMES[side]}`}
          onClick={() => askForArmy(({ id }) => onChange(id))}
        />
      </div>
      {children && (
        <div className="row">
          <span className="muted army-caption" aria-hidden>
            Played by
          </span>
          {children}
        </div>
      )}
      {roster && <ArmyFacts key={roster.id} roster={roster} edition={edition} />}
    </div>
  );
}
