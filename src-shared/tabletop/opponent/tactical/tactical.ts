import { sideToPlay } from '../../phases/game';
import type { Decision, Player, Prompt } from '../player';
import { safeCommand } from '../seat';
import { answer, askForOffers, usualReason } from './answers';
import { boostScore } from './boosts';
import { shoot } from './fire';
import { charge } from './melee';
import { mindOf, type Mind, type Thought } from './mind';
import { move } from './movement';
import { WEIGHTS, type Weights } from './weights';

const PHASE_DEEDS: Record<string, (thought: Thought) => Decision | null> = {
  command: (thought) => askForOffers(thought) ?? boostScore(thought),
  movement: move,
  shooting: shoot,
  charge,
};

/** How far a phase has got. It never falls unless a person has taken a move back. */
function progressOf({ board: { game, units } }: Prompt): number {
  const done =
    units.filter(({ status }) => status.movement !== 'undecided').length +
    units.filter(({ status }) => status.charge !== 'none').length;
  return (
    done +
    game.attacksMade +
    game.stratagemsUsed.length +
    Object.keys(game.slain).length +
    (game.phase === 'setup' ? Object.keys(game.poses).length : 0)
  );
}

/** Plays for the score: see docs/opponent.md. */
export function tacticalWith(weights: Weights): Player {
  let last: { key: string; mind: Mind; progress: number; game: unknown } | undefined;

  return (prompt) => {
    const { board, side } = prompt;
    const { game } = board;
    const key = [
      game.rosterIds.join(),
      side,
      game.turn,
      game.phase,
      game.phase === 'setup' && game.question?.kind,
      board.units.length,
    ].join();
    const progress = progressOf(prompt);
    const isStale = last?.key !== key || progress < last.progress || last.game === game;
    const mind = last && !isStale ? last.mind : mindOf(prompt, weights);
    last = { key, mind, progress, game };
    const thought = { ...prompt, mind };
    const deed = side === sideToPlay(game) ? PHASE_DEEDS[game.phase] : undefined;
    const decision = game.question ? answer(thought, game.question) : deed?.(thought);
    return decision ?? { command: safeCommand(board, side), reason: usualReason(prompt) };
  };
}

export function tactical(): Player {
  return tacticalWith(WEIGHTS);
}
