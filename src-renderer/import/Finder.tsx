import { Command } from 'cmdk';
import { useState, type ReactElement } from 'react';

interface FinderProps<T> {
  label: string;
  items: readonly T[];
  /** Shown before anything is typed. */
  likely?: readonly T[];
  describe: (item: T) => [name: string, detail: string];
  onPick: (item: T) => void;
  onClose: () => void;
}

const MOST_SHOWN = 12;

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
}

/** Picks one of thousands by typing. It filters for itself, so that only a few rows are ever drawn. */
export function Finder<T>({ label, items, likely = [], describe, onPick, onClose }: FinderProps<T>): ReactElement {
  const [search, setSearch] = useState('');
  const wanted = plain(search).split(' ').filter(Boolean);
  const fits = (item: T): boolean => {
    const text = plain(describe(item).join(' '));
    return wanted.every((word) => text.includes(word));
  };
  const found = (wanted.length === 0 && likely.length > 0 ? likely : [...likely, ...items]).filter(fits);
  return (
    <Command
      className="review-finder"
      label={label}
      shouldFilter={false}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        // Escape would otherwise close the whole review.
        event.preventDefault();
        onClose();
      }}
    >
      <div className="row">
        <Command.Input autoFocus placeholder={label} value={search} onValueChange={setSearch} />
        <button
          className="button quiet"
          onClick={onClose}
          onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
        >
          Close
        </button>
      </div>
      <Command.List>
        <Command.Empty>Nothing in your library has that name.</Command.Empty>
        {[...new Set(found)].slice(0, Math.max(MOST_SHOWN, likely.length)).map((item, index) => (
          <Command.Item
            key={index}
            value={`${index}`}
            onSelect={() => {
              onPick(item);
              onClose();
            }}
          >
            <span>{describe(item)[0]}</span>
            <span className="muted clip">{describe(item)[1]}</span>
          </Command.Item>
        ))}
      </Command.List>
    </Command>
  );
}
