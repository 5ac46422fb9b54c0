import { ok, refuse, type Result } from '../../../result';
import type { Use } from '../agenda';
import type { Board } from '../board';
import type { Side } from '../pieces';
import { whyNoTarget, whyUnavailable } from './offers';
import { useOf, type Stratagem } from './stratagem';

/** STRAT-1, STRAT-2, SHOCK-5: every way to use a stratagem at this moment, prompted or not, or why there is none. */
export function usesNow(board: Board, side: Side, stratagem: Stratagem, isDiscounted: boolean = false): Result<Use[]> {
  const { question, phase } = board.game;
  if (phase === 'over') return refuse('wrong-phase', 'The game is over');
  const refused = whyUnavailable(board, side, stratagem, Math.max(0, stratagem.cost - (isDiscounted ? 1 : 0)));
  if (refused) return refused;
  const isAsked = question?.kind === 'reaction' && question.side === side;
  const prompted = isAsked ? stratagem.choices(board, side, question.trigger) : [];
  const choices = prompted.length > 0 ? prompted : stratagem.choices(board, side, null);
  if (choices.length === 0) return refuse('not-now', 'No unit can use it at this moment');
  const steady = choices.filter(({ unit }) => !whyNoTarget(board, unit));
  const why = choices.every(({ unit }) => unit.status.isShocked)
    ? 'is Battle-shocked'
    : 'has had its one stratagem for this phase';
  return steady.length > 0
    ? ok(steady.map((choice) => useOf(stratagem, choice)))
    : refuse('shocked', `Every unit that could use it ${why}`);
}
