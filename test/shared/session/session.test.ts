import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { summariseLines, updateBetween, withUpdate } from '#shared/api/game-views';
import { times } from '#shared/lists';
import { ok, unwrap } from '#shared/result';
import { lineTo } from '#shared/session/history';
import { linesOf, nodeOfEvent } from '#shared/session/lines';
import { loggedInParts } from '#shared/session/log';
import { feedFaces, readDigits } from '#shared/session/real-dice';
import { defaultRetry, moveHead, play, SNAPSHOT_EVERY, startSession, stepHead } from '#shared/session/session';

/** The state is the list of rolls so far. `volley` rolls two dice, and then one more for each 6. */
const rules = {
  stateSchema: z.any(),
  commandSchema: z.any(),
  eventSchema: z.any(),
  contentSchema: z.any(),
  decide(state, command, dice) {
    if (command === 'walk') return ok([{ type: 'walked' }]);
    if (command === 'roll') return ok([{ type: 'rolled', faces: dice(`roll ${state.length}`, 20, 6) }]);
    const hits = dice('hit', 2, 6, 'Hit roll');
    const more = dice('more', hits.filter((face) => face === 6).length, 3, 'Extra hits');
    return ok([{ type: 'rolled', faces: [...hits, ...more] }]);
  },
  apply: (state, event) => (event.type === 'rolled' ? [...state, event.faces.join('')] : state),
  startsPhase: () => false,
  retriesAreFresh: () => false,
  noteDice: (how) => ({ type: 'noted', how }),
};
const kind = { rules, status: (state) => `${state.length} rolls`, log: () => [] };
const table = { content: null, diceKey: 'key' };

/** A step is a command, `undo`, `redo`, a node to go to, or a command with its choice of dice. */
function take(session, step) {
  if (typeof step === 'number') return moveHead(rules.apply, session, step);
  if (step === 'undo' || step === 'redo') return stepHead(rules.apply, session, step);
  const [command, choice] = [step].flat();
  return play(rules, session, command, table, choice);
}
const after = (...steps) => steps.reduce((session, step) => unwrap(take(session, step)), startSession([]));
const notesOf = ({ nodes, head }) =>
  lineTo(nodes, head).flatMap(({ events }) => events.flatMap(({ how }) => how ?? []));
const FRESH = ['roll', { retry: 'fresh' }];

describe('a retry', () => {
  test('is offered from the undo of a roll until the next roll, and noted once', () => {
    const steps = ['walk', 'undo', 'walk', 'roll', 'undo', 'undo', 'walk', 'roll', 'roll'];
    const offers = steps.map((_, last) => defaultRetry(rules, after(...steps.slice(0, last + 1))));
    expect(offers).toEqual([null, null, null, null, 'same', 'same', 'same', null, null]);
    expect([after(...steps).state, notesOf(after(...steps))]).toEqual([after('roll', 'roll').state, ['same']]);
  });

  test('cannot be had for dice that nobody has seen', () => {
    expect([after(FRESH).state, notesOf(after(FRESH))]).toEqual([after('roll').state, []]);
  });

  test('has new dice each time that it is fresh', () => {
    const { nodes } = after('roll', ...times(6, () => ['undo', FRESH]).flat());
    expect(new Set(nodes.slice(1).map(({ events }) => events.at(-1).faces.join())).size).toBe(7);
  });

  test('keeps fresh dice in force for the rest of its line, and only there', () => {
    const steps = ['roll', 'roll', 'undo', 'undo', FRESH, 'walk', 'roll'];
    const [, original] = after('roll', 'roll').state;
    expect(after(...steps).state[1]).not.toBe(original);
    expect(after(...steps, 1, 'roll').state[1]).toBe(original);
  });

  test('with the same dice has those of the line that was taken back, even after a detour', () => {
    const fresh = ['roll', 'undo', FRESH];
    expect(after(...fresh, 'undo', 'walk', 'undo', 'walk', 'roll').state).toEqual(after(...fresh).state);
    expect(after(...fresh, 1, 'undo', 'roll').state).toEqual(after('roll').state);
  });
});

describe('real dice', () => {
  const volley = (choice) => take(startSession([]), ['volley', choice]);

  test('are asked for one roll at a time, and run on into the next', () => {
    const feed = (faces) => feedFaces((dice) => rules.decide([], 'volley', dice), faces);
    expect(feed([6])).toEqual({ outcome: null, rolls: [{ about: 'Hit roll', count: 2, sides: 6, faces: [6] }] });
    expect(feed([6, 6, 3]).rolls[1]).toEqual({ about: 'Extra hits', count: 2, sides: 3, faces: [3] });
    expect(feed([5, 1]).outcome.value).toEqual([{ type: 'rolled', faces: [5, 1] }]);
  });

  test('are used and noted, and leave no dice to retry', () => {
    const session = unwrap(volley({ faces: [6, 2, 3] }));
    expect([session.state, notesOf(session)]).toEqual([['623'], ['real']]);
    expect(defaultRetry(rules, unwrap(take(session, 'undo')))).toBeNull();
  });

  test('leave the rest to the generator if asked', () => {
    const { state } = unwrap(take(startSession([]), ['roll', { faces: [1, 1, 1], rollsRest: true }]));
    expect(state).toEqual([`111${after('roll').state[0].slice(3)}`]);
  });

  test.each([
    [[6, 2], 'More dice are needed (Extra hits)'],
    [[6, 2, 4], 'A D3 cannot show 4 (Extra hits)'],
    [[5, 2, 1], 'That rolls 2 dice, not 3'],
  ])('%j is refused', (faces, message) => expect(volley({ faces }).refusal.message).toBe(message));

  test.each([
    ['6', 6, 6],
    ['7', 6, 'impossible'],
    ['0', 6, 'impossible'],
    ['10', 100, 'unfinished'],
    ['11', 100, 11],
    ['07', 100, 7],
    ['00', 100, 100],
    ['101', 100, 'impossible'],
    ['3', 31, 'unfinished'],
    ['4', 31, 4],
  ])('%s typed for a D%i is %s', (digits, sides, face) => expect(readDigits(digits, sides)).toBe(face));
});

describe('lines', () => {
  const branched = ['walk', 'roll', 'walk', 1, 'walk', 'walk', 4, 'roll'];

  test('keep their numbers, and say where each left another', () => {
    expect(linesOf(after(...branched).nodes)).toEqual([
      { number: 1, end: 3, branch: null },
      { number: 2, end: 5, branch: { from: 1, fork: 1, first: 4 } },
      { number: 3, end: 6, branch: { from: 2, fork: 4, first: 6 } },
    ]);
    expect(summariseLines(kind, after(...branched, 2), null)).toMatchObject([
      { number: 3, isCurrent: false, leftAt: '0 rolls', status: '1 rolls', lastMoment: 'Rolled' },
      { number: 2, isCurrent: false },
      { number: 1, isCurrent: true, lastMoment: 'Walked' },
    ]);
  });

  test('redo keeps to its line if it can, and else takes the latest', () => {
    expect([after(...branched, 3, 0).tip, after(...branched, 3, 4).tip]).toEqual([3, 6]);
    for (const node of [-1, 7]) expect(take(after(...branched), node).refusal.code).toBe('no-such-moment');
  });

  test('a replica that is only sent updates always matches a replay, and knows the node of each event', () => {
    const anyStep = fc.oneof(fc.constantFrom('walk', 'roll', 'undo', 'redo', FRESH), fc.nat(12));
    fc.assert(
      fc.property(fc.array(anyStep, { minLength: 60, maxLength: 120 }), (steps) => {
        let session = startSession([]);
        let replica = updateBetween(kind, null, session);
        for (const step of steps) {
          const next = take(session, step);
          if (!next.ok) continue;
          replica = withUpdate(replica, updateBetween(kind, session, next.value));
          session = next.value;
          const line = lineTo(session.nodes, session.head);
          expect(replica.events).toEqual(line.flatMap(({ events }) => events));
          expect(replica.state).toEqual(replica.events.reduce(rules.apply, []));
          const owners = replica.events.map((_, place) => nodeOfEvent(replica.moments, place));
          expect(owners).toEqual(line.flatMap(({ id, events }) => events.map(() => id)));
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('an undo replays only a few commands, however long the game', () => {
    const session = after(...times(10 * SNAPSHOT_EVERY, () => 'walk'));
    let applied = 0;
    stepHead((state) => (applied++, state), session, 'undo');
    expect(applied).toBe(SNAPSHOT_EVERY - 1);
  });
});

test('a log words again only its last part, also after an undo and another move', () => {
  const worded = [];
  const logOf = (events) => events.map(({ title }) => (worded.push(title), { title }));
  const log = loggedInParts(logOf, ({ title }) => title.startsWith('Phase'));
  const events = ['a', 'Phase 1', 'b', 'Phase 2', 'c'].map((title) => ({ title }));
  expect(log(events)).toEqual(events);
  worded.length = 0;
  expect([log(events), worded]).toEqual([events, ['Phase 2', 'c']]);
  const other = [...events.slice(0, 2), { title: 'd' }, { title: 'Phase 2' }];
  expect(log(other)).toEqual(other);
});
