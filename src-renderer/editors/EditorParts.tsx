import './editors.css';
import { Copy, Download, Plus, Search, Trash2 } from 'lucide-react';
import { memo, useDeferredValue, useRef, type ReactElement, type ReactNode } from 'react';
import type { Item, Kind } from '#shared/api/library';
import { useActions } from '../app/actions';
import { LibraryHistory } from '../app/History';
import { IconButton } from '../ui/Button';
import { Select } from '../ui/Choice';
import { isPlainEnter } from './focus';
import { BY_NAME, type Sort } from './listing';
import type { Editor } from './use-editor';
import type { Listing } from './use-listing';

interface PartProps<K extends Kind> {
  editor: Editor<K>;
  children?: ReactNode;
}

function NewButton<K extends Kind>({ editor }: PartProps<K>): ReactElement {
  const { name, run } = editor.actions.create;
  return (
    <button className="button primary" onClick={() => run()}>
      <Plus size={15} />
      {name}
    </button>
  );
}

export function EditorBar<K extends Kind>(props: PartProps<K> & { title: string; start?: ReactNode }): ReactElement {
  const { editor, title, start, children } = props;
  const { shown, items } = editor;
  return (
    <header className="bar">
      <h1>{title}</h1>
      <span className="muted figures item-count" role="status">
        {shown.length < items.length && `${shown.length.toLocaleString('en')} of `}
        {items.length.toLocaleString('en')}
      </span>
      {start}
      <span className="spacer" />
      {children}
      <LibraryHistory shownId={editor.selected?.id} />
      <NewButton editor={editor} />
    </header>
  );
}

export function SearchBox<K extends Kind>({ editor, onLeave }: PartProps<K> & { onLeave: () => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const label = `Search ${editor.noun}s`;
  useActions([{ id: 'search', name: label, keys: ['$mod+f'], whileTyping: true, run: () => input.current?.select() }]);
  return (
    <span className="search-box">
      <Search size={14} />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder="Search"
        spellCheck={false}
        value={editor.query}
        onChange={(event) => editor.search(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' && !isPlainEnter(event)) return;
          event.preventDefault();
          onLeave();
        }}
      />
    </span>
  );
}

/** Offers the order by name, and then `sorts`. */
export function SortChoice<T extends Item>({
  listing,
  sorts,
}: {
  listing: Listing<T>;
  sorts: readonly Sort<T>[];
}): ReactElement {
  return (
    <Select
      label="Sort by"
      value={listing.sort.id}
      options={[BY_NAME, ...sorts]}
      onChange={(id) => listing.sortBy(sorts.find((sort) => sort.id === id) ?? BY_NAME)}
    />
  );
}

const Held = memo(
  ({ children }: { isHeld: boolean; children: ReactNode }): ReactNode => children,
  (_before, { isHeld }) => isHeld,
);

/** While a search is typed, the list answers first. What stands in here follows a moment later. */
export function AfterSearch({ query, children }: { query: string; children: ReactNode }): ReactElement {
  return <Held isHeld={useDeferredValue(query) !== query}>{children}</Held>;
}

/** What can be done with the selected item as a whole. */
export function ItemActions<K extends Kind>({ editor, children }: PartProps<K>): ReactElement {
  const { duplicate, export: save, remove } = editor.actions;
  return (
    <span className="row tight item-actions">
      {children}
      <IconButton icon={Copy} label={duplicate.name} keys={duplicate.keys?.[0]} onClick={() => duplicate.run()} />
      <IconButton icon={Download} label={save.name} onClick={() => save.run()} />
      <IconButton icon={Trash2} label={remove.name} onClick={() => remove.run()} />
    </span>
  );
}

/** Stands where the selected item would. Its children say what such items are for. */
export function NothingShown<K extends Kind>({ editor, children }: PartProps<K>): ReactElement {
  if (editor.items.length > 0)
    return (
      <div className="empty">
        <h2>No {editor.noun} matches the search</h2>
        <button className="button" onClick={() => editor.search('')}>
          Show them all
        </button>
      </div>
    );
  return (
    <div className="empty">
      <h2>No {editor.noun}s yet</h2>
      <div className="empty-hint">{children}</div>
      <button className="button" onClick={() => editor.actions.create.run()}>
        Make the first one
      </button>
    </div>
  );
}
