import { memo, useEffect, useState, type ReactElement } from 'react';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { CommandOf } from '#shared/tabletop/phases/commands';
import { Drawing } from '../../board/Drawing';
import { useColours } from '../../ui/theme';
import { paintUnit } from '../paint/tokens';
import { useComputerUi, useGlidingId, useShown } from './computer-ui';
import { paintDecision } from './marks';
import { partWay, routesOf } from './routes';

function Glide({ board, move, ms }: { board: Board; move: CommandOf<'move'>; ms: number }): ReactElement | null {
  const colours = useColours();
  const [share, setShare] = useState(0);
  useEffect(() => {
    const began = performance.now();
    let frame = requestAnimationFrame(function draw() {
      const time = Math.min(1, (performance.now() - began) / ms);
      setShare(time * time * (3 - 2 * time));
      if (time < 1) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [ms]);
  const unit = unitById(board, move.unitId);
  if (!unit) return null;
  const moved = new Map(routesOf(board, move).map((route) => [route.model, partWay(route, share)]));
  const models = unit.models.map((model) => moved.get(model) ?? model);
  return <Drawing paint={paintUnit({ ...unit, models }, colours)} />;
}

/** A hint, or what the computer is doing, on the table. */
export const ComputerMarks = memo(function ComputerMarks({ board }: { board: Board }): ReactElement | null {
  const shown = useShown(board.game);
  const isHint = useComputerUi(({ hint }) => hint === shown);
  const isGliding = useGlidingId(board.game) !== null;
  const colours = useColours();
  if (!shown) return null;
  return (
    <>
      <Drawing paint={paintDecision(shown, isHint, colours)} />
      {isGliding && shown.command.type === 'move' && <Glide board={board} move={shown.command} ms={shown.glideMs} />}
    </>
  );
});
