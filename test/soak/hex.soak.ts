import { advanceLab, reportLab, startLab } from '#shared/hex/balance/lab';
import { PLAYERS } from '#shared/hex/opponent/players';
import { selfPlay } from '#shared/hex/opponent/self-play';
import { sum } from '#shared/lists';
import { HEX_STARTER, starterGames } from '#shared/starter/hex/library';
import { isMet, report, type Figure } from '../bench/measure';

const GAMES = 200;

function winRates(): Figure[] {
  return (
    [
      ['random', 98],
      ['greedy', 70],
    ] as const
  ).flatMap(([rival, target]) => {
    const players = [PLAYERS.tactical, PLAYERS[rival]] as const;
    const answer = selfPlay({ contents: starterGames(), players, games: GAMES, seed: '1', now: () => 0 });
    const faults = GAMES - answer.finished + answer.refusedCommands;
    return [
      {
        name: `tactical beats ${rival}`,
        value: (100 * answer.wins[0]) / GAMES,
        unit: '%',
        target,
        higherIsBetter: true,
      },
      { name: `unfinished games and refused commands against ${rival}`, value: faults, unit: '', target: 0 },
    ];
  });
}

function balance(): Figure[] {
  const { weapons } = HEX_STARTER;
  const reports = starterGames().flatMap((content) =>
    [0, 40].map((duelArmor) => {
      const plan = {
        content,
        player: 'tactical' as const,
        seed: `${duelArmor}`,
        games: 100,
        weapons,
        duelsPerPair: 20,
        duelArmor,
      };
      return reportLab(advanceLab(startLab(plan), Infinity));
    }),
  );
  const winsOf = (side: number) => (100 * sum(reports, ({ squads }) => squads[side]!.wins.rate)) / reports.length;
  const duels = weapons.map(({ name }, row): Figure => {
    const rates = reports.map((one) => one.weapons[row]!.overall.rate);
    console.error(`${name} wins, by map and then armor: ${rates.map((rate) => Math.round(100 * rate)).join(' ')}`);
    return {
      name: `${name} wins its duels`,
      value: (100 * sum(rates, (rate) => rate)) / rates.length,
      unit: '%',
      target: 75,
    };
  });
  return [
    { name: 'the stronger starter squad wins', value: Math.max(winsOf(0), winsOf(1)), unit: '%', target: 60 },
    ...duels,
  ];
}

/** These figures come from seeds and not from a clock, so a miss is a failure. */
export default async function run() {
  const figures = [...winRates(), ...balance()];
  figures.forEach(report);
  const missed = figures.filter((figure) => !isMet(figure));
  if (missed.length > 0) throw new Error(`Missed: ${missed.map(({ name }) => name).join('; ')}`);
}
