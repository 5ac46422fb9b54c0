import { useEffect } from 'react';
import type { Question } from '#shared/tabletop/phases/agenda';
import type { Board } from '#shared/tabletop/phases/board';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { isOurs } from '../seating';
import { tableGames } from '../table-game';
import { useTableUi } from '../table-ui';
import { answerWith, usualStrike } from './answers';

/** Casualties are asked about only if the player has said that they want to choose them. */
function isStepOfFight({ kind, side }: Question): boolean {
  return kind !== 'allocation' && kind !== 'casualty' && isOurs(side);
}

/** Gives the usual answers for as long as the player has left a deployment, or a Fight phase, to the game. */
export function useAnswersLeftToUs(board: Board): void {
  const deploysFor = useTableUi((ui) => ui.deploysFor);
  const fightsOn = useTableUi((ui) => ui.fightsOn);
  // After an undo the player wants to do it differently, not to see it done again.
  const isUndone = tableGames.useGames(({ open }) => open?.canRedo ?? false);
  useEffect(() => {
    const { question } = board.game;
    if (deploysFor.length === 0) return;
    if (question?.kind !== 'deploy' || isUndone) useTableUi.setState({ deploysFor: [] });
    else if (deploysFor.includes(question.side) && isOurs(question.side)) void answerWith(board, defaultAnswer(board));
  }, [board, deploysFor, isUndone]);
  useEffect(() => {
    const { question, phase } = board.game;
    if (!fightsOn) return;
    if (!question || phase !== 'fight' || isUndone) useTableUi.setState({ fightsOn: false });
    else if (isStepOfFight(question))
      void answerWith(board, usualStrike(board) ?? defaultAnswer(board)).then(
        (isTaken) => isTaken === false && useTableUi.setState({ fightsOn: false }),
      );
  }, [board, fightsOn, isUndone]);
}
