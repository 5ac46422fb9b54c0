import { useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Item } from '#shared/api/library';
import { clamp } from '#shared/lists';
import { isPlainEnter } from './focus';
import { useRows } from './use-rows';

const ROW_HEIGHT = 46;
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

interface ItemListProps<T> {
  label: string;
  items: readonly T[];
  place: number;
  /** The second line of a row. */
  describe: (item: T) => string;
  onSelect: (id: string) => void;
  onOpen: () => unknown;
  onDelete: () => unknown;
}

/** Only the rows in view are drawn, so a list of any length scrolls alike. */
export function ItemList<T extends Item>(props: ItemListProps<T>): ReactElement {
  const { label, items, place, describe, onSelect, onOpen, onDelete } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const listId = useId();
  const rows = useRows(scroller, items.length, ROW_HEIGHT, place);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const next = step === undefined ? undefined : items[clamp(place + step, 0, items.length - 1)];
    if (next) onSelect(next.id);
    else if (isPlainEnter(event)) onOpen();
    else if (event.key === 'Delete') onDelete();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={scroller}
      className="item-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={place < 0 ? undefined : `${listId}-${place}`}
      onKeyDown={onKeyDown}
    >
      <div className="virtual-rows" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = items[index] as T;
          return (
            <div
              key={item.id}
              id={`${listId}-${index}`}
              className="item-row"
              role="option"
              aria-selected={index === place}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={() => onSelect(item.id)}
            >
              <span className="clip">{item.name}</span>
              <small className="clip muted" title={describe(item)}>
                {describe(item)}
              </small>
            </div>
          );
        })}
      </div>
    </div>
  );
}
