import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { eleventhEdition } from '#shared/tabletop/editions/eleventh';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { fireGridOf } from '#shared/tabletop/tactics/fire-plan/grid';
import { suggestFire, suggestPicks } from '#shared/tabletop/tactics/fire-plan/suggest';
import { bestVolley, overkillOf, volleyInOrder } from '#shared/tabletop/tactics/fire-plan/volley';
import { row } from '../../../support/battle';
import { aTable, gun, loaded, squad } from '../../../support/table';

/** Hits without a roll, wounds Toughness 4 on a 2+ and allows no save: each attack lands 5 times in 6. */
const sure = (name: string, fields = {}) =>
  gun(name, { skill: 'N/A', strength: '8', ap: '-5', abilities: 'Torrent', ...fields });
const gunners = (weapons) =>
  weapons.map((weapon, place) => squad(weapon.name, [[10 + 3 * place, 20]], { weapons: [weapon] }));
const gridOf = (setup, options?) => fireGridOf(aTable(setup).board(), 0, options);
const namesOf = ({ cells }) => cells.map(({ unit }) => unit.name);

function orders(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

test('the grid has a cell only where something fires, and leaves out a unit that has shot', () => {
  const blue = gunners([sure('Near'), sure('Far', { range: '48"' })]);
  const pink = [squad('Close', row(10, 10, 3)), squad('Distant', [[55, 20]])];
  const table = aTable({ blue, pink, mode: 'game' });
  const pairs = () => fireGridOf(table.board(), 0).cells.map(({ unit, target }) => `${unit.name} ${target.name}`);
  expect(pairs()).toEqual([]);
  table.nextPhase();
  expect(pairs()).toEqual(['Near Close', 'Far Close', 'Far Distant']);
  table.play(table.shoot('Far', 'Distant'), loaded({}, 1));
  expect(pairs()).toEqual(['Near Close']);
});

test('ATK-12: the big shot goes before the small one, which would waste it on a wounded model', () => {
  const blue = gunners([sure('Small'), sure('Big', { damage: '2' }), sure('Last')]);
  const { board, cells } = gridOf({ blue, pink: [squad('Pair', row(10, 10, 2), { stats: { wounds: 2 } })] });
  expect(volleyInOrder(board, cells).finishedBy).toEqual([0, 0, 0]);
  const volley = bestVolley(board, cells);
  expect(namesOf(volley)[1]).not.toBe('Big');
  expect(volley.finishedBy[2]).toBeCloseTo((5 / 6) ** 3, 12);
});

test('where the order cannot change the kill, it is the one that frees most units', () => {
  const blue = gunners([sure('Weak', { strength: '4' }), sure('Strong')]);
  const { board, cells } = gridOf({ blue, pink: [squad('One', [[10, 10]])] });
  const volley = bestVolley(board, cells);
  expect(namesOf(volley)).toEqual(['Strong', 'Weak']);
  expect(volley.freed).toBeCloseTo(5 / 6, 12);
  expect(volley.finishedBy[1]).toBeCloseTo(11 / 12, 12);
});

test('WPN-BLAST counts the models that earlier units leave', () => {
  const blue = gunners([sure('Rifle'), sure('Shell', { abilities: 'Torrent, Blast' })]);
  const { board, cells } = gridOf({ blue, pink: [squad('Five', row(10, 10, 5))] });
  // The shell has its second attack only in the 1 case in 6 that the rifle fails.
  expect(volleyInOrder(board, cells).odds.meanSlain).toBeCloseTo(5 / 6 + (7 / 6) * (5 / 6), 12);
  const volley = bestVolley(board, cells);
  expect(namesOf(volley)).toEqual(['Shell', 'Rifle']);
  expect(volley.odds).toMatchObject({ exact: true, meanSlain: expect.closeTo(2.5, 12) });
});

test('ATK-4: a leader whose Bodyguard an earlier unit destroyed is wounded on its own Toughness', () => {
  const leader = squad('Chief', [[12, 10]], { stats: { toughness: 8 }, attachedTo: 'Guard', keywords: ['Character'] });
  const { board, cells } = gridOf({
    blue: gunners([sure('A'), sure('B')]),
    pink: [squad('Guard', [[10, 10]]), leader],
  });
  expect(volleyInOrder(board, cells).finishedBy[1]).toBeCloseTo((5 / 6) * (1 / 2), 12);
});

const anyGun = fc.record({
  attacks: fc.constantFrom('1', '2', '4', 'D3'),
  strength: fc.constantFrom('3', '5', '9'),
  ap: fc.constantFrom('0', '-2'),
  damage: fc.constantFrom('1', '2', '3', 'D3', 'D6'),
  abilities: fc.constantFrom('', 'Devastating Wounds', 'Sustained Hits 1', 'Lethal Hits', 'Precision'),
});

test('on small cases the best order equals that found by trying them all, in either edition', () => {
  const anyCase = fc.record({
    guns: fc.array(anyGun, { minLength: 2, maxLength: 4 }),
    models: fc.integer({ min: 1, max: 3 }),
    wounds: fc.integer({ min: 1, max: 3 }),
    isLed: fc.boolean(),
    edition: fc.constantFrom(tenthEdition, eleventhEdition),
  });
  const holds = fc.property(anyCase, ({ guns, models, wounds, isLed, edition }) => {
    const leader = squad('Chief', [[8, 10]], { stats: { wounds: 4, save: 2 }, attachedTo: 'Foe' });
    const pink = [squad('Foe', row(10, 10, models), { stats: { wounds } }), ...(isLed ? [leader] : [])];
    const table = aTable({ blue: gunners(guns.map((fields, place) => gun(`Gun${place}`, fields))), pink });
    const { board, cells } = fireGridOf({ ...table.board(), edition }, 0);
    const oddsOf = (order) => exactOdds(order.map(({ shot }) => shot.plan));
    const volley = bestVolley(board, cells);
    const tried = orders(cells).map(oddsOf);
    const likeliest = Math.max(...tried.map(({ slain }) => slain.at(-1)));
    const tied = tried.filter(({ slain }) => slain.at(-1) > likeliest - 1e-9);
    expect(volley.finishedBy.at(-1)).toBeCloseTo(likeliest, 8);
    expect(volley.odds.meanWoundsLost).toBeCloseTo(Math.max(...tied.map((odds) => odds.meanWoundsLost)), 7);
    expect(volley.odds.slain).toEqual(oddsOf(volley.cells).slain.map((chance) => expect.closeTo(chance, 9)));
  });
  fc.assert(holds, { seed: 8, numRuns: 80 });
});

const TWO_TARGETS = [squad('Dear', [[10, 10]], { points: 100 }), squad('Cheap', [[14, 10]], { points: 10 })];

test('a second unit does not fire at a target that is all but surely dead', () => {
  const blue = gunners(['A', 'B', 'C'].map((name) => sure(name, { attacks: '2' })));
  const { volleys, spare } = suggestFire(gridOf({ blue, pink: TWO_TARGETS }));
  expect(volleys.map(({ cells }) => cells.map(({ target }) => target.name))).toEqual([['Dear'], ['Cheap']]);
  expect(spare).toHaveLength(1);
});

test('points decide unless priorities or pins do', () => {
  const grid = gridOf({ blue: gunners([sure('A')]), pink: TWO_TARGETS });
  expect(suggestPicks(grid)).toEqual({ '0:A': '1:Dear' });
  expect(suggestPicks(grid, { priorities: { '1:Cheap': 11 } })).toEqual({ '0:A': '1:Cheap' });
  expect(suggestPicks(grid, { priorities: { '1:Dear': 0, '1:Cheap': 0 } })).toEqual({});
  expect(suggestPicks(grid, { pinned: { '0:A': '1:Cheap' } })).toEqual({ '0:A': '1:Cheap' });
  expect(suggestPicks(grid, { pinned: { '0:A': null } })).toEqual({});
});

test('a unit that can reach both targets leaves the dear one to a unit that can reach only that', () => {
  const blue = gunners([sure('Long', { attacks: '3', range: '60"' }), sure('Short', { attacks: '2' })]);
  const pink = [squad('Dear', [[10, 10]], { points: 100 }), squad('Far', [[58, 20]], { points: 50 })];
  expect(suggestPicks(gridOf({ blue, pink }))).toEqual({ '0:Long': '1:Far', '0:Short': '1:Dear' });
});

test('a lucky survivor draws the unit that was held back', () => {
  const blue = gunners(['A', 'B'].map((name) => sure(name, { attacks: '2' })));
  const table = aTable({ blue, pink: [squad('Lucky', [[10, 10]])], mode: 'game' });
  table.nextPhase();
  const plan = () => suggestFire(fireGridOf(table.board(), 0));
  expect(plan().volleys.map(namesOf)).toEqual([['A']]);
  table.play(table.shoot('A', 'Lucky'), loaded({}, 1));
  expect(plan().volleys.map(namesOf)).toEqual([['B']]);
});

test('ATK-12: overkill is the damage beyond the last wound of a model', () => {
  const { board, cells } = gridOf({ blue: gunners([sure('A', { damage: '3' })]), pink: [squad('One', [[10, 10]])] });
  expect(overkillOf(bestVolley(board, cells))).toEqual({ damage: expect.closeTo(2 * (5 / 6), 12), exact: true });
});

test('past six units the order is searched, says so, and is no worse than the one given', () => {
  const blue = gunners(['1', '2', '1', '2', '1', '2', '1'].map((damage, place) => sure(`G${place}`, { damage })));
  const { board, cells } = gridOf({ blue, pink: [squad('Five', row(10, 10, 5), { stats: { wounds: 2 } })] });
  const volley = bestVolley(board, cells);
  expect(volley.isProven).toBe(false);
  expect(volley.finishedBy[6]).toBeCloseTo((5 / 6) ** 7, 12);
});

test('fire too heavy to follow exactly is sampled, and says so', () => {
  const fields = { attacks: '3D6', abilities: 'Devastating Wounds, Sustained Hits D3', strength: '3' };
  const weapons = ['D3', 'D6', '2'].map((damage) => gun(`Storm${damage}`, { ...fields, damage }));
  const pink = [squad('Wall', row(5, 10, 20), { stats: { wounds: 20 } })];
  const { board, cells } = gridOf({ blue: [squad('Storm', row(10, 20, 10), { weapons })], pink });
  const { odds } = volleyInOrder(board, cells);
  expect(odds.exact).toBe(false);
  expect(odds.meanWoundsLost / exactOdds([cells[0].shot.plan]).meanWoundsLost).toBeCloseTo(1, 1);
});
