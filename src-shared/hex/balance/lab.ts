import { z } from 'zod';
import { wholeNumber } from '../../fields';
import { sum, times } from '../../lists';
import { actorFields } from '../library/actor';
import { otherSide, type Side } from '../library/map';
import { fieldsOf, oneOf } from '../library/parts';
import { weaponSchema } from '../library/weapon';
import { PLAYER_NAMES, PLAYERS } from '../opponent/players';
import { playMatch } from '../opponent/self-play';
import { contentSchema, type HexContent } from '../rules/content';
import type { HexState } from '../rules/state';
import { duelContent } from './duel';
import { wilson, type Rate } from '../../dice/interval';

const MAX_LAB_GAMES = 100_000;
const MAX_LAB_DUELS = 1000;
export const MAX_LAB_WEAPONS = 24;

export const labPlanSchema = fieldsOf('A lab run', {
  content: contentSchema,
  /** Plays both sides. */
  player: oneOf('The player', PLAYER_NAMES),
  seed: z.string().max(200, 'A seed has at most 200 characters'),
  /** Between the two squads. */
  games: wholeNumber('The number of games', 0, MAX_LAB_GAMES),
  /** For the weapon-against-weapon table. */
  weapons: z.array(weaponSchema).max(MAX_LAB_WEAPONS, `The table holds at most ${MAX_LAB_WEAPONS} weapons`).readonly(),
  duelsPerPair: wholeNumber('The number of duels for each pair', 0, MAX_LAB_DUELS),
  duelArmor: actorFields.armor,
});
export type LabPlan = z.infer<typeof labPlanSchema>;

interface Score {
  wins: [number, number];
  draws: number;
}

/** Plain JSON. However a run is cut into steps, the same plan gives the same figures. */
export interface LabRun {
  plan: LabPlan;
  played: number;
  total: number;
  squads: Score;
  firstTurnWins: number;
  rounds: number;
  /** One for each pair of weapons, by their places in the plan. */
  duels: (Score & { pair: [number, number] })[];
}

export function startLab(plan: LabPlan): LabRun {
  const duels = plan.weapons.flatMap((_, second) =>
    times(second, (first): LabRun['duels'][number] => ({ pair: [first, second], wins: [0, 0], draws: 0 })),
  );
  const total = plan.games + duels.length * plan.duelsPerPair;
  return { plan, played: 0, total, squads: { wins: [0, 0], draws: 0 }, firstTurnWins: 0, rounds: 0, duels };
}

function scored({ wins, draws }: Score, winner: Side | null): Score {
  const won = (side: Side): number => wins[side] + Number(winner === side);
  return { wins: [won(0), won(1)], draws: draws + Number(winner === null) };
}

function playOut(plan: LabPlan, content: HexContent, game: number): HexState {
  const player = PLAYERS[plan.player];
  return playMatch({ content, players: [player, player], firstSide: game % 2 ? 1 : 0, seed: `${plan.seed}:${game}` });
}

function playSquads(run: LabRun): LabRun {
  const { outcome, firstSide, round } = playOut(run.plan, run.plan.content, run.played);
  const winner = outcome?.winner ?? null;
  const firstTurnWins = run.firstTurnWins + Number(winner === firstSide);
  return { ...run, squads: scored(run.squads, winner), firstTurnWins, rounds: run.rounds + round };
}

/** The pairs take turns, so that a run which is stopped early has an even table. */
function playDuel(run: LabRun): LabRun {
  const { plan, duels } = run;
  const count = run.played - plan.games;
  const [place, game] = [count % duels.length, Math.floor(count / duels.length)];
  const duel = duels[place];
  const [first, second] = duel?.pair.map((weapon) => plan.weapons[weapon]) ?? [];
  if (!duel || !first || !second) throw new Error('This run does not match its plan');
  const swapsEnds = game % 4 >= 2;
  const content = duelContent(plan.content, swapsEnds ? [second, first] : [first, second], plan.duelArmor);
  const side = playOut(plan, content, game).outcome?.winner ?? null;
  const winner = swapsEnds && side !== null ? otherSide(side) : side;
  return { ...run, duels: duels.with(place, { ...duel, ...scored(duel, winner) }) };
}

/** Plays up to `games` more. The run is done when `played` reaches `total`, and is cancelled by not going on. */
export function advanceLab(start: LabRun, games: number): LabRun {
  let run = start;
  while (run.played < Math.min(start.total, start.played + games)) {
    run = { ...(run.played < run.plan.games ? playSquads(run) : playDuel(run)), played: run.played + 1 };
  }
  return run;
}

export interface WeaponRow {
  id: string;
  name: string;
  /** Its wins against each weapon, in the order of the rows. Null against itself. */
  against: (Rate | null)[];
  overall: Rate;
}

export interface LabReport {
  played: number;
  total: number;
  squads: { name: string; wins: Rate }[];
  draws: Rate;
  firstTurnWins: Rate;
  meanRounds: number;
  weapons: WeaponRow[];
}

const gamesIn = ({ wins, draws }: Score): number => wins[0] + wins[1] + draws;

/** The figures so far. */
export function reportLab({ plan, played, total, squads, firstTurnWins, rounds, duels }: LabRun): LabReport {
  const games = gamesIn(squads);
  const weapons = plan.weapons.map(({ id, name }, row): WeaponRow => {
    const against = plan.weapons.map((_, column) => {
      const duel = duels.find(({ pair }) => pair[0] === Math.min(row, column) && pair[1] === Math.max(row, column));
      return duel ? wilson(duel.wins[row < column ? 0 : 1], gamesIn(duel)) : null;
    });
    const add = (field: 'count' | 'trials'): number => sum(against, (rate) => rate?.[field] ?? 0);
    return { id, name, against, overall: wilson(add('count'), add('trials')) };
  });
  return {
    played,
    total,
    squads: plan.content.squadNames.map((name, side) => ({ name, wins: wilson(squads.wins[side] ?? 0, games) })),
    draws: wilson(squads.draws, games),
    firstTurnWins: wilson(firstTurnWins, games),
    meanRounds: games === 0 ? 0 : rounds / games,
    weapons,
  };
}
