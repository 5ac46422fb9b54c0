import { expect, test } from 'vitest';
import { keyedDice } from '#shared/dice/generator';
import { chanceFrom } from '#shared/tabletop/opponent/chance';
import { random } from '#shared/tabletop/opponent/random/random';
import { seat } from '#shared/tabletop/opponent/seat';
import { apply } from '#shared/tabletop/phases/apply';
import { sideToAct } from '#shared/tabletop/phases/authority';
import { livingOf } from '#shared/tabletop/phases/board';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { commandSchema } from '#shared/tabletop/phases/commands';
import { decide } from '#shared/tabletop/phases/decide';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { eventSchema } from '#shared/tabletop/phases/events';
import { gameSchema } from '#shared/tabletop/phases/game';
import { logOf } from '#shared/tabletop/phases/log';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { faultsOf } from '#test/support/audit';
import { cramped, ordeal, startersOf } from '#test/support/ordeals';

const GAMES = Number(process.env.HALFRANGE_MEDDLED_GAMES ?? 1);
const BAD_WORDS = /undefined|NaN|Infinity|\[object/;
/** The referee may put a model on any ground, and set any number of points. */
const ALLOWED =
  /CP in turn|cannot stop|keeps to the ground|would stand (in|on) (a wall|terrain)|would (be in|overhang)/;

/** A referee's change or a waived command, often about the unit in question, and now and then about no unit at all. */
function meddling(board, chance) {
  const { question, agenda } = board.game;
  const concerned = board.units.filter(({ id }) => JSON.stringify([question, agenda.slice(0, 2)]).includes(`"${id}"`));
  const unit = chance.pick(concerned.length > 0 && chance.happens(0.6) ? concerned : board.units);
  const odd = () => chance.pick(['0:__proto__', '1:constructor', unit.members[0].id, `${unit.id}:x`]);
  const idOf = ({ id }) => (chance.happens(0.05) ? odd() : id);
  const [unitId, targetId] = [idOf(unit), idOf(chance.pick(board.units))];
  const [x, y] = [chance.pick([3, 8, 13, 18]), chance.pick([2, 6, 10, 14, 18])];
  const poses = Object.fromEntries(
    livingOf(board, unit).map((model, place) => [
      model.id,
      { x: x + 2 * (place % 4), y: y + 2 * Math.floor(place / 4), facing: 0 },
    ]),
  );
  const paths = unit.models.map(({ id, outline }) => ({
    modelId: id,
    through: [{ x: outline.x + 1, y: outline.y }],
    facing: 0,
  }));
  const waived = [
    { type: 'move', unitId, paths },
    { type: 'set-up', unitId, poses },
    { type: 'embark', unitId, transportId: targetId },
    { type: 'charge', unitId, targetIds: [targetId] },
    ...['shoot', 'strike'].map((type) => ({ type, unitId, targetId, orders: NO_ORDERS })),
    ...['fight', 'advance', 'remain-stationary', 'fly-off'].map((type) => ({ type, unitId })),
    ...(question?.uses ?? []).map((use) => ({ type: 'stratagem', use })),
  ];
  return chance.pick([
    ...[0, 1, 1].map((left) => ({ type: 'set-wounds', modelId: idOf(chance.pick(unit.members)), left })),
    { type: 'set-points', side: unit.side, points: chance.pick([0, 3, 3]) },
    { type: 'set-shock', unitId, isShocked: chance.happens(0.5) },
    { type: 'mortal-wounds', unitId, count: chance.pick([1, 1, 12]) },
    { type: 'reposition', poses },
    { type: 'to-reserves', unitId },
    { type: 'test-shock', unitId },
    { type: 'choose-casualties', side: unit.side, byHand: chance.happens(0.5) },
    ...Array.from({ length: 8 }, () => ({ type: 'waive', command: chance.pick(waived) })),
  ]);
}

function* troubleAfter(board, events) {
  const stored = JSON.parse(JSON.stringify([events, board.game]));
  yield* [eventSchema.array().safeParse(stored[0]), gameSchema.safeParse(stored[1])].flatMap(
    ({ error }) => error?.message ?? [],
  );
  yield* [...faultsOf(board)].filter((fault) => !ALLOWED.test(fault));
  const usual = defaultAnswer(board);
  const decided = usual && decide(board, usual, keyedDice('default', 0));
  if (decided && !decided.ok) yield `The default ${usual.type} is refused: ${decided.refusal.message}`;
}

test.each(Array.from({ length: GAMES }, (_, pair) => pair))(
  'a referee who meddles at any moment never wedges a game or spoils its state (game %i)',
  { timeout: 60_000 },
  (pair) => {
    const seed = `meddling ${pair}`;
    const [chance, dice] = [chanceFrom(seed), keyedDice(seed, 0)];
    const seats = [0, 1].map((side) => seat(random, { seed: `${seed}:${side}`, hasConsent: true }));
    let board = ordeal(cramped(startersOf(pair % 4 === 3 ? 1000 : 500)), seed, pair, 10);
    const log = [];
    for (let count = 0; count < 3000 && !board.game.verdict; count++) {
      const meddles = chance.happens(board.game.question ? 0.45 : 0.3);
      const wish = meddles ? meddling(board, chance) : seats[sideToAct(board.game)](board).command;
      const command = commandSchema.safeParse(wish).data;
      const decided = command && decide(board, command, dice);
      if (decided && !decided.ok) expect(decided.refusal.message).not.toMatch(BAD_WORDS);
      if (!decided?.ok) continue;
      board = boardWith(board, decided.value.reduce(apply, board.game));
      log.push(...decided.value);
      expect([...troubleAfter(board, decided.value)], JSON.stringify(command).slice(0, 200)).toEqual([]);
    }
    expect(board.game.verdict).not.toBeNull();
    expect(JSON.stringify(logOf(log))).not.toMatch(BAD_WORDS);
  },
);
