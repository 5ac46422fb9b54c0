import { createContext } from 'react';
import type { Form } from '../form/form';
import type { Problems } from '../form/read-form';
import { editForm } from '../form/store';

export const ProblemsContext = createContext<Problems>(new Map());

/** One part of the form, and the way to change it. */
export interface Binding<T> {
  id: string;
  value: T;
  /** `typedField` names the text field being typed in, whose keystrokes are undone together. */
  edit(change: (draft: T) => unknown, typedField?: string): void;
}

export function bind<T>(id: string, value: T, locate: (form: Form) => T): Binding<T> {
  return { id, value, edit: (change, field) => editForm((form) => change(locate(form)), field && `${id}.${field}`) };
}

export function bindPart<T, Part>(whole: Binding<T>, locate: (value: T) => Part, id: string = whole.id): Binding<Part> {
  return {
    id,
    value: locate(whole.value),
    edit: (change, field) => whole.edit((draft) => change(locate(draft)), field && `${id}.${field}`),
  };
}

export function bindRows<Row extends { id: string }>(list: Binding<Row[]>): Binding<Row>[] {
  return list.value.map((row, place) => bindPart(list, (rows) => rows[place] ?? row, row.id));
}

export function setField<T, Key extends keyof T>(binding: Binding<T>, key: Key): (value: T[Key]) => void {
  return (value) => binding.edit((draft) => (draft[key] = value));
}
