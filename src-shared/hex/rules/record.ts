import type { HexContent } from './content';
import type { HexEvent } from './events';

export interface ActorRecord {
  shots: number;
  hits: number;
  /** The hits that its chances would give on average. */
  expectedHits: number;
  damage: number;
  kills: number;
}

/** What each actor's attacks came to, in the order of the content's actors. Burning is credited to nobody. */
export function recordsOf(events: readonly HexEvent[], content: HexContent): ActorRecord[] {
  const records = content.actors.map((): ActorRecord => ({ shots: 0, hits: 0, expectedHits: 0, damage: 0, kills: 0 }));
  for (const event of events) {
    if (event.type !== 'attacked') continue;
    const record = records[event.actor];
    if (!record) continue;
    record.shots++;
    record.expectedHits += event.chance / 100;
    if (!event.hit) continue;
    record.hits++;
    record.damage += event.hit.damage;
    if (event.hit.healthLeft === 0) record.kills++;
  }
  return records;
}
