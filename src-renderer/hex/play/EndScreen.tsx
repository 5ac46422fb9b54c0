import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SIDES } from '#shared/hex/library/map';
import { logLines } from '#shared/hex/rules/log';
import { recordsOf } from '#shared/hex/rules/record';
import { findActor, type Outcome } from '#shared/hex/rules/state';
import { sum } from '#shared/lists';
import { plural } from '#shared/text';
import { reported } from '../../app/notices';
import { IconButton } from '../../ui/Button';
import { WeaponIcon } from '../board/Icons';
import { hexGames, type Skirmish } from './skirmish';

function verdictOf({ winner }: Outcome, { content }: Skirmish): string {
  const { computer } = content.setup;
  if (winner === null) return 'Draw';
  if (!computer) return `Victory for ${content.squadNames[winner]}`;
  return winner === computer.side ? 'Defeat' : 'Victory';
}

function rematch({ content }: Skirmish): Promise<unknown> {
  const { games, open } = hexGames.useGames.getState();
  const name = games.find(({ id }) => id === open?.id)?.name ?? content.map.name;
  return hexGames.create(name, '', content.setup).then(reported);
}

export function EndScreen({ game, outcome }: { game: Skirmish; outcome: Outcome }): ReactElement | null {
  const [isClosed, setIsClosed] = useState(false);
  if (isClosed) return null;
  const { state, content, events } = game;
  const rows = recordsOf(events, content).flatMap((record, id) => {
    const profile = content.actors[id];
    return profile ? [{ ...record, ...profile, id }] : [];
  });
  return (
    <section className="hex-end stack" aria-label="Result">
      <header className="row">
        <h1 className={outcome.winner === null ? 'spacer' : `spacer sided side-${outcome.winner}`}>
          {verdictOf(outcome, game)}
        </h1>
        <IconButton icon={X} label="Look at the board" onClick={() => setIsClosed(true)} />
      </header>
      <p>
        {logLines(events.slice(-1))[0]?.text}, in round {state.round}.
      </p>
      <table className="hex-table figures">
        {SIDES.map((side) => {
          const squad = rows.filter((row) => row.side === side);
          return (
            <tbody key={side} className={`side-${side}`}>
              <tr className="head">
                <th className="sided clip">{content.squadNames[side]}</th>
                {['Hits', 'Damage', 'Kills', 'Health'].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
              {squad.map(({ id, name, weapon, hits, shots, damage, kills }) => (
                <tr key={id}>
                  <th scope="row">
                    <span className="row">
                      <WeaponIcon weapon={weapon} /> <span className="clip">{name}</span>
                    </span>
                  </th>
                  <td>
                    {hits} of {shots}
                  </td>
                  <td>{damage}</td>
                  <td>{kills}</td>
                  <td>{findActor(state, id)?.health ?? <span className="muted">fallen</span>}</td>
                </tr>
              ))}
              <tr>
                <td colSpan={5} className="muted luck">
                  {plural(
                    sum(squad, ({ hits }) => hits),
                    'hit',
                  )}
                  , where even luck gives {sum(squad, ({ expectedHits }) => expectedHits).toFixed(1)}
                </td>
              </tr>
            </tbody>
          );
        })}
      </table>
      <div className="row">
        <span className="spacer" />
        <button className="button primary" onClick={() => rematch(game)}>
          Play again
        </button>
      </div>
    </section>
  );
}
