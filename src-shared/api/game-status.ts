import type { SavedContent } from '../hex/game';
import { isOnGrid } from '../hex/library/map';
import type { HexState } from '../hex/rules/state';
import { roundOf, sideToPlay, type Catalogue, type Game } from '../tabletop/phases/game';
import { verdictText } from '../tabletop/phases/log';
import { totalOf } from '../tabletop/phases/objectives';
import { PHASE_NAMES } from '../tabletop/phases/turns';
import { openBoard } from '../tabletop/ruleset';

export function tabletopStatus(game: Game, catalogue: Catalogue | null): string {
  const { mode, mission, verdict, turn, phase } = game;
  if (mode === 'sandbox') return 'Sandbox';
  const score = mission && turn > 0 && `${totalOf(game, 0)}–${totalOf(game, 1)}`;
  const army = catalogue?.rosters.find(({ id }) => id === game.rosterIds[sideToPlay(game)]);
  const isUnderWay = turn > 0 && phase !== 'over';
  const moment = isUnderWay ? [`Round ${roundOf(turn)}`, army?.name, PHASE_NAMES[phase]] : [PHASE_NAMES[phase]];
  return [...(verdict ? [verdictText(verdict)] : moment), score].filter(Boolean).join(' · ');
}

export function hexStatus({ round, side, outcome }: HexState, content: SavedContent | null): string {
  const names = content?.squadNames ?? ['the first squad', 'the second squad'];
  if (!outcome) return `Round ${round} · ${names[side]}`;
  return outcome.winner === null ? 'A draw' : `Won by ${names[outcome.winner]}`;
}

export function tabletopFault(game: Game, catalogue: Catalogue): string | null {
  const { table, rosters } = openBoard(game, catalogue);
  // A sandbox outlives what is deleted from the library.
  const isWhole = game.mode === 'sandbox' || (table.id === game.tableId && rosters.every(Boolean));
  return isWhole ? null : 'An army or the table is missing';
}

export function hexFault({ actors }: HexState, content: SavedContent): string | null {
  const fits = actors.every(({ id, side, at }) => content.actors[id]?.side === side && isOnGrid(content.map, at));
  const areDistinct = new Set(actors.map(({ id }) => id)).size === actors.length;
  return fits && areDistinct ? null : 'An actor is not of these squads, or is off the map';
}
