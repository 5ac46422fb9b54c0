import * as ToggleGroup from '@radix-ui/react-toggle-group';
import type { ReactElement, ReactNode } from 'react';

interface ChoiceProps<Id extends string> {
  label: string;
  value: Id;
  options: readonly { id: Id; name: string }[];
  onChange: (id: Id) => unknown;
}

/** A few options, all on show. */
export function Segmented<Id extends string>({ label, value, options, onChange }: ChoiceProps<Id>): ReactElement {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(id) => id && onChange(id as Id)}
    >
      {options.map(({ id, name }) => (
        <ToggleGroup.Item key={id} value={id}>
          {name}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function Select<Id extends string>({ label, value, options, onChange }: ChoiceProps<Id>): ReactElement {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Id)}>
      {!options.some(({ id }) => id === value) && (
        <option value={value} disabled>
          Choose…
        </option>
      )}
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  children: ReactNode;
}

export function Check({ checked, onChange, children }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

/** A caption above a control that carries its own accessible name. */
export function Labelled({
  caption,
  wide = false,
  children,
}: {
  caption: string;
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={wide ? 'labelled wide' : 'labelled'}>
      <span aria-hidden>{caption}</span>
      {children}
    </div>
  );
}
