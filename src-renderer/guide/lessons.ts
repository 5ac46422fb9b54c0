import { isStationary, unitById, type Board } from '#shared/tabletop/phases/board';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpShot } from '#shared/tabletop/phases/shot';
import type { Ring } from '#shared/tabletop/tactics/rings';

const LANCERS = '0:ember-lancers';
const CRAWLER = '1:siege-crawler';

/** What the guide can see of the player. */
export interface Seen {
  /** As stored: a drag counts once it is dropped. */
  board: Board;
  selectedId: string | null;
  aimedId: string | null;
  pointedRing: Ring['kind'] | undefined;
}

export interface Lesson {
  title: string;
  why: string;
  task: string;
  /** The unit to point out. */
  unitId?: string;
  isDone: (seen: Seen) => boolean;
  /** Doing it early passes the lessons before it, which could no longer be done as they are told. */
  overtakes?: boolean;
}

function areLancersStationary({ board }: Seen): boolean {
  const lancers = unitById(board, LANCERS);
  return lancers !== undefined && isStationary(board, lancers);
}

function haveClosedIn(seen: Seen): boolean {
  const [lancers, crawler] = [LANCERS, CRAWLER].map((id) => unitById(seen.board, id));
  if (!lancers?.models.length || !crawler?.models.length || areLancersStationary(seen)) return false;
  const { groups } = lineUpShot(seen.board, lancers, crawler, NO_ORDERS).plan;
  return groups.some(({ trace }) => trace.some(({ byHalfRange }) => byHalfRange));
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Pick a unit',
    why: 'You are Blue, in your Movement phase. Your squad carries melta guns, and there is a tank ahead.',
    task: 'Click the Ember Lancers.',
    unitId: LANCERS,
    isDone: ({ selectedId }) => selectedId === LANCERS,
  },
  {
    title: 'The rings',
    why: 'A blue ring is how far a gun reaches from the edge of the bases. An orange ring is half range.',
    task: 'Point at an orange ring to see what it gives.',
    isDone: ({ pointedRing }) => pointedRing === 'half-range',
  },
  {
    title: 'The breakdown',
    why: 'Inside that ring, Melta adds 2 damage. The panel on the right gives the exact odds of a shot, roll by roll.',
    task: 'With the Lancers selected, click the Siege Crawler.',
    unitId: CRAWLER,
    isDone: ({ selectedId, aimedId }) => selectedId === LANCERS && aimedId === CRAWLER,
  },
  {
    title: 'Half range',
    why: 'The odds follow a drag, so watch the panel before you let go. Too long a move springs back.',
    task: 'Drag the Lancers until an orange ring crosses the Crawler.',
    unitId: LANCERS,
    isDone: haveClosedIn,
    overtakes: true,
  },
  {
    title: 'Heavy',
    why: 'That move had a price. The Multi-melta is Heavy, marked [H]: it adds 1 to hit only if its unit stays still.',
    task: 'Undo the move with the arrow at the top, and watch its Hit roll improve.',
    isDone: areLancersStationary,
  },
  {
    title: 'Stay or move?',
    why: 'Stay and hit more often, or close in and hit harder. While you drag, the panel shows both.',
    task: 'Leave the Lancers where you like the odds, then press To Shooting.',
    unitId: LANCERS,
    isDone: ({ board }) => board.game.phase === 'shooting',
    overtakes: true,
  },
  {
    title: 'Fire',
    why: 'The dice are rolled from the same plan as the odds.',
    task: 'Select the Lancers, click the Crawler to aim, and click it again to fire.',
    unitId: CRAWLER,
    isDone: ({ board }) => board.units.some(({ side, status }) => side === 0 && status.hasShot),
    overtakes: true,
  },
];

/** The lesson to show now. It never goes back, and one past the last is the end. */
export function stepAfter(step: number, seen: Seen): number {
  const done = LESSONS.findLastIndex(
    ({ isDone, overtakes }, place) => (place === step || (place > step && overtakes)) && isDone(seen),
  );
  return done < 0 ? step : stepAfter(done + 1, seen);
}
