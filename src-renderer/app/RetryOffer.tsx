import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GameKindId } from '#shared/api/games';
import type { Retry } from '#shared/session/retry';
import { IconButton } from '../ui/Button';
import { Segmented } from '../ui/Choice';
import { useActions } from './actions';
import type { GameClient } from './game-client';
import { useRealDice } from './real-dice';

const OPTIONS: { id: Retry; name: string }[] = [
  { id: 'same', name: 'Same dice' },
  { id: 'fresh', name: 'Fresh dice' },
];

function Offer({ retry, choose }: { retry: Retry; choose: (retry: Retry) => void }): ReactElement | null {
  const [isHidden, setIsHidden] = useState(false);
  const hasRealDice = useRealDice((state) => state.isOn);
  useActions(
    OPTIONS.map(({ id, name }) => ({
      id: `retry-${id}`,
      name: `Retry with ${name.toLowerCase()}`,
      disabled: id === retry,
      run: () => choose(id),
    })),
  );
  if (isHidden || hasRealDice) return null;
  return (
    <section className="retry-offer row" aria-label="Retry">
      <span className="spacer">Roll again with</span>
      <Segmented label="Dice for the retry" value={retry} options={OPTIONS} onChange={choose} />
      <IconButton icon={X} label="Hide this choice" onClick={() => setIsHidden(true)} />
    </section>
  );
}

/** On show from an undo that takes back dice until the next roll. Ignoring it is an answer too. */
export function RetryOffer<K extends GameKindId>({ client }: { client: GameClient<K> }): ReactElement | null {
  const { useGames } = client;
  const retry = useGames(({ open, chosenRetry }) => open?.retry && (chosenRetry ?? open.retry));
  return retry ? <Offer retry={retry} choose={client.chooseRetry} /> : null;
}
