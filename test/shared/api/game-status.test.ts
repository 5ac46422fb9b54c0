import { expect, test } from 'vitest';
import { tabletopStatus } from '#shared/api/game-status';
import { aTable, squad } from '../../support/table';

const armies = { blue: [squad('Guard', [[10, 40]])], pink: [squad('Mob', [[10, 4]])] };
const statusOf = ({ board }) => tabletopStatus(board().game, board().catalogue);

test('a game’s line gives the round, whose phase it is and the score, and then the verdict', () => {
  const table = aTable({ ...armies, mission: 'take-and-hold' });
  table.play({ type: 'tally', side: 1, kind: 'secondary', points: 4 });
  expect(statusOf(table)).toBe('Round 1 · blue · Command · 0–4');
  table.play({ type: 'concede', side: 1 });
  expect(statusOf(table)).toBe('Blue wins by concession · 0–4');
});

test('a drill and a sandbox have no score', () => {
  expect(statusOf(aTable({ ...armies, mode: 'game' }))).toBe('Round 1 · blue · Movement');
  expect(statusOf(aTable(armies))).toBe('Sandbox');
});
