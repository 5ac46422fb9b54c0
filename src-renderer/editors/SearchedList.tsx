import { useRef, type ReactElement } from 'react';
import type { ItemOf, Kind } from '#shared/api/library';
import { SearchBox, SortChoice } from './EditorParts';
import { focusName } from './focus';
import { ItemList } from './ItemList';
import type { Sort } from './listing';
import type { Editor } from './use-editor';

interface SearchedListProps<K extends Kind> {
  editor: Editor<K>;
  label: string;
  describe: (item: ItemOf<K>) => string;
  sorts: readonly Sort<ItemOf<K>>[] | undefined;
}

/** An editor's items, under their search box. It fills a flex column. */
export function SearchedList<K extends Kind>({ editor, label, describe, sorts }: SearchedListProps<K>): ReactElement {
  const tools = useRef<HTMLDivElement>(null);
  return (
    <>
      <div ref={tools} className="editor-tools">
        <SearchBox
          editor={editor}
          onLeave={() => tools.current?.parentElement?.querySelector<HTMLElement>('.item-list')?.focus()}
        />
        {sorts && <SortChoice listing={editor} sorts={sorts} />}
      </div>
      <ItemList
        label={label}
        items={editor.shown}
        place={editor.place}
        describe={describe}
        onSelect={editor.select}
        onOpen={focusName}
        onDelete={editor.actions.remove.run}
      />
    </>
  );
}
