import { useState, type ReactElement, type ReactNode } from 'react';
import type { Command } from '#shared/tabletop/phases/commands';
import { send } from '../table-game';
import type { BattleControl } from './battle-ui';

interface NumberFormProps {
  label: string;
  verb: string;
  placeholder?: string | number;
  control?: BattleControl | undefined;
  commandFor: (value: number) => Command;
  /** What the number is for, to its left. */
  children: ReactNode;
}

/** A number that is sent on Enter, as one command. The engine judges its range. */
export function NumberForm({
  label,
  verb,
  placeholder = '',
  control,
  commandFor,
  children,
}: NumberFormProps): ReactElement {
  const [text, setText] = useState('');
  return (
    <form
      className="row number-form"
      onSubmit={async (event) => {
        event.preventDefault();
        setText('');
        if (!(await send(commandFor(Number(text))))) setText(text);
      }}
    >
      {children}
      <input
        type="number"
        aria-label={label}
        placeholder={`${placeholder}`}
        data-control={control}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="button" aria-label={`${verb}: ${label}`} disabled={text === ''}>
        {verb}
      </button>
    </form>
  );
}
