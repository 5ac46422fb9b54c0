import { describe, expect, test } from 'vitest';
import { aBattle, blade, row } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { gun, squad } from '#test/support/table';

const surge = (battle, name, distance) => battle.about('surge', name, { distance });
const yOf = (battle) => battle.unit('X').models.map(({ outline }) => Math.round(100 * outline.y) / 100);

/** Blue's Shooting phase. Pink's X is `gap` from A, and B is a little further off to the side. */
function facing(edition, gap = 9, other = [40, 30]) {
  const armies = {
    blue: [squad('A', row(20, 21 + gap, 2)), squad('B', [other])],
    pink: [squad('X', row(20, 20, 2))],
  };
  if (edition === '11th') return eleventh('shooting', armies);
  const battle = aBattle(armies);
  for (const side of [0, 1]) battle.setPoints(side, 0);
  battle.goTo('shooting');
  return battle;
}

describe.each(['10th', '11th'])('MOVE-12, 11-MOVE-4: a surge in %s', (edition) => {
  test('goes up to its distance, is proposed at the nearest enemy, and is made once a phase', () => {
    const battle = facing(edition);
    battle.play(surge(battle, 'X', 4));
    expect(battle.game().question).toMatchObject({ kind: 'move', side: 1, manoeuvre: { kind: 'surge' } });
    expect(battle.attempt(surge(battle, 'X', 4))).toMatch(/has a move to finish/);
    expect(battle.attempt(battle.slide('X', 0, 4.1))).toBe('4.1" is more than its 4" surge');
    expect(battle.attempt(battle.slide('X', 0, 4, { only: [0] }))).toMatch(/must be one group/);
    battle.accept();
    expect(yOf(battle)).toEqual([24, 24]);
    expect(battle.titles().at(-1)).toMatch(/^X surged/);
    expect(battle.attempt(surge(battle, 'X', 1))).toMatch(/has already (surged|moved) in this phase/);
    battle.goTo('charge');
    expect(battle.attempt(surge(battle, 'X', 1))).toBeNull();
  });

  test('may engage, but is not for a unit that is engaged or Battle-shocked', () => {
    const battle = facing(edition, 3);
    battle.play(battle.about('set-shock', 'B', { isShocked: true }));
    expect(battle.attempt(surge(battle, 'B', 4))).toBe('B cannot surge: it is Battle-shocked');
    battle.play(surge(battle, 'X', 4));
    battle.accept();
    expect(battle.attempt(surge(battle, 'A', 4))).toBe('A cannot surge: it is in Engagement Range');
    expect(battle.unit('X').status.charge).toBe('none');
  });

  test('is not used up by staying put, and is used up when always accepted', () => {
    const battle = facing(edition);
    battle.play(surge(battle, 'X', 4));
    battle.play(battle.about('move', 'X', { paths: [] }));
    battle.standing(1, 'surge', 'always');
    battle.play(surge(battle, 'X', 2));
    expect([yOf(battle), battle.game().question]).toEqual([[22, 22], null]);
    expect(battle.attempt(surge(battle, 'X', 2))).toMatch(/has already/);
  });
});

test('MOVE-12, 11-MOVE-4: only in 11th must it head for the nearest enemy, and engage no other', () => {
  const tried = (edition, y) => {
    const battle = facing(edition, 3, [23, 24.5]);
    battle.play(surge(battle, 'X', 4));
    return battle.attempt(battle.slide('X', edition === '10th' && y > 0 ? 1.5 : 0, y));
  };
  expect([tried('10th', -2), tried('10th', 2.9), tried('11th', 1.5)]).toEqual([null, null, null]);
  expect(tried('11th', -2)).toBe('X must end nearer to A, the nearest enemy');
  expect(tried('11th', 2.9)).toBe('X would be within 2" of B');
});

test('11-MOVE-4: of two enemies equally near it may engage either, but not both', () => {
  const tried = (x, y) => {
    const battle = eleventh('shooting', {
      blue: [squad('A', [[18, 25]]), squad('B', [[22, 25]])],
      pink: [squad('X', [[20, 20]])],
    });
    battle.play(surge(battle, 'X', 6));
    return battle.attempt(battle.slide('X', x, y));
  };
  expect([tried(-2, 3), tried(2, 3)]).toEqual([null, null]);
  expect(tried(0, 4)).toMatch(/only the one unit/);
});

test('MOVE-12, 11-MOVE-4: only in 11th does another move in the phase bar it', () => {
  const refusals = ['10th', '11th'].map((edition) => {
    const battle = facing(edition);
    battle.goTo('movement');
    battle.play(battle.slide('A', 1, 0));
    return battle.attempt(surge(battle, 'A', 3));
  });
  expect(refusals).toEqual([null, 'A cannot surge: it has already moved in this phase']);
});

test('11-MOVE-4, 11-WPN-HEAVY, 11-ACT-1: it adds to the turn’s distance, and spoils an action', () => {
  const weapons = [gun('Cannon', { abilities: 'Heavy' }), blade()];
  const battle = eleventh('movement', { blue: [squad('A', [[55, 20]], { weapons })] });
  battle.play(battle.slide('A', 0, -2));
  battle.play(battle.about('act', 'A'));
  battle.goTo('shooting');
  battle.play(surge(battle, 'A', 2));
  battle.accept();
  expect(battle.status('A')).toMatchObject({ travelled: expect.closeTo(4), action: 'spoiled' });
});
