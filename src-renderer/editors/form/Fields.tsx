import './form.css';
import { Plus, X } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { ok } from '#shared/result';
import { INCH_MARK, meansNone, PLUS_MARK, readNumber } from '#shared/tabletop/army/typed-figure';
import { signed } from '#shared/text';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Choice';
import { Field } from '../../ui/Field';
import { set, typeInto, type Part } from './part';

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'part'> & { label: string };

export function TextField({ part, ...rest }: InputProps & { part: Part<string> }): ReactElement {
  return <Field value={part.value} onEdit={(text) => typeInto(part, ok(text))} {...rest} />;
}

const MARKS = {
  '': { pattern: /$/, example: 'a number' },
  '"': { pattern: INCH_MARK, example: 'a distance such as 6"' },
  '+': { pattern: PLUS_MARK, example: 'a roll such as 4+' },
  ' mm': { pattern: /mm$/i, example: 'a size such as 32 mm' },
  ' pts': { pattern: /p(?:oin)?ts?$/i, example: 'a number of points' },
};

interface NumberFieldProps<T> extends InputProps {
  part: Part<T>;
  mark?: keyof typeof MARKS;
  /** What an empty field or a dash stands for. Without it, they are refused. */
  none?: T;
  isSigned?: boolean;
}

export function NumberField<T extends number | null>(props: NumberFieldProps<T>): ReactElement {
  const { part, mark = '', none, isSigned = false, ...rest } = props;
  const { pattern, example } = MARKS[mark];
  const { value } = part;
  const isNone = (text: string): boolean => none !== undefined && (text.trim() === '' || meansNone(text));
  return (
    <span className={mark.startsWith(' ') ? 'figure long' : 'figure'}>
      <Field
        value={value === null ? '' : `${isSigned ? signed(value) : value}${mark}`}
        placeholder={none === undefined ? undefined : '–'}
        onFocus={(event) => event.target.select()}
        onEdit={(text) => {
          const read = isNone(text) ? ok(none) : readNumber(text, example, pattern);
          return typeInto(part, read.ok ? ok(read.value as T) : read);
        }}
        {...rest}
      />
    </span>
  );
}

/** Longer text, stored as it is typed. Text that is refused stays, with the reason, until Escape. */
export function TextArea({ label, part }: { label: string; part: Part<string> }): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  async function edit(text: string): Promise<void> {
    setDraft(text);
    const stored = await typeInto(part, ok(text));
    setProblem(stored.ok ? null : stored.refusal.message);
    if (stored.ok) setDraft((latest) => (latest === text ? null : latest));
  }
  return (
    <span className="field">
      <textarea
        aria-label={label}
        aria-invalid={problem !== null}
        placeholder={label}
        value={draft ?? part.value}
        onChange={(event) => edit(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          setDraft(null);
          setProblem(null);
        }}
      />
      {problem && (
        <span className="field-problem" role="alert">
          {problem}
        </span>
      )}
    </span>
  );
}

export function optionsOf<Id extends string>(names: Record<Id, string>): { id: Id; name: string }[] {
  return Object.entries<string>(names).map(([id, name]) => ({ id: id as Id, name }));
}

export function OneOf<Id extends string>(props: {
  label: string;
  part: Part<Id>;
  names: Record<Id, string>;
}): ReactElement {
  const { label, part, names } = props;
  return <Select label={label} value={part.value} options={optionsOf(names)} onChange={(id) => set(part, id)} />;
}

export function AddButton({ children, ...rest }: ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className="button quiet add" {...rest}>
      <Plus size={14} />
      {children}
    </button>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => unknown }): ReactElement {
  return <IconButton icon={X} label={`Remove ${what}`} onClick={onClick} />;
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <section className="form-section stack" aria-label={title}>
      <div className="row section-head">
        <h2>{title}</h2>
        <span className="spacer" />
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A caption at the left of controls that wrap. */
export function Line({ caption, children }: { caption: string; children: ReactNode }): ReactElement {
  return (
    <div className="form-line">
      <span className="muted">{caption}</span>
      <div className="row wrap">{children}</div>
    </div>
  );
}
