import { PLAYERS, type PlayerName } from '#shared/hex/opponent/players';
import { selfPlay } from '#shared/hex/opponent/self-play';
import { ok, refuse, type Result } from '#shared/result';
import type { SeriesAnswer } from '#shared/session/series';
import { starterGames } from '#shared/starter/hex/library';
import { SELF_PLAY_CATALOGUE, SELF_PLAY_TABLES } from '#shared/starter/self-play';
import * as tabletop from '#shared/tabletop/opponent/players';
import { selfPlay as tabletopSelfPlay } from '#shared/tabletop/opponent/self-play';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { percent, plural } from '#shared/text';
import { readArmies } from './import-outcome';
import { inputName, printJson, printLine, printRefusal, printWarning } from './io';

export interface PlayOptions {
  ruleset: '10th' | '11th' | 'hex';
  games: number;
  seed: string;
  players: [PlayerName, PlayerName];
  roster?: string[];
  library?: string[];
  json?: boolean;
}

const now = (): number => performance.now();

function playHex({ games, seed, players: [a, b], roster, library }: PlayOptions): Result<SeriesAnswer> {
  if (roster || library) {
    const message = 'Hex Skirmish is played with the starter squads and takes no roster.';
    return refuse('no-roster', message, roster ? '--roster' : '--library');
  }
  return ok(selfPlay({ contents: starterGames(), players: [PLAYERS[a], PLAYERS[b]], games, seed, now }));
}

async function playTabletop(edition: EditionId, options: PlayOptions): Promise<Result<SeriesAnswer>> {
  const { games, seed, players, roster, library } = options;
  const [a, b] = players;
  if (library && !roster) return refuse('no-roster', 'It gives stats to a list, so it needs --roster.', '--library');
  const armies = roster ? await readArmies(roster, library) : ok({ ...SELF_PLAY_CATALOGUE, warnings: [] });
  if (!armies.ok) return armies;
  const { rosters, weapons, warnings } = armies.value;
  warnings.forEach(printWarning);
  const empty = rosters.findIndex(({ units }) => !units.some(({ models }) => models.every(({ stats }) => stats)));
  if (empty >= 0) {
    const message = 'None of its units has a stat line. Name BSData or Wahapedia files with --library.';
    return refuse('no-stats', `${inputName(roster?.[empty] ?? '')}: ${message}`);
  }
  // A lone roster meets the first of the starter armies.
  const starters = rosters.length === 1 ? SELF_PLAY_CATALOGUE : { rosters: [], weapons: [] };
  const catalogue = {
    rosters: [...rosters, ...starters.rosters.slice(0, 1)],
    weapons: [...weapons, ...starters.weapons],
    tables: SELF_PLAY_TABLES[edition],
  };
  const makers = [tabletop.PLAYERS[a], tabletop.PLAYERS[b]] as const;
  const answer = tabletopSelfPlay({ edition, catalogue, players: makers, games, seed, now });
  answer.warnings.forEach(printWarning);
  return ok(answer);
}

export async function runPlay(options: PlayOptions): Promise<void> {
  const answer = options.ruleset === 'hex' ? playHex(options) : await playTabletop(options.ruleset, options);
  if (!answer.ok) return printRefusal(answer.refusal);
  if (options.json) return printJson(answer.value);
  for (const [label, value] of tableOf(answer.value, options.players)) printLine(`${label.padEnd(18)}${value}`);
}

function tableOf(answer: SeriesAnswer, [a, b]: PlayOptions['players']): [string, string][] {
  const { games, wins, turnMs } = answer;
  const won = (count: number): string => `${plural(count, 'win')} (${percent(count / games)})`;
  const commands = Object.entries(answer.commands).map(([kind, count]) => `${count} ${kind}`);
  return [
    ['Games', `${games}, ${answer.finished} finished`],
    [`A: ${a}`, won(wins[0])],
    [`B: ${b}`, won(wins[1])],
    ['Draws', `${answer.draws}`],
    ['Commands', commands.join(', ')],
    ['Refused commands', `${answer.refusedCommands}`],
    ['Turn time', `median ${turnMs.median} ms, p95 ${turnMs.p95} ms, max ${turnMs.max} ms`],
    ['Digest', answer.digest],
  ];
}
