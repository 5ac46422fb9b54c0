import type { ReactElement } from 'react';
import { numberBetween, validate } from '#shared/fields';
import type { Result } from '#shared/result';
import { measureText, readMeasure, type MeasureUnit } from '#shared/tabletop/table/measure-text';
import { Labelled } from '../../ui/Choice';
import { Field } from '../../ui/Field';

interface MeasureProps {
  label: string;
  /** Shown above it. */
  caption?: string;
  value: number;
  unit?: MeasureUnit;
  range?: [number, number];
  onEdit: (value: number) => Result<unknown> | Promise<Result<unknown>>;
}

/** A field of inches or degrees. */
export function Measure({ label, caption, value, unit = 'inches', range, onEdit }: MeasureProps): ReactElement {
  const field = (
    <Field
      label={label}
      className="figures"
      inputMode="decimal"
      value={`${measureText(value)}${unit === 'inches' ? '"' : '°'}`}
      onFocus={(event) => event.target.select()}
      onEdit={(text) => {
        const read = readMeasure(text, unit);
        const valid = read.ok && range ? validate(numberBetween(label, ...range), read.value) : read;
        return valid.ok ? onEdit(valid.value) : valid;
      }}
    />
  );
  return caption ? <Labelled caption={caption}>{field}</Labelled> : field;
}
