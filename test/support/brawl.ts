import { streamDice } from '#shared/dice/generator';
import { direction, distance, minus, scaled } from '#shared/geometry/vector';
import { best, times } from '#shared/lists';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { enemiesOf, unitById } from '#shared/tabletop/phases/board';
import { boardOf, boardWith } from '#shared/tabletop/phases/build-board';
import { foesInReach, isAircraft, quarryOf } from '#shared/tabletop/phases/contact';
import { engagedWith, unitsAreWithin } from '#shared/tabletop/phases/distances';
import { newGame } from '#shared/tabletop/phases/game';
import { tryManoeuvre } from '#shared/tabletop/phases/moving/manoeuvre';
import { trySetUp } from '#shared/tabletop/phases/moving/set-up';
import * as solver from '#shared/tabletop/phases/solver/propose';
import { openBoard } from '#shared/tabletop/ruleset';
import { aTable, piece, squad } from './table';

/**
 * The two 2,000-point starter armies deploy, run at each other and fight, with every placement made by the solver and
 * none of the rest of the game. Throws if the rules refuse a proposal. `ask` wraps each question, to time or count it.
 */
export function brawl(
  tableId: string,
  seed: number,
  rounds: number,
  ask = (_name: string, work, _board, _unit) => work(),
) {
  const rosterIds = STARTER_CATALOGUE.rosters.filter(({ pointsLimit }) => pointsLimit === 2000).map(({ id }) => id);
  const game = newGame({ mode: 'game', tableId, rosterIds: seed % 2 ? rosterIds : rosterIds.toReversed() });
  let board = openBoard({ ...game, mission: seed % 3 ? 'take-and-hold' : 'only-war', turn: 5 }, STARTER_CATALOGUE);
  const dice = streamDice(seed);
  const roll = (sides: number) => dice('brawl', 1, sides)[0];
  const ids = board.units.filter((unit) => !isAircraft(unit)).map(({ id }) => id);

  function take(what: string, { after, refused }) {
    if (refused) throw new Error(`${what}: ${refused.refusal.message}`);
    board = boardWith(board, { ...board.game, poses: after.game.poses });
  }
  function move(id: string, manoeuvre, propose) {
    const unit = unitById(board, id);
    const paths = ask(manoeuvre.kind, () => propose(unit), board, unit);
    if (!paths) return false;
    const trial = tryManoeuvre(board, unit, manoeuvre, paths);
    const short = ask('contact', () => solver.whyShortOfContact(board, unit, manoeuvre, paths), board, unit);
    take(`${manoeuvre.kind} of ${unit.name}`, { ...trial, refused: trial.refused ?? short });
    return true;
  }
  function turnOf(id: string) {
    const unit = unitById(board, id);
    const enemy = best(enemiesOf(board, unit), ({ extent }) => -distance(extent, unit.extent) + roll(6));
    if (unit.models.length === 0 || !enemy) return;
    const towards = direction(minus(enemy.extent, unit.extent));
    const isEngaged = engagedWith(board, unit).length > 0;
    if (!isEngaged || roll(3) === 1) {
      const manoeuvre = { kind: isEngaged ? 'fall-back' : 'normal' };
      const wish = { by: scaled(towards, isEngaged ? -roll(8) : 3 + roll(12)), turn: roll(6) === 1 ? 30 : 0 };
      move(id, manoeuvre, (own) => solver.proposeMove(board, own, manoeuvre, wish));
    }
    const moved = unitById(board, id);
    const near = quarryOf(board, moved).filter((other) => unitsAreWithin(moved, other, 10));
    if (!isEngaged && near.length > 0) {
      const targetIds = near
        .slice(roll(near.length) - 1)
        .slice(0, roll(3) === 1 ? 2 : 1)
        .map((other) => other.id);
      const needed = ask('needed', () => solver.chargeNeeded(board, moved, targetIds), board, moved);
      const manoeuvre = { kind: 'charge', targetIds, distance: roll(6) + roll(6) };
      const isMade = move(id, manoeuvre, (own) => solver.proposeCharge(board, own, manoeuvre));
      if (isMade !== manoeuvre.distance >= (needed ?? Infinity))
        throw new Error(
          `${moved.name} needed ${needed}, rolled ${manoeuvre.distance} and ${isMade ? 'made it' : 'failed'}`,
        );
    }
    const [foe] = foesInReach(board, unitById(board, id));
    if (!foe) return;
    move(id, { kind: 'pile-in', distance: 3 }, (own) => solver.proposePileIn(board, own));
    const slain = Object.fromEntries(foe.models.slice(-roll(3)).map((model) => [model.id, true]));
    board = boardWith(board, { ...board.game, slain: { ...board.game.slain, ...slain } });
    move(id, { kind: 'consolidate', distance: 3 }, (own) => solver.proposeConsolidation(board, own));
  }

  for (const id of ids) {
    const unit = unitById(board, id);
    const arrival = { kind: roll(8) === 1 ? 'reserves' : 'deploy' };
    const near = roll(2) === 1 ? { x: roll(board.table.width), y: roll(board.table.height) } : undefined;
    const poses = ask(arrival.kind, () => solver.proposeSetUp(board, unit, arrival, near), board, unit);
    if (poses) take(`set-up of ${unit.name}`, trySetUp(board, unit, arrival, poses));
  }
  for (let round = 0; round < rounds; round++) ids.forEach(turnOf);
  return board;
}

/** The board of a game, without any of its turns. */
export function inGame(setup, changes = {}) {
  const { game, catalogue, edition } = aTable(setup).board();
  return boardOf({ ...game, mode: 'game', ...changes }, catalogue, edition);
}

/** Ranks of `files` models, `pitch` apart, from the top left one at `x` and `y`. */
export function ranks(count: number, files: number, x: number, y: number, pitch = 1.3) {
  return times(count, (index) => [x + pitch * (index % files), y + pitch * Math.floor(index / files)]);
}

/** Fifteen units of twenty between thirty ruins and buildings. The unit has an enemy ahead and friends to each side. */
export function crowdedBoard() {
  const walls = [
    { from: { x: -2, y: -1.5 }, to: { x: 2, y: -1.5 } },
    { from: { x: -2, y: -1.5 }, to: { x: -2, y: 1.5 } },
  ];
  const terrain = times(30, (index) => {
    const [left, top] = [7.6 + 12 * (index % 5), 1 + 7.2 * Math.floor(index / 5)];
    return index % 3
      ? piece('ruin', left, top, left + 4, top + 3, { walls })
      : piece('hill', left, top, left + 4, top + 3);
  });
  const squads = times(15, (index) =>
    squad(`u${index}`, ranks(20, 5, 1.2 + 12 * (index % 5), 9 + 11 * Math.floor(index / 5))),
  );
  const board = inGame({ blue: squads.slice(5), pink: squads.slice(0, 5), terrain });
  return { board, unit: unitById(board, '0:u7') };
}
