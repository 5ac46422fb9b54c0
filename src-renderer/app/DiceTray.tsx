import { Delete, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { times } from '#shared/lists';
import { readDigits, type Roll } from '#shared/session/real-dice';
import { ActionButton, IconButton } from '../ui/Button';
import { DieFace } from '../ui/GameLog';
import { isTyping, useActions } from './actions';
import { useRealDice, type Tray } from './real-dice';

const MOST_PIPS = 6;
const MOST_PLACES_DRAWN = 120;

function Faces({ faces, sides }: Roll): ReactElement[] {
  return faces.map((face, place) =>
    sides <= MOST_PIPS ? (
      <DieFace key={place} face={face} result="plain" />
    ) : (
      <span key={place} className="tray-place filled">
        {face}
      </span>
    ),
  );
}

interface Typing {
  /** The start of a face that has more than one digit. */
  digits: string;
  problem: string;
}

const NOTHING_TYPED: Typing = { digits: '', problem: '' };

/** What is left typed after a key, or null if the key is not the tray's. */
function press(tray: Tray, { digits }: Typing, key: string): Typing | null {
  const sides = tray.rolls.at(-1)?.sides ?? 0;
  const confirms = digits !== '' && ['Enter', ' ', ','].includes(key);
  if (/^\d$/.test(key) || confirms) {
    const typed = confirms ? `0${digits}` : digits + key;
    const face = readDigits(typed, sides);
    if (face === 'unfinished') return { digits: typed, problem: '' };
    if (face === 'impossible') return { digits: '', problem: `A D${sides} cannot show ${Number(typed)}` };
    tray.add(face);
  } else if (key === 'Backspace') {
    if (digits) return { digits: digits.slice(0, -1), problem: '' };
    tray.takeBack();
  } else if (key === 'Escape') tray.abandon();
  else if (key === 'r') tray.rollRest();
  else return null;
  return NOTHING_TYPED;
}

/** Takes its keys before any shortcut does, wherever the focus is. */
function useTrayKeys(): Typing {
  const [typing, setTyping] = useState(NOTHING_TYPED);
  useEffect(() => {
    // Keys can come faster than renders, so neither this nor the tray is read from one.
    let latest = NOTHING_TYPED;
    function onKeyDown(event: KeyboardEvent): void {
      const { tray } = useRealDice.getState();
      const isOthers = isTyping(event.target) || document.querySelector('dialog[open], :popover-open');
      if (!tray || isOthers || event.ctrlKey || event.metaKey || event.altKey) return;
      const next = event.repeat && event.key !== 'Backspace' ? null : press(tray, latest, event.key);
      if (!next) return;
      event.preventDefault();
      event.stopPropagation();
      setTyping((latest = next));
    }
    const stopWatching = useRealDice.subscribe(() => setTyping((latest = NOTHING_TYPED)));
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => {
      stopWatching();
      window.removeEventListener('keydown', onKeyDown, { capture: true });
    };
  }, []);
  return typing;
}

function OpenTray({ tray, roll, typing }: { tray: Tray; roll: Roll; typing: Typing }): ReactElement {
  const { about, count, sides, faces } = roll;
  const before = tray.rolls.at(-2);
  const rest = {
    id: 'roll-rest',
    name: 'Roll the rest for me',
    keys: ['r'],
    borrowsKeys: true,
    once: true,
    run: tray.rollRest,
  };
  useActions([
    rest,
    { id: 'abandon-roll', name: 'Abandon the roll', keys: ['Escape'], borrowsKeys: true, run: tray.abandon },
    { id: 'take-back-die', name: 'Take back the last die', keys: ['Backspace'], borrowsKeys: true, run: tray.takeBack },
  ]);
  const self = useRef<HTMLElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    self.current?.focus();
    return () => void (focused instanceof HTMLElement && focused.focus());
  }, []);
  const hint = sides > 9 ? `Type 1 to ${sides}, and Enter after a single digit` : '';
  return (
    <section ref={self} className="over-board dice-tray" aria-label="Real dice" tabIndex={-1}>
      <p className="row" aria-live="polite">
        <b className="spacer">{about}</b>
        <span className="muted figures tray-count">
          {count}D{sides}
          {count > 1 && ` · ${count - faces.length} to go`}
        </span>
        <IconButton icon={X} label="Abandon the roll" keys="Escape" onClick={tray.abandon} />
      </p>
      {/* Above all that changes in height, so that the faces stay under the pointer. */}
      <p className="row tight">
        {times(sides > 9 ? 0 : sides, (place) => (
          <button
            key={place}
            className="tray-face"
            aria-label={`Rolled ${place + 1}`}
            onClick={() => tray.add(place + 1)}
          >
            {sides <= MOST_PIPS ? <DieFace face={place + 1} result="plain" /> : place + 1}
          </button>
        ))}
        <IconButton
          icon={Delete}
          label="Take back the last die"
          keys="Backspace"
          disabled={!before && faces.length === 0}
          onClick={tray.takeBack}
        />
        <span className="spacer" />
        <ActionButton action={rest} />
      </p>
      <p className="tray-dice">
        <Faces {...roll} />
        {times(Math.min(count - faces.length, MOST_PLACES_DRAWN), (place) => (
          <span key={place} className={place === 0 ? 'tray-place next' : 'tray-place'}>
            {place === 0 && typing.digits}
          </span>
        ))}
        <small className={typing.problem ? 'field-problem' : 'muted'} role="status">
          {typing.problem || hint}
        </small>
      </p>
      {before && (
        <p className="tray-dice muted">
          <small>{before.about}</small> <Faces {...before} />
        </p>
      )}
    </section>
  );
}

/** Asks for a player's real dice while a command waits for them. */
export function DiceTray(): ReactElement | null {
  const tray = useRealDice((state) => state.tray);
  const typing = useTrayKeys();
  useEffect(() => () => useRealDice.getState().tray?.abandon(), []);
  const roll = tray?.rolls.at(-1);
  return tray && roll ? <OpenTray tray={tray} roll={roll} typing={typing} /> : null;
}
