import { keyedDice, type Dice } from '../../dice/generator';
import { unique } from '../../lists';
import { unwrap } from '../../result';
import { playSeries, type SeriesAnswer } from '../../session/series';
import { apply } from '../phases/apply';
import { sideToAct } from '../phases/authority';
import type { Board } from '../phases/board';
import { boardWith } from '../phases/build-board';
import { COMMAND_TYPES, type Command } from '../phases/commands';
import { decide } from '../phases/decide';
import type { GameEvent } from '../phases/events';
import type { Catalogue, Game } from '../phases/game';
import { missionsFor } from '../phases/missions';
import { sideOf } from '../phases/pieces';
import { openBoard } from '../ruleset';
import { startGame, type Setup } from '../start';
import { chanceFrom } from './chance';
import type { PlayerMaker } from './player';
import { seat, type Play } from './seat';

/** Far above any real game, which takes a few thousand at most. */
const MAX_COMMANDS = 50_000;

export interface Match {
  /** Where play starts: a new game, or any moment of one. */
  board: Board;
  /** By side. */
  players: readonly [PlayerMaker, PlayerMaker];
  seed: string;
  /** In place of the seed's own. */
  dice?: Dice;
}

export interface Step {
  before: Board;
  play: Play;
  events: GameEvent[];
  after: Board;
}

export function openingBoard(setup: Setup, library: Catalogue): Board {
  const { state, content } = unwrap(startGame(setup, library));
  return openBoard(state, content ?? library);
}

/** Plays a game out, one command at a time. */
export function* stepsOf({ board: start, players, seed, dice = keyedDice(seed, 0) }: Match): Generator<Step> {
  const seats = players.map((player, side) => seat(player, { seed: `${seed}:${side}`, hasConsent: true }));
  let before = start;
  for (let count = 0; count < MAX_COMMANDS; count++) {
    const play = seats[sideToAct(before.game) ?? 0]?.(before);
    if (!play) return;
    const events = unwrap(decide(before, play.command, dice));
    const after = boardWith(before, events.reduce(apply, before.game));
    yield { before, play, events, after };
    before = after;
  }
}

/** Gives the last board. Its game has a verdict if it finished. */
export function playMatch(match: Match, watch?: (step: Step) => void): Board {
  let { board } = match;
  for (const step of stepsOf(match)) {
    watch?.(step);
    board = step.after;
  }
  return board;
}

export interface Programme {
  edition: Game['edition'];
  /** Its rosters meet two by two, in order, on its tables. */
  catalogue: Catalogue;
  seed: string;
}

/** Both games of a pair have one set-up. The missions alternate, and after both the other army goes first. */
export function boardOfPair({ edition, catalogue, seed }: Programme, pair: number): Board {
  const chance = chanceFrom(`table ${seed}:${pair}`);
  const { rosters, tables } = catalogue;
  const [first, second] = [0, 1].map((side) => rosters[(2 * pair + side) % rosters.length]);
  const table = chance.pick(tables);
  if (!first || !second || !table) throw new Error('Self-play needs a roster and a table');
  const missions = missionsFor(edition);
  const mission = missions[pair % missions.length];
  const setup: Setup = {
    mode: 'game',
    tableId: table.id,
    rosterIds: [first.id, second.id],
    cover: 'save',
    firstSide: pair % 4 < 2 ? 0 : 1,
    poses: {},
    edition,
    mission,
    placesMarkers: mission === 'only-war' && chance.happens(0.5),
  };
  return openingBoard(setup, catalogue);
}

export interface SelfPlay extends Programme {
  /** A, then B. */
  players: readonly [PlayerMaker, PlayerMaker];
  games: number;
  /** A clock, in milliseconds. */
  now: () => number;
  watch?: (step: Step, game: number) => void;
}

export interface SelfPlayAnswer extends SeriesAnswer<Command['type']> {
  /** How often a safe move stood in for a player's, refused commands included. */
  safeMoves: number;
  /** Units that were left out, and what went wrong for a player. */
  warnings: string[];
}

function warningsOf({ before, play: { command, lapse, reason }, events }: Step): string[] {
  const leftOut = (unitId: string, name: string, why: string): string =>
    `${before.rosters[sideOf(unitId)]?.name}: ${name} is left out, as it has ${why}.`;
  const unfit = events.some((event) => event.type === 'phase-started') && before.game.phase === 'setup';
  return [
    ...(unfit ? before.units : []).flatMap(({ id, name, members }) =>
      members.length === 0 ? leftOut(id, name, 'no stat line') : [],
    ),
    ...(before.game.phase === 'setup' && command.type !== 'formations' ? events : []).flatMap((event) =>
      event.type === 'lost' && event.why === 'no-room' ? leftOut(event.unitId, event.name, 'no room to deploy') : [],
    ),
    ...(lapse ? [`${reason}.`] : []),
  ];
}

const ELEVENTH_ONLY: Command['type'][] = ['declare', 'act'];

/** The kinds of command that make up a game, leaving out preferences and the referee's. */
export function kindsIn(edition: Game['edition']): Command['type'][] {
  const kinds = [...COMMAND_TYPES.rules, ...COMMAND_TYPES.flow];
  return edition === '10th' ? kinds.filter((kind) => !ELEVENTH_ONLY.includes(kind)) : kinds;
}

/** The players swap armies and first turn within each pair of games. */
export function selfPlay(programme: SelfPlay): SelfPlayAnswer {
  const { players, games, seed, now, watch } = programme;
  const warnings: string[] = [];
  let safeMoves = 0;
  const answer = playSeries({ games, kinds: kindsIn(programme.edition), now }, (fixture) => {
    const { game, pair } = fixture;
    const match = { board: boardOfPair(programme, pair), players: fixture.bySide(players), seed: `${seed}:${game}` };
    return playMatch(match, (step) => {
      const { before, play, events, after } = step;
      fixture.played(play.command.type, events);
      if (play.lapse) safeMoves++;
      if (play.lapse?.cause === 'refused') fixture.refused();
      warnings.push(...warningsOf(step));
      if (before.game.turn === 0) fixture.turnBegan();
      else if (after.game.turn !== before.game.turn || after.game.verdict) fixture.turnEnded();
      watch?.(step, game);
    }).game.verdict;
  });
  return { ...answer, safeMoves, warnings: unique(warnings) };
}
