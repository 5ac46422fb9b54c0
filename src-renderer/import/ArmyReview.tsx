import { Check as Tick, TextCursorInput } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ArmySource } from '#shared/formats/any-import';
import { howToGetALibrary, lacksStats, needsDatasheets, pointsOf, rosterOf } from '#shared/formats/any-import-draft';
import type { Draft } from '#shared/formats/list-text/draft';
import { splitLines } from '#shared/formats/list-text/lines';
import type { SkippedLine } from '#shared/formats/list-text/written';
import { sum } from '#shared/lists';
import type { Result } from '#shared/result';
import { modelCount, type Roster } from '#shared/tabletop/army/roster';
import { clipped, plural } from '#shared/text';
import { Segmented } from '../ui/Choice';
import { PickButtons, ReviewFrame } from './parts';
import { storeArmy } from './store-import';
import { UnitCard } from './UnitCard';
import { needsALook, useArmyReview } from './use-army-review';

const MOST_SKIPPED_SHOWN = 20;

function Points({ draft }: { draft: Draft }): ReactElement {
  const [stated, added] = [draft.roster.points, pointsOf(draft)];
  return (
    <div className="review-points figures">
      <b>{added} points</b>
      {stated === null && <small className="muted">no total stated</small>}
      {stated === added && (
        <small className="row tight agreed">
          <Tick size={13} /> as stated
        </small>
      )}
      {stated !== null && stated !== added && <small className="warn">but it states {stated}</small>}
    </div>
  );
}

interface ListTextProps {
  text: string;
  /** The line to put the cursor on. */
  line: SkippedLine | null;
  onEdit: (text: string) => void;
}

function ListText({ text, line, onEdit }: ListTextProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const area = box.current;
    if (!area || !line) return;
    const lines = splitLines(area.value);
    const start = sum(lines.slice(0, line.number - 1), ({ length }) => length + 1);
    area.focus();
    area.setSelectionRange(start, start + (lines[line.number - 1]?.length ?? 0));
    area.scrollTop = (area.scrollHeight * line.number) / lines.length - area.clientHeight / 2;
  }, [line]);
  return (
    <textarea
      ref={box}
      aria-label="The list’s text"
      wrap="off"
      spellCheck={false}
      defaultValue={text}
      onChange={(event) => onEdit(event.target.value)}
    />
  );
}

interface ArmyReviewProps {
  source: ArmySource;
  /** The stored roster whose list is being matched again. */
  replaces?: Roster | undefined;
  onClose: (stored?: Roster) => void;
}

export function ArmyReview({ source: given, replaces, onClose }: ArmyReviewProps): ReactElement {
  const review = useArmyReview(given, replaces?.name ?? null);
  const { source, draft, units } = review;
  // Fixed when the filter is chosen, so that a unit does not vanish under the hand that corrects it.
  const [only, setOnly] = useState<string[] | null>(null);
  const [editing, setEditing] = useState<{ line: SkippedLine | null } | null>(null);
  const [unreadable, setUnreadable] = useState<string | null>(null);

  const roster = rosterOf(draft);
  const { name, faction, detachment, edition, stratagems } = draft.roster;
  const models = sum(draft.units, ({ unit }) => modelCount(unit));
  const facts = [
    faction,
    detachment,
    edition && `${edition} edition`,
    stratagems && plural(stratagems.length, 'stratagem'),
    plural(draft.units.length, 'unit'),
    plural(models, 'model'),
  ];
  const toCheck = units.filter(needsALook).map(({ unit }) => unit.id);
  const skipped = source.is === 'list' ? source.list.skipped : [];
  const unplayable = draft.units.filter(({ unit }) => lacksStats(unit)).length;
  const needsLibrary = source.is === 'list' && needsDatasheets(units);

  function retype(text: string): void {
    const read = review.retype(text);
    setUnreadable(read.ok ? null : read.refusal.message);
    setOnly(null);
  }

  async function store(): Promise<Result<unknown>> {
    const stored = roster.ok ? await storeArmy(roster.value, review, replaces?.id) : roster;
    if (stored.ok) onClose(stored.value);
    return stored;
  }

  return (
    <ReviewFrame
      className={editing ? 'with-text' : ''}
      outlook={
        unplayable > 0
          ? `${plural(unplayable, 'unit')} cannot go on the table without a stat line.`
          : replaces
            ? `It takes the place of “${clipped(replaces.name)}”, and of any edits to that.`
            : 'Nothing is stored until you import it.'
      }
      obstacle={unreadable ?? (roster.ok ? null : roster.refusal.message)}
      onImport={store}
      onCancel={() => onClose()}
    >
      <header className="stack">
        <div className="row">
          <div className="spacer review-title">
            <input
              aria-label="Army name"
              spellCheck={false}
              value={name}
              onChange={(event) => review.rename(event.target.value)}
            />
            <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
          </div>
          <Points draft={draft} />
        </div>
        <div className="row">
          {toCheck.length > 0 || only ? (
            <Segmented
              label="Show"
              value={only ? 'check' : 'all'}
              options={[
                { id: 'all', name: 'All units' },
                { id: 'check', name: `${toCheck.length} to check` },
              ]}
              onChange={(id) => setOnly(id === 'check' ? toCheck : null)}
            />
          ) : (
            <span className="row tight agreed">
              <Tick size={15} /> Every unit has a stat line and weapons
            </span>
          )}
          <span className="spacer" />
          {source.is === 'list' && (
            <button
              className="button"
              disabled={unreadable !== null}
              onClick={() => setEditing(editing ? null : { line: null })}
            >
              <TextCursorInput size={15} />
              {editing ? 'Hide the text' : 'Edit the text'}
            </button>
          )}
        </div>
      </header>
      <div className="review-panes">
        <div className="review-body">
          {needsLibrary && (
            <section className="review-help" aria-label="Datasheets needed">
              <p>
                <b>You have no datasheets for {faction || 'this army'} yet.</b> {howToGetALibrary(edition)} Or type
                datasheets below, or match the list later.
              </p>
              <PickButtons />
            </section>
          )}
          <ul className="review-notes">
            {draft.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
            {skipped.slice(0, MOST_SKIPPED_SHOWN).map((line) => (
              <li key={line.number}>
                Line {line.number} is skipped: “{clipped(line.text, 80)}”
                <button className="chip" onClick={() => setEditing({ line: { ...line } })}>
                  Correct it
                </button>
              </li>
            ))}
            {skipped.length > MOST_SKIPPED_SHOWN && (
              <li>And {skipped.length - MOST_SKIPPED_SHOWN} more lines are skipped.</li>
            )}
          </ul>
          <ul aria-label="Units">
            {units
              .filter(({ unit }) => !only || only.includes(unit.id))
              .map((entry) => (
                <UnitCard key={entry.unit.id} entry={entry} review={review} />
              ))}
          </ul>
        </div>
        {editing && source.is === 'list' && <ListText text={source.text} line={editing.line} onEdit={retype} />}
      </div>
    </ReviewFrame>
  );
}
