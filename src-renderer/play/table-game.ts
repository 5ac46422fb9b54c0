import type { Roster } from '#shared/tabletop/army/roster';
import type { Board } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import { SIDES, type Catalogue, type Game } from '#shared/tabletop/phases/game';
import { openBoard } from '#shared/tabletop/ruleset';
import { createGameClient } from '../app/game-client';
import { useLibrary } from '../app/library';
import { goTo } from '../app/navigation';
import { reported, type Notice } from '../app/notices';
import { createLens } from '../board/lens';
import { SIDE_NAMES } from '../ui/sides';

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

/** For a command that comes from a button or a key, whose refusal has no pointer to stand beside. */
export async function send(command: Command): Promise<boolean> {
  return reported(await tableGames.play(command)).ok;
}

/** After an import: put the army on the open sandbox. */
export function offerToField(roster: Roster): Notice['actions'] {
  if (currentBoard()?.game.mode !== 'sandbox') return [];
  return SIDES.map((side) => ({
    name: `Use for ${SIDE_NAMES[side]}`,
    run: () => {
      goTo('play');
      void send({ type: 'choose-army', side, rosterId: roster.id });
    },
  }));
}
