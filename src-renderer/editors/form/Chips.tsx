import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { groupBy } from '#shared/lists';
import { ok } from '#shared/result';
import { clipped, sameWord } from '#shared/text';
import { Tip } from '../../ui/Tip';
import { change, type Part } from './part';
import { matching, Picker, type Offer } from './Picker';

interface TagProps {
  name: string;
  tip?: ReactNode;
  tone?: string;
  onRemove: () => unknown;
  children?: ReactNode;
}

export function Tag({ name, tip, tone = '', onRemove, children }: TagProps): ReactElement {
  const words = <span className="clip">{name}</span>;
  return (
    <span className={`tag ${tone}`}>
      {tip ? <Tip text={tip}>{words}</Tip> : words}
      {children}
      <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X size={12} />
      </button>
    </span>
  );
}

function distinct(words: readonly string[]): string[] {
  return groupBy(words, (word) => word.toLowerCase()).map(([first]) => first);
}

interface WordsProps {
  label: string;
  part: Part<string[]>;
  known: () => readonly string[];
}

/** A list of words as chips. Any word may be typed, or several with commas between them. */
export function Words({ label, part, known }: WordsProps): ReactElement {
  function offers(typed: string): Offer[] {
    const offer = (id: string, name: string, words: string[]): Offer => ({
      id,
      name,
      pick: () => part.update((held) => ok(distinct([...held, ...words]))),
    });
    const unused = known().filter((word) => !part.value.some((held) => sameWord(held, word)));
    const found = distinct(matching(unused, typed, (word) => word));
    const own = typed
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean);
    const isNew = own.length > 0 && !found.some((word) => sameWord(word, typed.trim()));
    return [
      ...found.map((word) => offer(`known:${word}`, word, [word])),
      ...(isNew ? [offer('typed', `Add “${clipped(own.join(', '))}”`, own)] : []),
    ];
  }
  return (
    <>
      {part.value.map((word, place) => (
        <Tag
          key={place}
          name={word}
          onRemove={() => change(part, (words) => words.filter((other) => other !== word))}
        />
      ))}
      <Picker label={label} offers={offers} />
    </>
  );
}
