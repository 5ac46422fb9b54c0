import { sideToPlay, type Game } from '#shared/tabletop/phases/game';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { useSeats } from '../app/seats';

export function isOurs(side: Side): boolean {
  return useSeats.getState().tabletop.mine.includes(side);
}

/** Redraws the calling component when the seats change, so that it may call `isOurs`. */
export function useOurSides(): readonly Side[] {
  return useSeats((seats) => seats.tabletop.mine);
}

/** The side whose units a click selects. A click on one of the other side aims at it. */
export function sideInHand(game: Game): Side {
  const [only, other] = SIDES.filter(isOurs);
  if (only !== undefined && other === undefined) return only;
  return game.question && game.question.kind !== 'reaction' ? game.question.side : sideToPlay(game);
}

/** With both sides at one screen, going on with the turn passes an offer of Overwatch at a move. */
export function isPassedByGoingOn({ question }: Game): boolean {
  if (question?.kind !== 'reaction' || question.trigger.on !== 'exposed') return false;
  return question.trigger.by !== 'charge' && SIDES.every(isOurs);
}
