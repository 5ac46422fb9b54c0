import { memo, type ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Game } from '#shared/tabletop/phases/game';
import { totalOf } from '#shared/tabletop/phases/objectives';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { Tip } from '../../ui/Tip';
import { putResultAside, showControl } from './battle-ui';

/** The score and command points, for the bar. It leads to the Battle page, or back to the result. */
export const ScoreBar = memo(function ScoreBar({ game }: { game: Game }): ReactElement | null {
  if (!game.mission || (game.turn === 0 && !game.verdict)) return null;
  const { commandPoints, verdict } = game;
  const words = SIDES.map((side) => `${SIDE_NAMES[side]} ${totalOf(game, side)} VP, ${commandPoints[side]} CP`).join(
    '; ',
  );
  return (
    <Tip text={words}>
      <button
        className="button score-bar figures"
        aria-label={`Score: ${words}`}
        onClick={() => (verdict ? putResultAside(false) : showControl('score'))}
      >
        <small className="sided side-0">{commandPoints[0]} CP</small>
        <b>
          <span className="sided side-0">{totalOf(game, 0)}</span>
          <span className="muted"> – </span>
          <span className="sided side-1">{totalOf(game, 1)}</span>
        </b>
        <small className="sided side-1">{commandPoints[1]} CP</small>
      </button>
    </Tip>
  );
});
