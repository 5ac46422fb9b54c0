import { expect, test } from 'vitest';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpShots } from '#shared/tabletop/phases/shot';
import { overwatchBoard } from '#shared/tabletop/phases/volleys';
import { aTable, gun, piece, squad } from '#test/support/table';

const [mortar, rifle] = [gun('Mortar', { abilities: 'Indirect Fire' }), gun('Rifle')];

/** Both models of A see Open, only the second sees Corner, and neither sees Behind. */
function field(edition = '11th', second = {}) {
  const table = aTable({
    edition,
    blue: [
      squad(
        'A',
        [
          [28, 24],
          [31, 24, second],
        ],
        { weapons: [mortar] },
      ),
    ],
    pink: [squad('Open', [[30, 34]]), squad('Corner', [[31, 14]]), squad('Behind', [[20, 14]])],
    terrain: [piece('ruin', 10, 18, 30.4, 22)],
  });
  const hits = (target, orders = {}, board = table.board()) =>
    lineUpShots(board, table.unit('A'), table.unit(target), { ...NO_ORDERS, ...orders }).map(({ plan }) =>
      plan.groups.map(({ weapons, hit }) => `${weapons} on ${hit.succeedsOn}+`).join(),
    );
  const split = (target, models = [1]) => ({
    splits: [
      {
        weaponId: 'Mortar',
        targetId: `1:${target}`,
        modelIds: models.map((place) => table.unit('A').models[place].id),
      },
    ],
  });
  return { ...table, hits, split };
}

test('11-WPN-INDIRECT: firing blind at one target puts every Indirect attack under the penalty, which 10th does not', () => {
  const { hits, split } = field();
  expect(hits('Open')).toEqual(['2 on 3+']);
  expect(hits('Open', split('Behind'))).toEqual(['1 on 6+', '1 on 6+']);
  expect(hits('Behind', split('Open'))).toEqual(['1 on 6+', '1 on 6+']);
  expect(hits('Behind', split('Open', [0, 1]))).toEqual(['', '2 on 3+']);
  expect(field('10th').hits('Open', split('Behind'))).toEqual(['1 on 3+', '1 on 4+']);
});

test('11-WPN-INDIRECT: the player chooses between the models that see and all of them', () => {
  const { hits, play } = field();
  play({ type: 'mark', unitId: '0:A', as: 'stayed' });
  expect(hits('Corner', { isIndirect: false })).toEqual(['1 on 3+']);
  expect(hits('Corner', { isIndirect: true })).toEqual(['2 on 4+']);
  expect(hits('Behind', { isIndirect: false })).toEqual(['']);
  expect(hits('Behind', { isIndirect: true })).toEqual(['2 on 6+']);
  expect(field('10th').hits('Open', { isIndirect: true })).toEqual(['2 on 3+']);
});

test('11-WPN-INDIRECT, 11-STRAT-OVERWATCH: Overwatch is never indirect', () => {
  const { hits, board } = field('11th', { weapons: [rifle] });
  expect(hits('Corner')).toEqual(['1 on 6+,1 on 3+']);
  expect(hits('Corner', { isIndirect: true }, overwatchBoard(board(), '1:Corner'))).toEqual(['1 on 6+']);
});
