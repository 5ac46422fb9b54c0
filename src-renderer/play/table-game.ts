import { create } from 'zustand';
import { times } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import type { Board } from '#shared/tabletop/phases/board';
import { COMMAND_TYPES, type Command, type RulesCommand } from '#shared/tabletop/phases/commands';
import { decide } from '#shared/tabletop/phases/decide';
import type { Catalogue, Game } from '#shared/tabletop/phases/game';
import { whyNotNow } from '#shared/tabletop/phases/waiting';
import { openBoard } from '#shared/tabletop/ruleset';
import { createGameClient } from '../app/game-client';
import { useLibrary } from '../app/library';
import { reported } from '../app/notices';
import { createLens } from '../board/lens';
import { isPassedByGoingOn } from './seating';

export const tableGames = createGameClient('tabletop');
export const tableLens = createLens();

let latest: Board | null = null;

/** The same game and catalogue give the very same board, so whatever is derived from it is reused too. */
export function boardFor(game: Game, catalogue: Catalogue): Board {
  if (latest?.game !== game || latest.catalogue !== catalogue) latest = openBoard(game, catalogue);
  return latest;
}

export function currentBoard(): Board | null {
  const { open } = tableGames.useGames.getState();
  return open && boardFor(open.state, open.content ?? useLibrary.getState().library);
}

/** The last refusal that a waiver would overcome, and the board that it was given on. */
export const useWaiver = create<{ waiver: { board: Board; command: Command; message: string } | null }>(() => ({
  waiver: null,
}));

export function offerWaiver(refusedCommand: Command, message: string): void {
  const board = currentBoard();
  if (!board?.game.mission || !COMMAND_TYPES.rules.includes(refusedCommand.type)) return;
  const command: Command = { type: 'waive', command: refusedCommand as RulesCommand };
  const asked = isPassedByGoingOn(board.game)
    ? { ...board, game: { ...board.game, question: null, agenda: [] } }
    : board;
  const tried = decide(asked, command, (_purpose, count, sides) => times(count, () => sides));
  // A refusal may be the network's and not a rule's, and then there is nothing to waive.
  const helps = tried.ok && tried.value.some(({ type }) => type === 'waived');
  useWaiver.setState({ waiver: helps ? { board, command, message } : null });
}

export function waiveLast(): void {
  const { waiver } = useWaiver.getState();
  if (waiver?.board === currentBoard()) void send(waiver.command);
}

/** Queues a pass if, when its turn comes, an offer that going on turns down stands in the way of a command. */
export function passOffer(command: Command): Promise<Result<unknown>> {
  return tableGames.play(() => {
    const board = currentBoard();
    const isInTheWay = board && isPassedByGoingOn(board.game) && whyNotNow(board, command);
    return isInTheWay ? ok({ type: 'pass' }) : refuse('no-offer', '');
  });
}

export async function play(command: Command): Promise<Result<unknown>> {
  void passOffer(command);
  const result = await tableGames.play(command);
  if (!result.ok && result.refusal.code !== 'abandoned') offerWaiver(command, result.refusal.message);
  return result;
}

/** For a command that comes from a button or a key. A refusal that can be waived shows in the prompt instead. */
export async function send(command: Command): Promise<boolean> {
  const result = await play(command);
  const { waiver } = useWaiver.getState();
  if (!result.ok && !(waiver?.board === currentBoard() && waiver.message === result.refusal.message)) reported(result);
  return result.ok;
}
