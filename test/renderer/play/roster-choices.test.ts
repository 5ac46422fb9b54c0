import { expect, test } from 'vitest';
import { rosterChoices } from '../../../src-renderer/play/roster-choices';

test('only namesakes gain their faction and points, and a number if those match too', () => {
  const rosters = [
    ['Alone', 'Orks', 500],
    ['New Roster', 'Orks', 500],
    ['New Roster', 'Orks', 500],
    ['New Roster', '', null],
  ].map(([name, faction, points], id) => ({ id: `${id}`, name, faction, points }));
  expect(rosterChoices(rosters).map(({ name }) => name)).toEqual([
    'Alone',
    'New Roster · Orks · 500 pts',
    'New Roster · Orks · 500 pts (2)',
    'New Roster',
  ]);
});
