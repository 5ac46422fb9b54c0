import { expect, test } from 'vitest';
import { ledgerOf } from '#shared/tabletop/opponent/ledger';
import { aTable, gun, loaded, squad } from '../../../support/table';

const SURE = loaded({ save: 1 }, 6);
const cannon = (attacks: number, damage: number) =>
  gun('Cannon', { attacks: `${attacks}`, damage: `${damage}`, strength: '12', ap: '-4' });

function duel(weapon, pink, blueRest = {}) {
  const blue = [squad('Gunners', [[10, 10]], { weapons: [weapon], points: 50, ...blueRest })];
  const table = aTable({ mission: 'only-war', blue, pink });
  table.nextPhase(2);
  const accounts = () =>
    ledgerOf(table.board(), table.events).map(({ name, paid, destroyed }) => [name, paid, destroyed]);
  return { ...table, accounts };
}

const PAIR = [
  [10, 17],
  [12, 17],
];

test('a wound is worth its share of its unit’s points, and wasted damage is worth nothing', () => {
  const table = duel(cannon(3, 2), [squad('Brutes', PAIR, { stats: { wounds: 3 }, points: 120 })]);
  table.play(table.shoot('Gunners', 'Brutes'), SURE);
  // 2 and 1 off the first model and 2 off the second, at 20 points a wound.
  expect(table.accounts()).toEqual([
    ['Gunners', 50, 100],
    ['Brutes', 120, 0],
  ]);
});

test('ABL-LEADER-3: leaders keep their own prices, and their unit’s account, after they have parted', () => {
  const leader = (name: string, x: number, points: number) =>
    squad(name, [[x, 17]], { stats: { wounds: 2 }, points, attachedTo: 'Guards', keywords: ['Infantry', 'Character'] });
  const table = duel(cannon(1, 1), [
    squad('Guards', [[10, 17]], { stats: { wounds: 1 }, points: 10 }),
    leader('Captain', 11.5, 80),
    leader('Seer', 8.5, 60),
  ]);
  table.play(table.shoot('Gunners', 'Guards'), SURE);
  table.play({ type: 'waive', command: table.shoot('Gunners', 'Seer') }, SURE);
  expect(table.accounts()).toEqual([
    ['Gunners', 50, 10 + 30],
    ['Guards + Captain + Seer', 150, 0],
  ]);
});

test('mortal wounds are credited to the unit that threw the grenade, and the referee’s to nobody', () => {
  const pink = [squad('Brutes', PAIR, { stats: { wounds: 5 }, points: 100 })];
  const table = duel(cannon(1, 1), pink, { keywords: ['Infantry', 'Grenades'] });
  const use = { id: 'grenade', unitId: '0:Gunners', targetId: '1:Brutes' };
  table.play({ type: 'stratagem', use }, loaded({ grenade: [4, 1] }));
  expect(table.accounts()[0]).toEqual(['Gunners', 50, 30]);
  table.play({ type: 'mortal-wounds', unitId: '1:Brutes', count: 2 });
  expect(table.accounts()[0]).toEqual(['Gunners', 50, 30]);
});
