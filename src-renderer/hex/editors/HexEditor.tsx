import './hex-editors.css';
import type { ReactElement, ReactNode } from 'react';
import type { ItemOf, Kind } from '#shared/api/library';
import { ok } from '#shared/result';
import { reported } from '../../app/notices';
import { EditorFrame, type EditorFrameProps } from '../../editors/EditorFrame';
import { editItem } from '../../editors/item-edits';
import { HexNav } from '../HexNav';

export function HexEditor<K extends Kind>(props: EditorFrameProps<K>): ReactElement {
  return <EditorFrame {...props} barStart={<HexNav />} />;
}

/** For a choice or a button, whose refusal has no text field to stand under. */
export function changeItem<K extends Kind>(
  kind: K,
  id: string,
  change: (item: ItemOf<K>) => Partial<ItemOf<K>>,
  field?: string,
): void {
  void editItem(kind, id, (item) => ok({ ...item, ...change(item) }), field).then(reported);
}

/** An item's fields, beside what they come to. */
export function Sheet({ children, aside }: { children: ReactNode; aside: ReactNode }): ReactElement {
  return (
    <div className="hex-sheet">
      <div className="hex-fields">{children}</div>
      <div className="stack hex-aside">{aside}</div>
    </div>
  );
}
