import { useState, type ReactElement } from 'react';
import { times } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Board } from '#shared/tabletop/phases/board';
import { roundOf } from '#shared/tabletop/phases/game';
import { missionOf, SCORE_KINDS, type ScoreKind } from '#shared/tabletop/phases/missions';
import { tallyOf, totalOf } from '#shared/tabletop/phases/objectives';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { capitalised } from '#shared/text';
import { Select } from '../../ui/Choice';
import { NumberForm } from './NumberForm';

/** Primary points are the engine's to score, so they come last: they are entered only to correct it. */
const TALLY_KINDS = [...SCORE_KINDS.filter((kind) => kind !== 'primary'), 'primary' as const].map((id) => ({
  id,
  name: capitalised(id),
}));

function SideRows({ board, side }: { board: Board; side: Side }): ReactElement {
  const { game, edition, rosters } = board;
  const caps = missionOf(game)?.caps ?? {};
  const kinds = SCORE_KINDS.filter((kind) => kind === 'primary' || tallyOf(game, side, kind) > 0);
  const scoredIn = (round: number, kind: ScoreKind): number | string => {
    const scores = game.scores.filter((score) => score.round === round && score.side === side && score.kind === kind);
    return scores.length > 0 ? tallyOf({ scores }, side, kind) : '·';
  };
  return (
    <tbody className={`side-${side}`}>
      <tr className="score-total">
        <th scope="rowgroup" colSpan={edition.rounds + 1} className="sided clip">
          {rosters[side]?.name ?? SIDE_NAMES[side]}
        </th>
        <td className="sided">{totalOf(game, side)}</td>
      </tr>
      {kinds.map((kind) => (
        <tr key={kind}>
          <th scope="row">{capitalised(kind)}</th>
          {times(edition.rounds, (place) => (
            <td key={place}>{scoredIn(place + 1, kind)}</td>
          ))}
          <td>
            {tallyOf(game, side, kind)}
            {caps[kind] && <small className="muted">/{caps[kind]}</small>}
          </td>
        </tr>
      ))}
    </tbody>
  );
}

export function ScoreTable({ board, label = 'Score by round' }: { board: Board; label?: string }): ReactElement {
  const { game, edition } = board;
  return (
    <table className="score-table figures" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">Round</th>
          {times(edition.rounds, (place) => (
            <th key={place} scope="col" aria-current={!game.verdict && roundOf(game.turn) === place + 1}>
              {place + 1}
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      {SIDES.map((side) => (
        <SideRows key={side} board={board} side={side} />
      ))}
    </table>
  );
}

/** Points that a player enters. A negative number takes some back. */
export function Tally({ side, turn }: { side: Side; turn: number }): ReactElement {
  const [earlier, setEarlier] = useState('');
  const latest = Math.max(1, roundOf(turn));
  const rounds = times(latest, (place) => ({
    id: place === 0 ? '' : `${latest - place}`,
    name: `Round ${latest - place}`,
  }));
  const round = earlier && Number(earlier) < latest ? earlier : '';
  const [kind, setKind] = useState<ScoreKind>('secondary');
  const name = SIDE_NAMES[side];
  return (
    <NumberForm
      label={`Victory points for ${name}`}
      verb="Add"
      placeholder="VP"
      control="tally"
      commandFor={(points) => ({ type: 'tally', side, kind, points, ...(round && { round: Number(round) }) })}
    >
      <b className={`sided side-${side}`}>{name}</b>
      <Select label={`Kind of points for ${name}`} value={kind} options={TALLY_KINDS} onChange={setKind} />
      {latest > 1 && (
        <Select label={`Round of points for ${name}`} value={round} options={rounds} onChange={setEarlier} />
      )}
    </NumberForm>
  );
}
