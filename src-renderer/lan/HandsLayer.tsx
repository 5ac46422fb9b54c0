import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import type { GameKindId } from '#shared/api/games';
import { MAX_GESTURE_POINTS, type Seat } from '#shared/api/lan';
import type { Vec } from '#shared/geometry/vector';
import { useActions } from '../app/actions';
import { useSeats } from '../app/seats';
import { Drawing } from '../board/Drawing';
import type { Lens } from '../board/lens';
import { prefersStillness } from '../ui/motion';
import { useColours } from '../ui/theme';
import { hold, ping, useHands, type Held } from './hands';
import { useLan } from './lan-state';
import { paintHeld, paintPings, type Felt, type Piece } from './paint-hands';

interface HandsProps {
  lens: Lens;
  felt: Felt;
  /** What this page's player is dragging. */
  pieces: readonly Piece[];
}

function Pings(): ReactElement {
  const pings = useHands((hands) => hands.pings);
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (pings.length === 0 || prefersStillness()) return undefined;
    const frame = requestAnimationFrame(setNow);
    return () => cancelAnimationFrame(frame);
  }, [pings, now]);
  return <Drawing paint={paintPings(pings, now, useColours())} />;
}

/** Sends this player's drag, and gives them a ping and a tape that the others see too. */
function OwnHand({ lens, felt, pieces, seat }: HandsProps & { seat: Seat }): ReactElement | null {
  const colours = useColours();
  const pointer = useRef<Vec | null>(null);
  const [tape, setTape] = useState<Extract<Held, { type: 'ruler' }> | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const track = ({ clientX: x, clientY: y }: PointerEvent): void => {
      const { at, isInside } = lens.locate({ x, y });
      if (!isInside) return;
      pointer.current = at;
      setTape((now) => now && { ...now, to: at });
    };
    window.addEventListener('pointermove', track, { signal });
    window.addEventListener('pointerdown', () => setTape(null), { signal });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && setTape(null), { signal });
    return () => {
      listening.abort();
      hold(null);
    };
  }, [lens]);
  useEffect(() => hold(pieces.length > 0 ? { type: 'drag', pieces: pieces.slice(0, MAX_GESTURE_POINTS) } : tape));

  const spot = (): Vec => {
    const { width, height } = lens.useLens.getState().world;
    return pointer.current ?? { x: width / 2, y: height / 2 };
  };
  useActions([
    {
      id: 'lan-ping',
      name: 'Ping the spot under the pointer',
      keys: ['Shift+p'],
      once: true,
      run: () => ping(seat, spot()),
    },
    {
      id: 'lan-tape',
      name: tape ? 'Put the shared tape away' : 'Measure from the pointer, for both to see',
      keys: ['Shift+t'],
      once: true,
      run: () => setTape(tape ? null : { type: 'ruler', from: spot(), to: spot() }),
    },
  ]);
  return tape && <Drawing paint={paintHeld(tape, seat, '', felt, colours)} />;
}

function OtherHand({ seat, felt }: { seat: Seat; felt: Felt }): ReactElement | null {
  const colours = useColours();
  const held = useHands((hands) => hands.held[seat]);
  const name = useLan(({ session }) => session?.room?.players[seat]?.name ?? '');
  return held && <Drawing paint={paintHeld(held, seat, name, felt, colours)} />;
}

/** The top layer of a board in a network game: the other player's drag and tape, and everybody's pings. */
export function HandsLayer({ kind, ...props }: HandsProps & { kind: GameKindId }): ReactElement | null {
  const mine = useSeats((seats) => seats[kind].mine);
  const seat = useLan(({ session }) => (session?.room?.kind === kind ? session.seat : undefined));
  if (mine.length === 2 || seat === undefined) return null;
  return (
    <Layer listening={false}>
      {([0, 1] as const).map((each) =>
        each === seat ? (
          <OwnHand key={each} seat={each} {...props} />
        ) : (
          <OtherHand key={each} seat={each} felt={props.felt} />
        ),
      )}
      <Pings />
    </Layer>
  );
}
