import type { Hex } from '#shared/geometry/hex';
import type { Side } from '#shared/hex/library/map';
import { profileOf, type HexContent } from '#shared/hex/rules/content';
import type { HexEvent } from '#shared/hex/rules/events';
import { groupBy } from '#shared/lists';

/** What has just happened, to be left on the board until the next command. */
export interface Recent {
  move: { actorId: number; side: Side; path: Hex[] } | null;
  shots: { from: Hex; to: Hex; side: Side; isHit: boolean }[];
  notes: { actorId: number; at: Hex; text: string }[];
}

const ORDERS: readonly HexEvent['type'][] = ['moved', 'attacked', 'braced', 'reloaded'];

function noteOf(event: HexEvent): { actorId: number; text: string }[] {
  if (event.type === 'attacked') {
    const { hit, target: actorId } = event;
    return [{ actorId, text: hit ? `−${hit.damage}${hit.critical ? ' critical' : ''}` : 'miss' }];
  }
  if (event.type === 'burned') return [{ actorId: event.actor, text: `−${event.damage} burn` }];
  if (event.type === 'fell') return [{ actorId: event.actor, text: `${event.name} falls` }];
  return event.type === 'reloaded' ? [{ actorId: event.actor, text: 'reloaded' }] : [];
}

/** The latest command; or, as a turn begins, the harm done in the whole of the turn before. */
export function recentOf(events: readonly HexEvent[], content: HexContent): Recent {
  const lastOrder = events.findLastIndex(({ type }) => ORDERS.includes(type));
  const turnBegan = events.findLastIndex(({ type }) => type === 'turn-began');
  const isNewTurn = turnBegan > lastOrder;
  const first = isNewTurn
    ? events.slice(0, turnBegan).findLastIndex(({ type }) => type === 'turn-began') + 1
    : lastOrder;
  const sinceFirst = events.slice(Math.max(0, first));
  const shown = sinceFirst.slice(
    Math.max(
      0,
      sinceFirst.findIndex(({ type }) => ORDERS.includes(type)),
    ),
  );

  const moves = events.filter((event) => event.type === 'moved');
  const placeOf = (id: number): Hex =>
    moves.findLast(({ actor }) => actor === id)?.path.at(-1) ?? profileOf(content, id).start;
  const sideOf = (id: number): Side => profileOf(content, id).side;
  const latest = isNewTurn ? undefined : shown[0];
  const notes = shown.filter(({ type }) => !isNewTurn || type !== 'reloaded').flatMap(noteOf);
  return {
    move: latest?.type === 'moved' ? { actorId: latest.actor, side: sideOf(latest.actor), path: latest.path } : null,
    shots:
      latest?.type === 'attacked'
        ? [
            {
              from: placeOf(latest.actor),
              to: placeOf(latest.target),
              side: sideOf(latest.actor),
              isHit: latest.hit !== null,
            },
          ]
        : [],
    notes: groupBy(notes, ({ actorId }) => actorId).map((group) => ({
      actorId: group[0].actorId,
      at: placeOf(group[0].actorId),
      text: group.map(({ text }) => text).join(', '),
    })),
  };
}
