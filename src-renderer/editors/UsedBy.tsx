import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { KINDS, type Item, type Kind } from '#shared/api/library';
import { usersOf } from '#shared/api/library-needs';
import { useLibrary } from '../app/library';
import { openItem, SCREEN_OF } from './selection';

const FEW = 4;
const MOST = 100;

/** Names whatever an edit to this item will reach. Draws nothing for an item that nothing uses. */
export function UsedBy({ kind, id }: { kind: Kind; id: string }): ReactElement | null {
  const library = useDeferredValue(useLibrary((state) => state.library));
  const users = useMemo(() => usersOf(library, kind, id), [library, kind, id]);
  const [unfolded, setUnfolded] = useState<string | null>(null);
  if (users.length === 0) return null;
  const shown = users.slice(0, unfolded === id ? MOST : FEW);
  const kindOf = (user: Item): Kind | undefined => KINDS.find((other) => (library[other] as Item[]).includes(user));
  return (
    <div className="used-by row wrap" role="group" aria-label="Used by">
      <span className="muted">Used by</span>
      {shown.map((user) => {
        const userKind = kindOf(user);
        return userKind && SCREEN_OF[userKind] ? (
          <button key={`${userKind}:${user.id}`} className="chip clip" onClick={() => openItem(userKind, user.id)}>
            {user.name}
          </button>
        ) : (
          <span key={`${userKind}:${user.id}`} className="badge clip">
            {user.name}
          </span>
        );
      })}
      {users.length > shown.length &&
        (unfolded === id ? (
          <span className="muted">and {users.length - shown.length} more</span>
        ) : (
          <button className="chip" onClick={() => setUnfolded(id)}>
            {users.length - shown.length} more…
          </button>
        ))}
    </div>
  );
}
