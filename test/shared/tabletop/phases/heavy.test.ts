import { describe, expect, test } from 'vitest';
import { badgeOf } from '#shared/tabletop/abilities/ability';
import { parseAbilities } from '#shared/tabletop/abilities/parse';
import { explainGroup } from '#shared/tabletop/attack/explain';
import { isStationary } from '#shared/tabletop/phases/board';
import { aTable, gun, piece, squad } from '#test/support/table';

const cannon = gun('Cannon', { skill: '4+', abilities: 'Heavy' });

function duel({ weapons = [cannon], inCover = false, cover = 'save', target = {} } = {}) {
  return aTable({
    mode: 'game',
    cover,
    blue: [squad('Gunners', [[10, 10]], { weapons }), squad('Others', [[10, 30]])],
    pink: [
      squad(
        'Foes',
        [
          [22, 10],
          [22, 12],
        ],
        { stats: { save: 4 }, ...target },
      ),
    ],
    terrain: inCover ? [piece('ruin', 20, 5, 26, 15)] : [],
  });
}

const netHit = (table, hand = []) => table.shot('Gunners', 'Foes', { hand }).plan.groups.map(({ hit }) => hit.net);
const isMarked = (table, name = 'Gunners') => isStationary(table.board(), table.unit(name));

describe('MH-8', () => {
  test.each([['heavy'], ['Assault, HEAVY'], [['Pistol', 'hEaVy']]])('Heavy is found in %j', (rules) => {
    expect(parseAbilities(rules)).toContainEqual({ id: 'heavy' });
  });

  test('a name or rule that only contains the word is not the keyword', () => {
    expect(parseAbilities('Heavy flamer, Super-heavy').map(({ id }) => id)).toEqual(['unrecognised', 'unrecognised']);
    expect(netHit(duel({ weapons: [gun('Heavy flamer')] }))).toEqual([0]);
  });
});

describe('MH-9', () => {
  test("a player's units are marked as their Movement phase starts, and the enemy's are not", () => {
    const table = duel();
    expect(['Gunners', 'Others', 'Foes'].map((name) => isMarked(table, name))).toEqual([true, true, false]);
  });

  test.each([
    ['a move of 6"', (table) => table.slide('Gunners', 0, 6)],
    ['a drag dropped where it began', (table) => table.slide('Gunners', 0, 0)],
    ['the action Move 0"', () => ({ type: 'move', unitId: '0:Gunners', paths: [] })],
    ['an Advance', () => ({ type: 'advance', unitId: '0:Gunners' })],
  ])('%s clears the mark of that unit alone', (_, command) => {
    const table = duel();
    table.play(command(table));
    expect([isMarked(table), isMarked(table, 'Others')]).toEqual([false, true]);
  });

  test('a refused move and Remain stationary both leave it', () => {
    const table = duel();
    expect(table.attempt(table.slide('Gunners', 0, 7.2))).toBe('7.2" is more than its 6" Move');
    table.play({ type: 'remain-stationary', unitId: '0:Gunners' });
    expect(isMarked(table)).toBe(true);
  });
});

test("MH-10: the mark stays until its owner's next Movement phase, and earns the bonus only in its own turn", () => {
  const table = duel();
  table.play(table.slide('Others', 0, 1));
  table.nextPhase();
  expect(netHit(table)).toEqual([1]);
  table.nextPhase();
  expect([table.unit('Gunners').status.stationaryIn, netHit(table)]).toEqual([1, [0]]);
  table.nextPhase(2);
  expect([table.unit('Others').status.stationaryIn, netHit(table)]).toEqual([3, [1]]);
});

test('MH-11: only Heavy weapons gain, and moving carries no penalty', () => {
  const table = duel({ weapons: [cannon, gun('Rifle', { skill: '4+' })] });
  const needed = () => table.shot('Gunners', 'Foes').plan.groups.map(({ hit }) => hit.succeedsOn);
  expect(needed()).toEqual([3, 4]);
  table.play(table.slide('Gunners', 6, 0));
  expect(needed()).toEqual([4, 4]);
});

describe('MH-12', () => {
  const reasons = (table, hand) => {
    const { plan } = table.shot('Gunners', 'Foes', { hand });
    return explainGroup(plan, plan.groups[0]).hit;
  };

  test('entries are summed and then capped, and the breakdown shows each and the cap', () => {
    expect(reasons(duel(), ['hit+1', 'hit-ones'])).toEqual({
      needs: '3+',
      reasons: ['Skill 4+', '+1 (Heavy)', '+1 (By hand)', 're-roll 1s (By hand)', '+2 capped at +1'],
    });
  });

  test('it cancels against Stealth, and with another +1 comes to +1, not 0', () => {
    const table = duel({ target: { core: { stealth: true } } });
    expect([netHit(table), netHit(table, ['hit+1']), netHit(table, ['hit-1'])]).toEqual([[0], [1], [-1]]);
    table.play(table.slide('Gunners', 0, 0));
    expect(reasons(table, ['hit-1']).reasons).toContain('-2 capped at -1');
  });
});

describe('MH-13', () => {
  test('after an Advance a Heavy Assault weapon fires without the bonus, and a plain Heavy one not at all', () => {
    const table = duel({ weapons: [cannon, gun('Hybrid', { abilities: 'Heavy, Assault' })] });
    expect(netHit(table)).toEqual([1, 1]);
    table.play({ type: 'advance', unitId: '0:Gunners' });
    expect(table.shot('Gunners', 'Foes').lines.map(({ idle }) => idle)).toEqual(['advanced', null]);
    expect(netHit(table)).toEqual([0]);
  });

  test('a Heavy Pistol gains the bonus', () => {
    expect(netHit(duel({ weapons: [gun('Hand cannon', { abilities: 'Pistol, Heavy' })] }))).toEqual([1]);
  });
});

describe('MH-14', () => {
  const heavyLines = (table) => {
    table.nextPhase();
    table.play(table.shoot('Gunners', 'Foes'));
    return table.lastLog().filter((line) => line.startsWith('Heavy'));
  };

  test('the badge is [H]', () => {
    expect(badgeOf({ id: 'heavy' })).toBe('[H]');
  });

  test('the log names Heavy only when it applied', () => {
    expect(heavyLines(duel())).toEqual(['Heavy: +1 to hit']);
    expect(heavyLines(duel({ weapons: [gun('Rifle')] }))).toEqual([]);
    expect(heavyLines(duel({ weapons: [gun('Jet', { abilities: 'Heavy, Torrent' })] }))).toEqual([]);
    const moved = duel();
    moved.play(moved.slide('Gunners', 0, 0));
    expect(heavyLines(moved)).toEqual([]);
  });
});

describe('MH-15', () => {
  test.each([
    ['stationary, in the open', false, false, [], 1, 1],
    ['stationary, in cover', false, true, [], 1, 0],
    ['moved, in the open', true, false, [], 0, 0],
    ['moved, in cover', true, true, [], 0, -1],
    ['stationary, another +1, in cover', false, true, ['hit+1'], 1, 1],
  ])('%s', (_, moves, inCover, hand, asSave, asHit) => {
    const nets = ['save', 'hit'].map((cover) => {
      const table = duel({ inCover, cover });
      if (moves) table.play(table.slide('Gunners', 1, 0));
      return netHit(table, hand)[0];
    });
    expect(nets).toEqual([asSave, asHit]);
  });

  test('cover improves the save under `save` only', () => {
    const saves = ['save', 'hit'].map(
      (cover) => duel({ inCover: true, cover }).shot('Gunners', 'Foes').plan.groups[0].saves[0].passesOn,
    );
    expect(saves).toEqual([3, 4]);
  });

  test('under `hit` every model must have cover, and ATK-11 plays no part', () => {
    const against = (at) =>
      netHit(
        aTable({
          cover: 'hit',
          blue: [squad('Gunners', [[10, 10]], { weapons: [cannon] })],
          pink: [squad('Foes', at, { stats: { save: 2 } })],
          terrain: [piece('ruin', 20, 5, 26, 11)],
        }),
      );
    expect(
      against([
        [22, 8],
        [22, 10],
      ]),
    ).toEqual([-1]);
    expect(
      against([
        [22, 10],
        [19, 12],
      ]),
    ).toEqual([0]);
  });
});
