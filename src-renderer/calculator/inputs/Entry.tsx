import { ArrowUp, X } from 'lucide-react';
import { use, useId, type ComponentProps, type ReactElement } from 'react';
import { IconButton } from '../../ui/Button';
import { problemKey } from '../form/read-form';
import { ProblemsContext, type Binding } from './binding';

const MAX_TYPED = 2000;

type TextKey<T> = { [Key in keyof T]: string extends T[Key] ? Key : never }[keyof T] & string;

interface EntryProps<T> extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  of: Binding<T>;
  field: TextKey<T>;
  label: string;
}

/** A text field of the form. Its message is a sibling, which the row around it lays out at full width. */
export function Entry<T>({ of, field, label, ...rest }: EntryProps<T>): ReactElement {
  const problem = use(ProblemsContext).get(problemKey(of.id, field));
  const problemId = useId();
  return (
    <>
      <input
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && problemId}
        spellCheck={false}
        maxLength={MAX_TYPED}
        value={of.value[field] as string}
        onChange={({ target }) => of.edit((draft) => Object.assign(draft as object, { [field]: target.value }), field)}
        {...rest}
      />
      {problem && (
        <span id={problemId} className="field-problem" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}

/** A problem of several fields together. */
export function Problem({ of }: { of: string }): ReactElement | null {
  const problem = use(ProblemsContext).get(of);
  return problem ? (
    <p className="field-problem" role="alert">
      {problem}
    </p>
  ) : null;
}

interface RowButtonsProps<Row> {
  list: Binding<Row[]>;
  place: number;
  name: string;
  /** How many rows the list must keep. */
  least?: number;
}

export function RowButtons<Row>({ list, place, name, least = 0 }: RowButtonsProps<Row>): ReactElement {
  return (
    <span className="row tight row-buttons">
      {place > 0 && (
        <IconButton
          icon={ArrowUp}
          label={`Move ${name} earlier`}
          onClick={() => list.edit((rows) => rows.splice(place - 1, 0, ...rows.splice(place, 1)))}
        />
      )}
      {list.value.length > least && (
        <IconButton icon={X} label={`Remove ${name}`} onClick={() => list.edit((rows) => rows.splice(place, 1))} />
      )}
    </span>
  );
}

/** Captions over a table of fields that carry their own names. */
export function Captions({ className, names }: { className: string; names: readonly string[] }): ReactElement {
  return (
    <div className={`${className} captions`} aria-hidden>
      {names.map((name, place) => (
        <span key={place}>{name}</span>
      ))}
    </div>
  );
}
