import { expect, test } from 'vitest';
import { apply } from '#shared/tabletop/phases/apply';
import { diceNameOf } from '#shared/tabletop/phases/board';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { borneBy, isSpent } from '#shared/tabletop/phases/effects';
import { aTable, effect, squad } from '#test/support/table';

const rage = effect('Rage', [{ type: 'roll', roll: 'hit', by: 1 }], { switch: { until: 'phase', onceABattle: true } });
const table = aTable({
  mission: 'only-war',
  blue: [
    squad('Guard', [[5, 5]]),
    squad('Captain', [[7, 5]], { attachedTo: 'Guard' }),
    squad('Priest', [[5, 7]], { attachedTo: 'Guard', effects: [rage] }),
  ],
  pink: [squad('Foe', [[30, 5]])],
});
const before = table.board();
const [unit, foe] = before.units;
const usedSwitches = borneBy(before, unit).map(({ key }) => key);
const after = boardWith(
  before,
  apply({ ...before.game, usedSwitches }, { type: 'detached', unitId: unit.id, leaderId: 'Priest' }),
);

test('ABL-LEADER-3: a leader that parts from its unit gets dice of its own, and every other unit keeps its dice', () => {
  expect(after.units.map(({ id }) => diceNameOf(after, id))).toEqual([
    diceNameOf(before, unit.id),
    'leader 0',
    diceNameOf(before, foe.id),
  ]);
});

test('ABL-LEADER-3: a once-a-battle rule that it has used stays used', () => {
  expect(borneBy(after, after.units[1]).map((borne) => isSpent(after, borne))).toEqual([true]);
});
