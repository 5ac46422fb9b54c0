import type { ReactElement } from 'react';
import { validate } from '#shared/fields';
import {
  keywordsIn,
  readStatLine,
  readWeaponLine,
  type TypedLine,
  type TypedSheet,
} from '#shared/formats/list-text/typed-sheets';
import { ok, type Result } from '#shared/result';
import { unitRulesSchema } from '#shared/tabletop/army/unit-rules';
import { Field } from '../ui/Field';

interface SheetFormProps {
  form: TypedSheet;
  onChange: (form: TypedSheet) => void;
}

/** A datasheet for a unit that has none, typed or pasted a line at a time. */
export function SheetForm({ form, onChange }: SheetFormProps): ReactElement {
  function rows(
    part: 'models' | 'weapons',
    read: (line: TypedLine) => Result<unknown>,
    hint: (place: number) => string,
  ): ReactElement[] {
    return form[part].map((line, place) => {
      function edit(text: string): Result<unknown> {
        const result = text.trim() === '' ? ok(null) : read({ ...line, text });
        if (result.ok) onChange({ ...form, [part]: form[part].with(place, { ...line, text }) });
        return result;
      }
      return (
        <label key={line.name}>
          <span className="clip">{line.name}</span>
          <Field
            label={line.name}
            placeholder={hint(place)}
            value={line.text}
            onEdit={edit}
            autoFocus={part === 'models' && place === 0}
          />
        </label>
      );
    });
  }
  function editKeywords(keywords: string): Result<unknown> {
    const result = validate(unitRulesSchema.shape.keywords, keywordsIn(keywords));
    if (result.ok) onChange({ ...form, keywords });
    return result;
  }
  return (
    // Escape in a field puts its text back, and must not close the whole review.
    <fieldset
      className="review-kind review-sheet"
      aria-label={`Datasheet of ${form.sheet.name}`}
      onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}
    >
      <small className="muted">M, T, Sv, W, Ld, OC and any invulnerable save, as in 6" 4 3+ 2 6+ 1 5+</small>
      {rows(
        'models',
        ({ text }) => readStatLine(text),
        (place) => (place > 0 ? 'As the first' : ''),
      )}
      <label>
        <span>Keywords</span>
        <Field label="Keywords" value={form.keywords} onEdit={editKeywords} />
      </label>
      {form.weapons.length > 0 && (
        <small className="muted">
          Range or Melee, A, skill, S, AP, D and abilities, as in 12" 1 4+ 9 -4 D6 Melta 2. Put “or” between profiles.
        </small>
      )}
      {rows(
        'weapons',
        (line) => readWeaponLine(line, 'weapon'),
        () => 'Leave it empty if it is not a weapon',
      )}
    </fieldset>
  );
}
