import { useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { MAX_CHAT_LENGTH, type ChatLine } from '#shared/api/lan';
import { useActions } from '../app/actions';
import { tell } from './lan-state';

function Line({ line: { name, seat, text } }: { line: ChatLine }): ReactElement {
  if (name === null) return <span className="muted">{text}</span>;
  return (
    <>
      <b className={seat === null ? 'muted' : `sided side-${seat}`}>
        <bdi>{name}</bdi>
        {seat === null && ' (watching)'}:
      </b>{' '}
      {text}
    </>
  );
}

/** The latest line, which unfolds into the earlier ones, and a field for the next. */
export function Chat({ lines, hint }: { lines: readonly ChatLine[]; hint: string | false }): ReactElement {
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const listId = useId();
  const last = lines.at(-1);
  useActions([{ id: 'lan-chat', name: 'Write in the chat', keys: ['/'], run: () => field.current?.focus() }]);

  async function say(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() === '') return field.current?.blur();
    setText('');
    if (!(await tell('lan.say', { text })).ok) setText((typed) => typed || text);
  }

  return (
    <>
      <div className="lan-said" aria-live="polite">
        {!last && hint && <small className="muted clip">{hint}</small>}
        {last && (
          <button key={last.id} className="clip" popoverTarget={listId} title="Show the whole chat">
            <Line line={last} />
          </button>
        )}
      </div>
      <div id={listId} popover="auto" className="lan-chat">
        <ol aria-label="Chat">
          {lines.map((line) => (
            <li key={line.id}>
              <Line line={line} />
            </li>
          ))}
        </ol>
      </div>
      <form onSubmit={say}>
        <input
          ref={field}
          aria-label="Say something"
          placeholder="Say something ( / )"
          maxLength={MAX_CHAT_LENGTH}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        />
      </form>
    </>
  );
}
