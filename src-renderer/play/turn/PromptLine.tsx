import type { ReactElement, ReactNode } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Side } from '#shared/tabletop/phases/pieces';
import { useActions, type Action } from '../../app/actions';
import { ActionButton } from '../../ui/Button';
import type { Prompt } from './answers';

let lastPressed: EventTarget | null = null;
window.addEventListener('pointerdown', ({ target }) => (lastPressed = target), { capture: true });

/** Enter still presses a control that was reached by keyboard. One that was clicked has had its turn. */
function isForControl({ target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || !(target instanceof Element) || !target.matches('button, summary, a')) return false;
  return !(lastPressed instanceof Node && target.contains(lastPressed));
}

interface PromptLineProps extends Omit<Prompt, 'primary'> {
  side: Side | null;
  primary?: (Prompt['primary'] & Pick<Action, 'disabled' | 'keys'>) | undefined;
  isWarning?: boolean;
  /** A quieter second line. */
  detail?: ReactNode;
  /** Whether the second line runs on under the buttons. */
  isLong?: boolean;
  children?: ReactNode;
}

export function PromptLine(props: PromptLineProps): ReactElement {
  const { side, text, primary, others = [], isWarning, detail, isLong, children } = props;
  const onEnter = primary && {
    ...primary,
    id: 'primary',
    keys: ['Enter', ...(primary.keys ?? [])],
    once: true,
    unless: isForControl,
  };
  useActions([...(onEnter ? [onEnter] : []), ...others]);
  return (
    <>
      <div className={`prompt-words side-${side}${isLong ? ' long' : ''}`}>
        <p className={isWarning ? 'clip warn' : 'clip'} title={text} aria-live="polite">
          {side !== null && <b className="sided">{SIDE_NAMES[side]}: </b>}
          <span>{text}</span>
        </p>
        {detail}
      </div>
      {children}
      {others.map((action) => (
        <ActionButton key={action.id} action={action} />
      ))}
      {primary && (
        <button
          className="button primary"
          disabled={primary.disabled}
          // The button stays under the pointer, so a double click would skip a phase.
          onClick={({ detail: clicks }) => clicks !== 2 && primary.run()}
        >
          {primary.name}
          <kbd aria-hidden>Enter</kbd>
        </button>
      )}
    </>
  );
}
