import { Check as Tick, Pencil, RotateCcw, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { lacksStats, lacksWeapons } from '#shared/formats/any-import-draft';
import type { Doubt, Gear } from '#shared/formats/list-text/draft';
import { weaponName } from '#shared/formats/list-text/shelf';
import { modelCount, type ModelKind, type Stats } from '#shared/tabletop/army/roster';
import { inches, plural } from '#shared/text';
import { WeaponBadges } from '../editors/form/WeaponBadges';
import { IconButton } from '../ui/Button';
import { Finder } from './Finder';
import { SheetForm } from './SheetForm';
import { UnitEditor } from './UnitEditor';
import { needsALook, type Review, type ReviewedUnit } from './use-army-review';
import { figuresOf, WeaponFinder } from './WeaponFinder';

interface CardProps {
  entry: ReviewedUnit;
  review: Review;
}

function statLine({ move, toughness, save, wounds, invulnerable, feelNoPain }: Stats): string {
  const figures = [move !== null && `M${inches(move)}`, `T${toughness}`, save < 7 && `Sv${save}+`, `W${wounds}`];
  return [...figures, invulnerable && `${invulnerable}++`, feelNoPain && `FNP${feelNoPain}+`]
    .filter(Boolean)
    .join('  ');
}

function counted({ name, count }: Gear): string {
  return count > 1 ? `${count} × ${name}` : name;
}

function ModelRow({ kind, gear, review }: { kind: ModelKind; gear: Gear[]; review: Review }): ReactElement {
  const names = kind.weapons.map(({ profiles }) => weaponName(profiles.flatMap((id) => review.weapon(id) ?? [])));
  return (
    <li className="review-model">
      <span>
        {kind.count} × {kind.name}
      </span>
      <span className="muted figures">{kind.stats ? statLine(kind.stats) : '–'}</span>
      <span className="row wrap">
        {kind.weapons.map(({ count, profiles }, index) => {
          const found = profiles.flatMap((id) => review.weapon(id) ?? []);
          const name = weaponName(found);
          const isMeleeSide = found[0]?.range === 'melee' && names.filter((other) => other === name).length > 1;
          return (
            <span key={index} className="review-weapon" title={found.map(figuresOf).join('\n')}>
              {counted({ name: isMeleeSide ? `${name} (melee)` : name, count })}
              <WeaponBadges profiles={found} />
            </span>
          );
        })}
        {gear.map((item) => (
          <span key={item.name} className="review-weapon gear" title="It has no weapon profile">
            {counted(item)}
          </span>
        ))}
      </span>
    </li>
  );
}

function DoubtLine({ doubt, entry, review }: CardProps & { doubt: Doubt }): ReactElement {
  const [isFinding, setIsFinding] = useState(false);
  const { question, text, answer } = doubt;
  const offers: Doubt['offers'] = [
    ...doubt.offers.map((offer) => ({ ...offer, label: `It is ${offer.label}` })),
    { label: 'It is wargear', meaning: { is: 'wargear' } },
    ...(entry.unit.enhancement && answer?.is !== 'enhancement'
      ? []
      : [{ label: 'It is the enhancement', meaning: { is: 'enhancement' } } as const]),
  ];
  return (
    <li className={answer || entry.isEdited ? 'settled' : ''}>
      {text}
      {offers.map(({ label, meaning }) => (
        <button
          key={label}
          className="chip"
          aria-pressed={JSON.stringify(meaning) === JSON.stringify(answer)}
          onClick={() => review.answer(entry.unit, question, meaning)}
        >
          {label}
        </button>
      ))}
      <button className="chip" onClick={() => setIsFinding(true)}>
        Find a weapon…
      </button>
      {isFinding && (
        <WeaponFinder
          entry={entry}
          review={review}
          onPick={(profiles) => review.answer(entry.unit, question, { is: 'weapon', profiles })}
          onClose={() => setIsFinding(false)}
        />
      )}
    </li>
  );
}

/** Says what a unit lacks, or which datasheet it has, and lets the player choose one. */
function SheetLine({ entry, review, onType }: CardProps & { onType: () => void }): ReactElement {
  const [isFinding, setIsFinding] = useState(false);
  const { unit, sheet, offers } = entry;
  const gaps = [lacksStats(unit) && 'stat line', lacksWeapons(unit) && 'weapons'].filter(Boolean).join(' or ');
  const isUnmatched = !sheet && review.source.is === 'list';
  const source = sheet ? [sheet.name, sheet.faction].filter(Boolean).join(', ') : 'none';
  const text = gaps
    ? `${isUnmatched ? `No datasheet ${offers.length > 0 ? 'surely ' : ''}matches, so it` : 'It'} has no ${gaps}.`
    : `Datasheet: ${source}.`;
  return (
    <li className={gaps ? 'gap' : 'settled'}>
      {text}
      {offers.map((offer) => (
        <button key={offer.id} className="chip offered" onClick={() => review.chooseSheet(entry, offer)}>
          Use {offer.name}
          {offer.faction && ` (${offer.faction})`}
        </button>
      ))}
      <button className="chip" onClick={() => setIsFinding(true)}>
        Find a datasheet…
      </button>
      {(isUnmatched || review.formOf(entry)) && (
        <button className="chip" onClick={onType}>
          Type its datasheet
        </button>
      )}
      {isFinding && (
        <Finder
          label="Find a datasheet"
          items={review.shelf.sheets}
          describe={({ sheet: { name, faction } }) => [name, faction]}
          onPick={(picked) => review.chooseSheet(entry, picked.sheet)}
          onClose={() => setIsFinding(false)}
        />
      )}
    </li>
  );
}

export function UnitCard({ entry, review }: CardProps): ReactElement {
  const [isEditing, setIsEditing] = useState(false);
  const [isTyping, setIsTyping] = useState(false);
  const form = isTyping ? review.formOf(entry) : undefined;
  const { unit, notes, doubts, gear, isEdited, isLeftOut } = entry;
  function startTyping(): void {
    review.typeSheet(entry);
    setIsEditing(false);
    setIsTyping(true);
  }
  const led = review.draft.units.find((other) => other.unit.id === unit.attachedTo)?.unit;
  const tags = [unit.isWarlord && 'Warlord', unit.enhancement?.name, led && `Leads ${led.name}`].filter(Boolean);
  const hasGap = lacksStats(unit) || lacksWeapons(unit);
  return (
    <li
      className={`review-unit ${isLeftOut ? 'left-out' : needsALook(entry) ? 'to-check' : ''}`}
      aria-label={unit.name}
    >
      <div className="row">
        <h3 className="clip">{unit.name}</h3>
        <span className="muted spacer clip">
          {isLeftOut ? 'Left out' : [plural(modelCount(unit), 'model'), ...tags].join(' · ')}
        </span>
        <span className="figures">{unit.points === null ? '' : `${unit.points} pts`}</span>
        <span className="row tight">
          <IconButton
            icon={isEditing || form ? Tick : Pencil}
            label={isEditing || form ? 'Done' : 'Correct'}
            disabled={isLeftOut}
            onClick={() => (form ? setIsTyping(false) : setIsEditing(!isEditing))}
          />
          <IconButton
            icon={isLeftOut ? RotateCcw : X}
            label={isLeftOut ? 'Put back' : 'Leave out'}
            onClick={() => review.leaveOut(unit, !isLeftOut)}
          />
        </span>
      </div>
      {!isLeftOut && (
        <>
          {isEditing ? (
            <UnitEditor entry={entry} review={review} />
          ) : (
            <ul>
              {unit.models.map((kind) => (
                <ModelRow key={kind.id} kind={kind} gear={gear[kind.id] ?? []} review={review} />
              ))}
            </ul>
          )}
          {form && <SheetForm form={form} onChange={(changed) => review.typeSheet(entry, changed)} />}
          <ul className="review-notes" hidden={form !== undefined}>
            {(hasGap || (isEditing && review.source.is === 'list')) && (
              <SheetLine entry={entry} review={review} onType={startTyping} />
            )}
            {notes.map((note) => (
              <li key={note} className={isEdited ? 'settled' : ''}>
                {note.charAt(0).toUpperCase() + note.slice(1)}
              </li>
            ))}
            {doubts.map((doubt) => (
              <DoubtLine key={doubt.question.name} doubt={doubt} entry={entry} review={review} />
            ))}
          </ul>
        </>
      )}
    </li>
  );
}
