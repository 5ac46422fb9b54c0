import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areWithin, overlap, whollyWithin } from '#shared/geometry/gap';
import { unwrap } from '#shared/result';
import { lineTo } from '#shared/session/history';
import { play, startSession, stepHead } from '#shared/session/session';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { apply } from '#shared/tabletop/phases/apply';
import { commandSchema } from '#shared/tabletop/phases/commands';
import { borneBy } from '#shared/tabletop/phases/effects';
import { eventSchema } from '#shared/tabletop/phases/events';
import { gameSchema, sideToPlay } from '#shared/tabletop/phases/game';
import { HAND_MODIFIER_IDS } from '#shared/tabletop/phases/hand-modifiers';
import { logOf } from '#shared/tabletop/phases/log';
import { formUp, lineUp } from '#shared/tabletop/phases/placing';
import { openBoard, tabletopRules } from '#shared/tabletop/ruleset';
import { startGame } from '#shared/tabletop/start';
import { likeliestTarget, prospectsOf } from '#shared/tabletop/tactics/breakdown';

const { rosters, tables } = STARTER_CATALOGUE;

// A kind that is listed more often is tried more often.
const KINDS = [
  ...Array.from({ length: 5 }, () => ['move', 'shoot']).flat(),
  ...'next-phase next-phase move-one place withdraw advance remain-stationary set-wounds set-wounds'.split(' '),
  ...'switch choose-casualties restore mark choose-table choose-army undo redo'.split(' '),
];

const anyIntent = fc.record({
  kind: fc.constantFrom(...KINDS),
  a: fc.nat(999),
  b: fc.nat(999),
  c: fc.nat(999),
});

const pick = (items, number: number) => items[number % items.length];

/** Turns three numbers into a command that is often legal where the game stands, and often not. */
function commandFor(board, { kind, a, b, c }) {
  const { game, table } = board;
  if (game.attack && c % 4 > 0) return { type: 'allocate', modelId: c % 3 ? pick(game.attack.choices, b) : null };
  const own = board.units.filter(({ side, models }) => side === sideToPlay(game) && models.length > 0);
  const unit = pick(own.length > 0 && game.turn > 0 && kind !== 'set-wounds' && c % 8 ? own : board.units, a);
  const unitId = unit.id;
  const spot = { x: (b / 999) * table.width, y: (c / 999) * table.height };
  switch (kind) {
    case 'move':
    case 'move-one': {
      const far = Math.max(1, Math.hypot(spot.x - unit.extent.x, spot.y - unit.extent.y)) / (1 + (b % 7));
      const [x, y] = [(spot.x - unit.extent.x) / far, (spot.y - unit.extent.y) / far];
      const paths = unit.models.slice(0, kind === 'move' ? undefined : 1).map(({ id, outline }) => ({
        modelId: id,
        through: [{ x: outline.x + x, y: outline.y + y }],
        facing: b % 4 ? outline.facing : c % 360,
      }));
      return { type: 'move', unitId, paths };
    }
    case 'shoot': {
      const target = (c % 5 && likeliestTarget(unit, prospectsOf(board, unit))) || pick(board.units, b);
      const hand = b % 2 ? [pick(HAND_MODIFIER_IDS, c)] : [];
      return { type: 'shoot', unitId, targetId: target.id, orders: { prefer: [], hold: [], hand } };
    }
    case 'place':
      return { type: 'place', poses: formUp(unit, spot) };
    case 'set-wounds': {
      const fallen = Object.keys(game.slain);
      return {
        type: kind,
        modelId: pick(b % 2 && fallen.length > 0 ? fallen : unit.members.map(({ id }) => id), c),
        left: a % 4,
      };
    }
    case 'switch':
      return { type: kind, unitId, key: pick(borneBy(board, unit), b)?.key ?? unitId, on: c % 3 > 0 };
    case 'choose-casualties':
      return { type: kind, side: a % 2, byHand: b % 2 === 0 };
    case 'mark':
      return { type: kind, unitId, as: pick(['stayed', 'moved', 'advanced'], b) };
    case 'choose-table':
      return { type: kind, tableId: pick(tables, a).id };
    case 'choose-army':
      return { type: kind, side: a % 2, rosterId: pick(rosters, b).id };
    case 'withdraw':
    case 'restore':
      return { type: kind, unitIds: [unitId] };
    default:
      return kind === 'next-phase' ? { type: kind } : { type: kind, unitId };
  }
}

function faultsOf({ game, units, ground }) {
  const models = units.flatMap((unit) => unit.models.map((model) => ({ ...model, side: unit.side })));
  const faults = [];
  for (const { id, stats } of units.flatMap(({ members }) => members)) {
    const lost = game.woundsLost[id] ?? 0;
    if (game.slain[id] ? lost !== stats.wounds : lost < 0 || lost >= stats.wounds)
      faults.push(`${id} has lost ${lost}`);
  }
  for (const [place, { id, side, outline }] of models.entries()) {
    // A sandbox may change to a smaller table, and may put enemies side by side.
    if (game.mode === 'game' && !whollyWithin(outline, ground.edge)) faults.push(`${id} is off the table`);
    for (const other of models.slice(0, place)) {
      if (overlap(outline, other.outline)) faults.push(`${id} stands on ${other.id}`);
      if (game.mode === 'game' && side !== other.side && areWithin(outline, other.outline, 1))
        faults.push(`${id} is engaged with ${other.id}`);
    }
  }
  return faults;
}

test.each([
  ['game', ['moved', 'advanced', 'attack-ended', 'attack-paused', 'wounds-set', 'phase-started']],
  ['sandbox', ['placed', 'attack-ended', 'restored', 'wounds-set', 'army-chosen']],
])(
  'random commands in a %s never throw, keep the table legal, and replay to the same state',
  (mode, mustHappen) => {
    const happened = new Set();
    const anySetup = fc.record({
      mode: fc.constant(mode),
      tableId: fc.constantFrom(...tables.map(({ id }) => id)),
      rosterIds: fc.tuple(...[0, 1].map(() => fc.constantFrom(...rosters.map(({ id }) => id)))),
      cover: fc.constantFrom('save', 'hit'),
      firstSide: fc.constantFrom(0, 1),
      poses: fc.constant({}),
    });
    const intents = fc.array(anyIntent, { minLength: 120, maxLength: 120 });
    fc.assert(
      fc.property(fc.noBias(anySetup), fc.noBias(intents), (setup, steps) => {
        const { state, content } = unwrap(startGame(setup, STARTER_CATALOGUE));
        const table = { content: content ?? STARTER_CATALOGUE, diceKey: 'random play' };
        let board = openBoard(state, table.content);
        const deploy = { type: 'place', poses: lineUp(board, board.units) };
        let session = unwrap(play(tabletopRules, startSession(state), deploy, table));
        board = openBoard(session.state, table.content);
        for (const intent of steps) {
          const isStep = intent.kind === 'undo' || intent.kind === 'redo';
          const command = isStep ? null : commandSchema.safeParse(commandFor(board, intent)).data;
          if (command === undefined) continue;
          const next = command ? play(tabletopRules, session, command, table) : stepHead(apply, session, intent.kind);
          if (!next.ok) {
            expect(next.refusal.message).not.toMatch(/^$|undefined|NaN|Infinity/);
            continue;
          }
          session = next.value;
          board = openBoard(session.state, table.content);
          expect(faultsOf(board)).toEqual([]);
        }
        const events = lineTo(session.nodes, session.head).flatMap((node) => node.events);
        const stored = eventSchema.array().parse(JSON.parse(JSON.stringify(events)));
        expect(gameSchema.parse(stored.reduce(apply, state))).toEqual(session.state);
        expect(JSON.stringify(logOf(stored))).not.toMatch(/undefined|NaN|Infinity/);
        for (const { type } of events) happened.add(type);
      }),
      { seed: 2, numRuns: 4, endOnFailure: true },
    );
    expect([...happened]).toEqual(expect.arrayContaining(mustHappen));
  },
  60_000,
);
