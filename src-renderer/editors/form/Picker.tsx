import { Command } from 'cmdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Stored } from './part';
import { folded, matcher } from '../listing';

export interface Offer {
  id: string;
  name: string;
  /** Beside the name. */
  marks?: ReactNode;
  detail?: string;
  pick: () => Stored;
}

const MOST_OFFERS = 30;

/** The first few items whose text has every word typed. Those that start with it come first. */
export function matching<T>(items: readonly T[], query: string, textOf: (item: T) => string): T[] {
  const matches = matcher(query);
  const start = folded(query.trim());
  const [exact, starting, others]: [T[], T[], T[]] = [[], [], []];
  for (const item of items) {
    const text = folded(textOf(item));
    if (matches(text)) (text === start ? exact : text.startsWith(start) ? starting : others).push(item);
    if (starting.length === MOST_OFFERS) break;
  }
  return [...exact, ...starting, ...others].slice(0, MOST_OFFERS);
}

function reveal(list: HTMLElement | null): void {
  list?.scrollIntoView({ block: 'nearest' });
}

interface PickerProps {
  label: string;
  offers: (typed: string) => Offer[];
  /** For one from which several are usually taken in a row. */
  staysOpen?: boolean;
}

/** A field that offers completions. Enter takes the marked one, and text that is refused stays with the reason. */
export function Picker({ label, offers, staysOpen = false }: PickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const [isOpen, setIsOpen] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function pick(offer: Offer): Promise<void> {
    // Cleared at once, so that the next word can be typed before this one is stored.
    setTyped('');
    setIsOpen(staysOpen && typed === '');
    const stored = await offer.pick();
    setProblem(stored.ok ? null : stored.refusal.message);
    if (stored.ok) return;
    setIsOpen(false);
    setTyped((later) => later || typed);
  }

  return (
    <Command className="completer" label={label} shouldFilter={false} vimBindings={false} loop>
      <Command.Input
        value={typed}
        placeholder={`${label}…`}
        aria-invalid={problem !== null}
        onValueChange={(text) => {
          setTyped(text);
          setIsOpen(true);
          setProblem(null);
        }}
        onClick={() => setIsOpen(true)}
        onBlur={() => setIsOpen(false)}
        onKeyDown={(event) => {
          if (event.key === 'Home' || event.key === 'End') event.stopPropagation();
          if (event.key === 'ArrowDown' || (event.key === 'Enter' && !isOpen)) setIsOpen(true);
          if (event.key !== 'Escape') return;
          setTyped('');
          setIsOpen(false);
          setProblem(null);
        }}
      />
      <Command.List ref={isOpen ? reveal : null} hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
        {isOpen && <Command.Empty>{typed === '' ? 'Type a name' : 'Nothing matches'}</Command.Empty>}
        {isOpen &&
          offers(typed).map((offer) => (
            <Command.Item key={offer.id} value={offer.id} onSelect={() => pick(offer)}>
              <span className="row">
                <span className="clip">{offer.name}</span>
                {offer.marks}
              </span>
              {offer.detail && <small className="clip muted">{offer.detail}</small>}
            </Command.Item>
          ))}
      </Command.List>
      {problem && (
        <span className="field-problem" role="alert">
          {problem}
        </span>
      )}
    </Command>
  );
}
