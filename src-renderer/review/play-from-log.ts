import { placeOfEntry } from '#shared/tabletop/phases/log';
import { reported } from '../app/notices';
import { tableGames } from '../play/table-game';

/** Takes the open game back to just before an entry of its log, or to the start of the phase that it announces. */
export async function playOnFromEntry(entry: number): Promise<void> {
  const { open } = tableGames.useGames.getState();
  if (!open) return;
  const place = placeOfEntry(open.events, entry);
  const node =
    open.events[place]?.type === 'phase-started'
      ? tableGames.nodeOfEvent(place)
      : open.moments.findLast(({ eventCount }) => eventCount <= place)?.node;
  if (node !== undefined && node !== open.head) reported(await tableGames.go(node));
}
