import { expect, test } from 'vitest';
import { openBoard } from '#shared/tabletop/ruleset';
import { aTable, squad } from '#test/support/table';
import { carried } from '../../../src-renderer/play/steering';

test('a unit with no stat line is refused for that reason when it is carried to the table', () => {
  const { game, catalogue } = aTable({ blue: [squad('A', [[10, 10]])], pink: [squad('B', [[40, 30]])] }).board();
  const edited = structuredClone(catalogue);
  edited.rosters[0].units[0].models[0].stats = null;
  expect(
    carried(openBoard(game, edited), { unitId: '0:A', at: { x: 20, y: 20 } }, 'flow').refused.refusal.message,
  ).toBe('A has no stat line yet: give it one under Rosters');
});
