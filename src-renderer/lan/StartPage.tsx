import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { GAME_KIND_IDS, type GameKindId } from '#shared/api/games';
import { MAX_PLAYER_NAME, playerNameSchema, type FoundGame } from '#shared/api/lan';
import { validate } from '#shared/fields';
import type { Result } from '#shared/result';
import { runAction } from '../app/actions';
import { askLan } from '../app/client';
import { usePageId, useScreenId } from '../app/navigation';
import { Check, Labelled } from '../ui/Choice';
import { PLACES } from './follow';
import { closeLan, useLan, useLanUi } from './lan-state';

const LOOK_EVERY_MS = 1500;

function useFoundGames(): FoundGame[] {
  const [found, setFound] = useState<FoundGame[]>([]);
  useEffect(() => {
    const look = (): unknown => askLan('lan.look', {}).then((games) => games.ok && setFound(games.value));
    // The first answers come in just after the first look.
    const [soon, often] = [setTimeout(look, 300), setInterval(look, LOOK_EVERY_MS)];
    look();
    return () => [soon, often].forEach(clearTimeout);
  }, []);
  return found;
}

type Attempt = (run: (name: string) => Promise<Result<unknown>> | void) => Promise<void>;

function HostChoices({ kind, attempt }: { kind: GameKindId; attempt: Attempt }): ReactElement {
  const open = PLACES[kind].client.useGames((games) => games.open);
  function hostNew(name: string): void {
    closeLan();
    useLanUi.setState({ hostsNext: { kind, name } });
    runAction('new-game');
  }
  return (
    <>
      <p className="muted">
        Set a game of {PLACES[kind].name} up as usual. Your guest can then bring an army of their own.
      </p>
      <button className="button primary" onClick={() => attempt(hostNew)}>
        Host a new game
      </button>
      {open?.content && (
        <button className="button" onClick={() => attempt((name) => askLan('lan.host', { id: open.id, name }))}>
          <span className="clip">Host “{open.name}”</span>
        </button>
      )}
    </>
  );
}

export function StartPage(): ReactElement {
  const { playerName, session } = useLan();
  const last = session?.isHost === false ? session : null;
  const [name, setName] = useState(playerName);
  const [address, setAddress] = useState(last?.addresses[0] ?? '');
  const [code, setCode] = useState(last?.code ?? '');
  const [watches, setWatches] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const found = useFoundGames();
  const screenId = useScreenId();
  const kind = GAME_KIND_IDS.find((each) => PLACES[each].screen === (screenId || 'play'));
  const pageId = usePageId();
  const canHostHere = kind && (pageId === '' || pageId === 'play');
  const chosen = address || (found.length === 1 ? (found[0]?.address ?? '') : '');

  const attempt: Attempt = async (run) => {
    const checked = validate(playerNameSchema, name);
    const result = checked.ok ? await run(checked.value) : checked;
    setRefusal(result && !result.ok ? result.refusal.message : null);
  };
  function join(event: FormEvent): void {
    event.preventDefault();
    void attempt((player) => askLan('lan.join', { address: chosen, code, name: player, watches }));
  }

  const problem = refusal ?? last?.problem;
  return (
    <>
      <Labelled caption="Your name">
        <input
          aria-label="Your name"
          maxLength={MAX_PLAYER_NAME}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Labelled>
      <div className="lan-halves">
        <section className="stack" aria-label="Host">
          <h2>Host</h2>
          {canHostHere ? (
            <HostChoices kind={kind} attempt={attempt} />
          ) : (
            GAME_KIND_IDS.map((each) => (
              <a key={each} className="button" href={`#${PLACES[each].screen}`}>
                {PLACES[each].name}…
              </a>
            ))
          )}
        </section>
        <form className="stack" aria-label="Join" onSubmit={join}>
          <h2>Join</h2>
          {found.length === 0 && (
            <p className="muted">Games on this network appear here. You can also type an address.</p>
          )}
          {found.map((game) => (
            <button
              key={game.address}
              type="button"
              className="menu-item"
              aria-current={game.address === chosen}
              onClick={() => setAddress(game.address)}
            >
              <span className="clip">{game.hostName}</span>
              <small className="muted clip">
                {PLACES[game.kind].name} · {game.address}
              </small>
            </button>
          ))}
          <div className="lan-join">
            <Labelled caption="Address">
              <input
                aria-label="Address"
                placeholder={chosen || '192.168.1.20'}
                spellCheck={false}
                value={address}
                onChange={(event) => setAddress(event.target.value)}
              />
            </Labelled>
            <Labelled caption="Join code">
              <input
                aria-label="Join code"
                className="lan-typed-code"
                autoComplete="off"
                spellCheck={false}
                value={code}
                onChange={(event) => setCode(event.target.value)}
              />
            </Labelled>
          </div>
          <div className="row">
            <Check checked={watches} onChange={setWatches}>
              Only watch
            </Check>
            <span className="spacer" />
            <button className="button primary" disabled={last?.link === 'calling'}>
              {last?.link === 'calling' ? 'Calling…' : 'Join'}
            </button>
          </div>
        </form>
      </div>
      {problem && (
        <p className="problem-text" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
