import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { ItemOf, Kind } from '#shared/api/library';
import { ok, type Result } from '#shared/result';
import { Field } from '../ui/Field';
import { AfterSearch, EditorBar, ItemActions, NothingShown } from './EditorParts';
import { editItem } from './item-edits';
import type { Sort } from './listing';
import { SearchedList } from './SearchedList';
import { useEditor, type Editor, type EditorOptions } from './use-editor';
import { UsedBy } from './UsedBy';

export interface EditorFrameProps<K extends Kind> extends EditorOptions<K> {
  title: string;
  /** The second line of an item's row in the list. */
  describe: (item: ItemOf<K>) => string;
  /** Offered after the order by name. */
  sorts?: readonly Sort<ItemOf<K>>[];
  /** What these items are for, shown while there are none. */
  whenEmpty: ReactNode;
  /** In the bar, after the title: a switch between kinds, say. */
  barStart?: ReactNode;
  /** In the bar, before Undo. */
  barButtons?: ReactNode | ((editor: Editor<K>) => ReactNode);
  /** Beside the selected item's name, before Duplicate. */
  itemActions?: (item: ItemOf<K>) => ReactNode;
  /** Where a new name must change more than the item itself. */
  rename?: (item: ItemOf<K>, name: string) => Promise<Result<unknown>>;
  /** Fills a flex column under the name, and does its own scrolling. It starts afresh for each item. */
  children: (item: ItemOf<K>) => ReactNode;
}

/** A whole editor screen: the list of one kind of item beside the selected one, whose name it edits. */
export function EditorFrame<K extends Kind>(props: EditorFrameProps<K>): ReactElement {
  const { kind, noun, title, describe, whenEmpty, barStart, barButtons, itemActions, children } = props;
  const editor = useEditor(props);
  const { selected } = editor;
  const rename = props.rename ?? (({ id }, name) => editItem(kind, id, (item) => ok({ ...item, name }), 'name'));
  return (
    <>
      <EditorBar editor={editor} title={title} start={barStart}>
        {barButtons instanceof Function ? barButtons(editor) : barButtons}
      </EditorBar>
      <div className="editor">
        <div className="editor-list">
          <SearchedList editor={editor} label={title} describe={describe} sorts={props.sorts} />
        </div>
        <div className="editor-detail">
          <AfterSearch query={editor.query}>
            {selected ? (
              <Fragment key={selected.id}>
                <div className="editor-head">
                  <Field
                    label={`Name of the ${noun}`}
                    className="item-name"
                    data-item-name
                    value={selected.name}
                    onEdit={(name) => rename(selected, name)}
                  />
                  <UsedBy kind={kind} id={selected.id} />
                  <ItemActions editor={editor}>{itemActions?.(selected)}</ItemActions>
                </div>
                {children(selected)}
              </Fragment>
            ) : (
              <NothingShown editor={editor}>{whenEmpty}</NothingShown>
            )}
          </AfterSearch>
        </div>
      </div>
    </>
  );
}
