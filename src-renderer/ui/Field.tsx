import { useId, useRef, useState, type ComponentProps, type KeyboardEvent, type ReactElement } from 'react';
import type { Result } from '#shared/result';

interface FieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  /** The stored value, as text. */
  value: string;
  /** Stores what was typed, or says why not. */
  onEdit: (text: string) => Result<unknown> | Promise<Result<unknown>>;
}

interface Draft {
  text: string;
  problem: string | null;
}

/** A text field that is stored as it is typed. Text that is refused stays, with the reason, until Escape. */
export function Field({ label, value, onEdit, ...rest }: FieldProps): ReactElement {
  const [draft, setDraft] = useState<Draft | null>(null);
  const [shownValue, setShownValue] = useState(value);
  const [unanswered, setUnanswered] = useState(0);
  const latest = useRef(0);
  const entered = useRef(value);
  const problemId = useId();

  // A value that changes with no edit of ours under way, as by undo, replaces the draft.
  if (value !== shownValue) {
    setShownValue(value);
    if (unanswered === 0) setDraft(null);
  }

  async function edit(text: string): Promise<void> {
    const mine = ++latest.current;
    setDraft({ text, problem: draft?.problem ?? null });
    setUnanswered((count) => count + 1);
    const result = await onEdit(text);
    if (mine === latest.current) setDraft({ text, problem: result.ok ? null : result.refusal.message });
    // Later than the render that shows the stored value, so that value is known to be ours.
    setTimeout(() => setUnanswered((count) => count - 1));
  }

  /** Part of refused text may have been stored on the way, as 12 is on the way to 120. That is taken back with it. */
  function onKeyDown(event: KeyboardEvent): void {
    const undoesDraft = draft?.problem && event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (undoesDraft) event.preventDefault();
    else if (event.key !== 'Escape') return;
    if (draft?.problem && entered.current !== value) void edit(entered.current);
    else setDraft(null);
  }

  return (
    <span className="field">
      <input
        aria-label={label}
        aria-invalid={Boolean(draft?.problem)}
        aria-describedby={draft?.problem ? problemId : undefined}
        spellCheck={false}
        value={draft?.text ?? value}
        onChange={(event) => edit(event.target.value)}
        onBlur={() => unanswered === 0 && !draft?.problem && setDraft(null)}
        onFocusCapture={() => {
          if (!draft?.problem) entered.current = value;
        }}
        onKeyDown={onKeyDown}
        {...rest}
      />
      {draft?.problem && (
        <span id={problemId} className="field-problem" role="alert">
          {draft.problem}
        </span>
      )}
    </span>
  );
}
