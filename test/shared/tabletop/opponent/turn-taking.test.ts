import { expect, test } from 'vitest';
import { unwrap } from '#shared/result';
import { play, startSession } from '#shared/session/session';
import { thinker } from '#shared/tabletop/opponent/thinker';
import { computerDue, isRoutine, lastOwnDecision } from '#shared/tabletop/opponent/turn-taking';
import { logOf } from '#shared/tabletop/phases/log';
import { tabletopRules } from '#shared/tabletop/ruleset';
import { startGame } from '#shared/tabletop/start';
import { aTable, gun, squad } from '../../../support/table';

const rifles = (name: string, y: number) =>
  squad(
    name,
    [10, 12, 14].map((x) => [x, y]),
    { weapons: [gun('Rifle', { attacks: '2' })], points: 60 },
  );
const { catalogue } = aTable({ blue: [rifles('Wardens', 5)], pink: [rifles('Raiders', 40)] }).board();

function gameOf(computers) {
  const setup = { mode: 'game', tableId: 'table', rosterIds: ['blue', 'pink'], cover: 'save', firstSide: 0, poses: {} };
  const { state } = unwrap(startGame({ ...setup, mission: 'only-war', defender: 0, computers }, catalogue));
  let session = startSession(state);
  const think = thinker();
  const thought = (side) =>
    think(structuredClone({ sitting: 'one', game: session.state, catalogue, side, level: 'tactical' }));
  function give(command, reason?) {
    session = unwrap(play(tabletopRules, session, command, { content: catalogue, diceKey: 'key' }, {}, reason));
  }
  const events = () => session.nodes.flatMap((node) => node.events);
  return {
    give,
    thought,
    events,
    state: () => session.state,
    head: () => session.head,
    undoesTo: () =>
      lastOwnDecision(
        session.nodes.map(({ id, eventCount }) => ({ node: id, eventCount })),
        events(),
      ),
    letComputerPlay() {
      for (let side = computerDue(session.state); side !== null; side = computerDue(session.state)) {
        const made = thought(side);
        expect(made.lapse).toBeNull();
        give(made.command, { side, text: isRoutine(made) ? '' : made.reason });
      }
    },
  };
}

test.each([0, 1])('MIS-1: playing side %i, the computer declares its formations after the person', (side) => {
  const game = gameOf(side === 0 ? ['tactical', null] : [null, 'tactical']);
  expect(computerDue(game.state())).toBeNull();
  game.give({ type: 'begin' });
  expect(game.state().question.kind).toBe('formations');
  expect(computerDue(game.state())).toBeNull();
  game.give(game.thought(1 - side).command);
  expect(computerDue(game.state())).toBe(side);
});

test('two computers finish a game from copies of it, and its log gives their reasons', () => {
  const game = gameOf(['tactical', 'tactical']);
  game.letComputerPlay();
  expect(game.state().verdict).not.toBeNull();
  expect(game.undoesTo()).toBeUndefined();
  const reasons = logOf(game.events()).filter(({ isReason }) => isReason);
  expect(reasons.map(({ title }) => title)).toContainEqual(expect.stringMatching(/^Raiders deploys/));
  expect(reasons.map(({ title }) => title)).not.toContain('');
});

test('an undo passes over all that the computer has done since the person’s last command', () => {
  const game = gameOf([null, 'tactical']);
  game.give({ type: 'quick-start' });
  let before = 0;
  while (computerDue(game.state()) === null) {
    before = game.head();
    game.give({ type: 'next-phase' });
  }
  game.letComputerPlay();
  expect(game.head()).toBeGreaterThan(before + 3);
  expect(game.undoesTo()).toBe(before);
});

test('a hint leaves a person’s standing answers alone, and a side that is handed over is the computer’s', () => {
  const game = gameOf([null, null]);
  game.give({ type: 'quick-start' });
  expect(game.thought(0).command.type).toBe('next-phase');
  game.give({ type: 'hand-over', side: 0, level: 'tactical' });
  expect(computerDue(game.state())).toBe(0);
  expect(game.thought(0).command.type).toBe('set-standing');
  expect(logOf(game.events()).at(-1).title).toBe('The computer (tactical) takes over Blue');
});

test('a sandbox cannot be handed over', () => {
  const table = aTable({ blue: [rifles('Wardens', 5)], pink: [rifles('Raiders', 40)] });
  expect(table.attempt({ type: 'hand-over', side: 0, level: 'greedy' })).toMatch(/only games with a mission/);
});
