import { useEffect, useEffectEvent } from 'react';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { asked } from '#shared/tabletop/phases/flow';
import { phaseKey } from '#shared/tabletop/phases/game';
import { isOurs, useOurSides } from '../seating';
import { selectUnit, useTableUi } from '../table-ui';
import { useAnswersLeftToUs } from './left-to-us';
import { candidatesOn } from './phase-flow';

/** Puts in hand the unit that the game now waits for, which saves a click for each. */
function takeUpNext(board: Board): void {
  const { question, phase, mission } = board.game;
  if (!mission || useTableUi.getState().fightsOn || (question && !isOurs(question.side))) return;
  if (question && 'unitId' in question) {
    const unit = unitById(board, question.unitId);
    if (unit) selectUnit(unit);
    const answer = defaultAnswer(board);
    const aimedId =
      answer?.type === 'strike' ? answer.targetId : (asked(board, 'move')?.manoeuvre.targetIds?.[0] ?? null);
    useTableUi.setState({
      aimedId,
      chargedIds: [],
      showsOtherAttack: false,
      ...((question.kind === 'strike' || asked(board, 'move')?.manoeuvre.kind === 'pile-in') && { page: 'shot' }),
    });
    return;
  }
  if (question ? !('unitIds' in question) : phase !== 'shooting' && phase !== 'charge') return;
  const candidates = candidatesOn(board);
  const [first] = candidates;
  if (first && !candidates.some(({ id }) => id === useTableUi.getState().unitId)) selectUnit(first);
  if (question?.kind === 'deploy') useTableUi.setState({ page: 'armies' });
}

export function useFollowTurn(board: Board): void {
  const { game } = board;
  const ours = useOurSides();
  const moment = JSON.stringify([phaseKey(game), game.question, ours, candidatesOn(board).map(({ id }) => id)]);
  const onNewMoment = useEffectEvent((_moment: string) => takeUpNext(board));
  useEffect(() => onNewMoment(moment), [moment]);
  useAnswersLeftToUs(board);
}
