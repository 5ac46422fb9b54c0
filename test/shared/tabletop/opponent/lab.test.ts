import { expect, test } from 'vitest';
import { unwrap } from '#shared/result';
import { MAX_LAB_GAMES, planLab, playLabGame } from '#shared/tabletop/opponent/lab';
import { reportOf } from '#shared/tabletop/opponent/lab-report';
import { aTable, gun, squad } from '../../../support/table';

const rifles = (name: string, y: number) =>
  squad(
    name,
    [10, 12, 14].map((x) => [x, y]),
    { weapons: [gun('Rifle', { attacks: '2', range: '60' })], points: 60 },
  );
const library = aTable({ blue: [rifles('Wardens', 5)], pink: [rifles('Raiders', 40)] }).board().catalogue;
const CHOICES = {
  rosterIds: ['blue', 'pink'],
  tableId: 'table',
  mission: 'only-war',
  edition: '10th',
  level: 'tactical',
  games: 4,
  seed: 'one',
};
const planOf = (more = {}) => unwrap(planLab({ ...CHOICES, ...more }, library));

test.each(['tactical', 'random'])('a seed gives %s the same report however its games are shared out', (level) => {
  const plan = planOf({ level });
  const alone = [0, 1, 2].map((number) => playLabGame(plan, number));
  const shared = [[2, 0], [1]].flatMap((numbers) => {
    const copy = structuredClone(plan);
    return numbers.map((number) => playLabGame(copy, number));
  });
  expect(reportOf(shared)).toEqual(reportOf(alone));
  expect(alone.map(({ firstSide }) => firstSide)).toEqual([0, 1, 0]);
  const other = planOf({ level, seed: 'two' });
  expect([0, 1].map((number) => playLabGame(other, number))).not.toEqual(alone.slice(0, 2));
});

test('a report counts the games before the first that is missing', () => {
  const game = (number: number, winner, destroyed: number) => ({
    number,
    winner,
    firstSide: number % 2,
    points: [10 * number, 5],
    returns: [{ unitId: '0:a', side: 0, name: 'A', paid: 100, destroyed }],
    safeMoves: 1,
  });
  const report = reportOf([game(4, 1, 900), game(1, 0, 20), game(2, null, 30), game(0, 0, 100)]);
  expect(report).toMatchObject({
    played: 3,
    wins: [{ count: 2, trials: 3 }, { count: 0 }],
    draws: { count: 1 },
    firstTurnWins: { count: 1, trials: 2 },
    meanPoints: [10, 5],
    units: [{ name: 'A', paid: 100, destroyed: 50, games: 3 }],
    safeMoves: 3,
  });
});

test.each([
  [{ games: 0 }, 'games'],
  [{ games: MAX_LAB_GAMES + 1 }, 'games'],
  [{ games: NaN }, 'games'],
  [{ level: 'oracle' }, 'level'],
  [{ tableId: 'gone' }, 'tableId'],
  [{ rosterIds: ['blue', 'gone'] }, 'rosterIds'],
])('%o is refused, with its field', (more, field) => {
  expect(planLab({ ...CHOICES, ...more }, library)).toMatchObject({ ok: false, refusal: { field } });
});

test('an army with nothing to field is refused by name', () => {
  const rosters = library.rosters.map((roster) => (roster.id === 'pink' ? { ...roster, units: [] } : roster));
  expect(planLab(CHOICES, { ...library, rosters }).refusal.message).toBe('pink has no unit with a stat line');
});
