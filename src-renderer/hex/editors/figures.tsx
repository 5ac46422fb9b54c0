import { useRef, type ReactElement } from 'react';
import type { ItemOf, Kind } from '#shared/api/library';
import { ok, refuse, type Result } from '#shared/result';
import { editItem } from '../../editors/item-edits';
import { Labelled } from '../../ui/Choice';
import { Field } from '../../ui/Field';
import { figureOf } from '../words';

type FigureKey<T> = { [Key in keyof T & string]: T[Key] extends number | null ? Key : never }[keyof T & string];

export interface FigureOptions {
  /** What an empty field stands for, where it may be empty. */
  blank?: string;
  hint?: string;
  /** What this field allows as the other fields stand, in place of the schema's general words. */
  allowed?: string;
}

interface FigureFieldProps extends FigureOptions {
  label: string;
  value: number | null;
  onEdit: (figure: number | null) => Result<unknown> | Promise<Result<unknown>>;
  onRevert?: () => unknown;
}

export function FigureField({ label, value, blank, hint, onEdit, onRevert }: FigureFieldProps): ReactElement {
  return (
    <Labelled caption={label}>
      <Field
        label={label}
        inputMode="decimal"
        placeholder={blank}
        value={`${value ?? ''}`}
        onEdit={(text) => onEdit(figureOf(text))}
        onKeyDownCapture={(event) => event.key === 'Escape' && onRevert?.()}
      />
      {hint && <small className="muted">{hint}</small>}
    </Labelled>
  );
}

/**
 * Makes the number fields of one item. A refused figure stays in its field and is tried again with each later edit,
 * so a minimum can be raised before its maximum.
 */
export function useFigures<K extends Kind>(
  kind: K,
  item: ItemOf<K>,
): (key: FigureKey<ItemOf<K>>, label: string, options?: FigureOptions) => ReactElement {
  const refused = useRef(new Map<string, { figure: number | null; stored: unknown }>());
  const store = (figures: Record<string, number | null>, key: string): Promise<Result<null>> =>
    editItem(kind, item.id, (latest) => ok({ ...latest, ...figures }), key);

  async function edit(key: FigureKey<ItemOf<K>>, figure: number | null, allowed?: string): Promise<Result<null>> {
    refused.current.delete(key);
    // Undo takes a refused figure out of its field, by changing what is stored there.
    const waiting = [...refused.current].filter(([other, { stored }]) => stored === item[other as typeof key]);
    const others = Object.fromEntries(waiting.map(([other, draft]) => [other, draft.figure]));
    if (waiting.length > 0 && (await store({ ...others, [key]: figure }, key)).ok) {
      refused.current.clear();
      return ok(null);
    }
    const stored = await store({ [key]: figure }, key);
    if (stored.ok) refused.current.delete(key);
    else refused.current.set(key, { figure, stored: item[key] });
    return !stored.ok && stored.refusal.code === 'invalid' && allowed ? refuse('invalid', allowed, key) : stored;
  }

  return (key, label, options = {}) => (
    <FigureField
      {...options}
      label={label}
      value={item[key] as number | null}
      onEdit={(figure) => edit(key, figure, options.allowed)}
      onRevert={() => refused.current.delete(key)}
    />
  );
}
