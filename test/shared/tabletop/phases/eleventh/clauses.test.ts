import { expect, test } from 'vitest';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpShot } from '#shared/tabletop/phases/shot';
import { lineUpStrikes } from '#shared/tabletop/phases/strike';
import { aBattle, blade, row } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { effect, gun, loaded, piece, squad } from '#test/support/table';

const armed = (abilities = '') => ({ weapons: [gun('Rifle', { range: '48', abilities })] });
const groupsIn = (battle) => lineUpShot(battle.board(), battle.unit('A'), battle.unit('X'), NO_ORDERS).plan.groups;
const hitsIn = (battle) => groupsIn(battle).map(({ weapons, hit }) => `${weapons} on ${hit.succeedsOn}+`);
const RIDER = { keywords: ['Mounted'] };

test('11-MEAS-1: a Frame’s hull is measured from its nearest corner, and a based Vehicle from its base', () => {
  const gapTo = (base, keywords) =>
    eleventh('movement', {
      blue: [squad('A', [[20, 20]], { base, keywords })],
      pink: [squad('X', [[25, 26]])],
    }).gap('A', 'X');
  // The hull's corner is at (22, 22), 5" from the centre of X.
  expect(gapTo({ shape: 'hull', length: 101.6, width: 101.6 }, ['Vehicle', 'Frame'])).toBeCloseTo(4.5);
  expect(gapTo({ shape: 'round', diameter: 101.6 }, ['Vehicle'])).toBeCloseTo(Math.sqrt(61) - 2.5);
});

test('11-VIS-1: models of the firer’s and the target’s units neither block a line nor give cover', () => {
  const file = (y, step) => [0, 1, 2].map((place) => [20, y + step * place]);
  const battle = eleventh('shooting', { blue: [squad('A', file(30, 1), armed())], pink: [squad('X', file(20, -1))] });
  expect(hitsIn(battle)).toEqual(['3 on 3+']);
});

test('11-VIS-1: a line passes through a slit of 1 mm between two areas, and not between two that touch', () => {
  const through = (slit) =>
    hitsIn(
      eleventh('shooting', {
        blue: [squad('A', [[20, 26]], armed())],
        pink: [squad('X', [[20, 14]])],
        terrain: [piece('ruin', 10, 18, 20 - slit / 2, 22), piece('ruin', 20 + slit / 2, 18, 30, 22)],
      }),
    );
  expect([1.01 / 25.4, 0].map(through)).toEqual([['1 on 4+'], []]);
});

test('WPN-EXTRA, 11-WPN-EXTRA: a bonus to Attacks reaches an Extra Attacks weapon only in 11th', () => {
  const armies = {
    blue: [
      squad('A', [[20, 21]], {
        weapons: [blade('Tusks', { attacks: '2', abilities: 'Extra Attacks' })],
        effects: [effect('Fury', [{ type: 'extra-attacks', by: 1 }])],
      }),
    ],
    pink: [squad('X', [[20, 20]])],
  };
  const attacksIn = (battle) =>
    lineUpStrikes(battle.board(), battle.unit('A'), battle.unit('X'), NO_ORDERS)[0].plan.groups[0].attacks.map(
      ({ bonus }) => bonus,
    );
  expect([aBattle(armies), eleventh('charge', armies)].map(attacksIn)).toEqual([[2], [2, 1]]);
});

test('11-WPN-INDIRECT: a model that sees nothing never fires free of the penalty', () => {
  // The second model is past the corner of the ruin, and alone sees X.
  const lob = (spotter) =>
    hitsIn(
      eleventh('shooting', {
        blue: [
          squad(
            'A',
            [
              [28, 24],
              [31, 24, spotter],
            ],
            armed('Indirect Fire'),
          ),
        ],
        pink: [squad('X', [[31, 14]])],
        terrain: [piece('ruin', 10, 18, 30.4, 22)],
      }),
    );
  expect(lob({})).toEqual(['1 on 3+']);
  expect(lob({ weapons: [] })).toEqual(['1 on 4+']);
});

test('11-WPN-PRECISION: a leader that one attacking model sees is open to the whole pool', () => {
  const battle = eleventh('shooting', {
    blue: [
      squad(
        'A',
        [
          [28, 24],
          [31, 24],
        ],
        armed('Precision, Ignores Cover'),
      ),
    ],
    pink: [
      squad(
        'X',
        [
          [32.5, 16],
          [34, 18],
          [35, 20.5],
        ],
        RIDER,
      ),
      squad('Lord', [[31, 14]], { attachedTo: 'X', keywords: ['Mounted', 'Character'] }),
    ],
    terrain: [piece('ruin', 10, 18, 30.4, 22)],
  });
  expect(groupsIn(battle).map(({ weapons, precision }) => [weapons, precision])).toEqual([[2, true]]);
});

test('11-WPN-PRECISION: a Character in a unit of its own must be seen too, and may be spared', () => {
  const isPicked = (x, orders = {}) => {
    const battle = eleventh('shooting', {
      blue: [squad('A', [[31, 24]], armed('Precision'))],
      pink: [
        squad(
          'X',
          [
            [x, 17, { stats: { wounds: 4 } }],
            [31, 16],
          ],
          { keywords: ['Mounted', 'Character'] },
        ),
      ],
      terrain: [piece('ruin', 10, 18, 30.4, 22)],
    });
    const shot = lineUpShot(battle.board(), battle.unit('A'), battle.unit('X'), { ...NO_ORDERS, ...orders });
    return shot.plan.groups[0].precision;
  };
  expect([isPicked(33), isPicked(33, { sparesLeader: true }), isPicked(28.5)]).toEqual([true, false, false]);
});

test('11-MOVE-3: it is too late to take to the skies while the Advance die waits for a re-roll', () => {
  const battle = eleventh('movement', { blue: [squad('A', [[20, 30]], { keywords: ['Fly'] })], points: 1 });
  battle.standing(0, 'reroll-advance', 'ask');
  battle.play(battle.about('advance', 'A'), loaded({}, 1));
  expect(battle.game().question.trigger).toMatchObject({ on: 'roll', class: 'advance' });
  expect(battle.attempt(battle.declare('A', 'skies'))).toBe('A has already rolled');
});

test('11-WPN-HEAVY: an Advance that goes nowhere keeps the bonus', () => {
  const battle = eleventh('movement', {
    blue: [squad('A', [[20, 30]], armed('Assault, Heavy'))],
    pink: [squad('X', row(20, 10, 1))],
  });
  battle.play(battle.about('advance', 'A'));
  battle.goTo('shooting');
  expect(hitsIn(battle)).toEqual(['1 on 2+']);
});
