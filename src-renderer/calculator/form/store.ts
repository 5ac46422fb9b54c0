import { produce } from 'immer';
import { create } from 'zustand';
import { readJson } from '#shared/fields';
import type { Step } from '#shared/session/session';
import { createQueue, request } from '../../app/client';
import { notify, reported } from '../../app/notices';
import { workedExample } from './blanks';
import { formSchema, type Form } from './form';

const MOST_UNDO_STEPS = 200;

interface CalculatorState extends Record<Step, Form[]> {
  form: Form;
  isLoaded: boolean;
  mergeKey: string | undefined;
}

export const useCalculator = create<CalculatorState>(() => ({
  form: workedExample(),
  isLoaded: false,
  undo: [],
  redo: [],
  mergeKey: undefined,
}));

const inTurn = createQueue();
let stored: Form | null = null;

export function loadForm(): Promise<void> {
  return inTurn(async () => {
    if (useCalculator.getState().isLoaded) return;
    const draft = reported(await request('draft.load', { screen: 'calculator' }));
    const text = draft.ok ? draft.value : null;
    const form = text === null ? workedExample() : readJson(formSchema, text);
    if (!form) notify({ tone: 'problem', text: 'What was last typed in the calculator cannot be read.' });
    useCalculator.setState({ form: form ?? workedExample(), isLoaded: true });
  });
}

/** Keystrokes that come quicker than the backend answers are stored together. */
function storeForm(): void {
  void inTurn(async () => {
    const { form } = useCalculator.getState();
    if (form === stored) return;
    if (reported(await request('draft.save', { screen: 'calculator', text: JSON.stringify(form) })).ok) stored = form;
  });
}

/** One undoable edit. Edits in a row with the same `mergeKey`, such as one field's keystrokes, are undone together. */
export function editForm(edit: (form: Form) => unknown, mergeKey?: string): void {
  const state = useCalculator.getState();
  const form = produce(state.form, (draft) => void edit(draft));
  if (form === state.form) return;
  const merges = mergeKey !== undefined && mergeKey === state.mergeKey;
  const undo = merges ? state.undo : [...state.undo, state.form].slice(-MOST_UNDO_STEPS);
  useCalculator.setState({ form, undo, redo: [], mergeKey });
  storeForm();
}

/** Changing view is not a step to undo. */
export function showView(view: Form['view']): void {
  useCalculator.setState(({ form }) => ({ form: { ...form, view } }));
  storeForm();
}

export function stepForm(step: Step): void {
  const state = useCalculator.getState();
  const form = state[step].at(-1);
  if (!form) return;
  const other = step === 'undo' ? 'redo' : 'undo';
  const stacks = { [step]: state[step].slice(0, -1), [other]: [...state[other], state.form] };
  useCalculator.setState({ form, mergeKey: undefined, ...stacks });
  storeForm();
}
