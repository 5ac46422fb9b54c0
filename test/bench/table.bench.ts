import type { Page } from '@playwright/test';
import { openBackend } from '#main/backend/backend';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { PLAIN_ROSTER } from '#shared/tabletop/army/roster';
import { apply } from '#shared/tabletop/phases/apply';
import { unitById } from '#shared/tabletop/phases/board';
import { decide } from '#shared/tabletop/phases/decide';
import { newGame } from '#shared/tabletop/phases/game';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { formUp } from '#shared/tabletop/phases/placing';
import { openBoard } from '#shared/tabletop/ruleset';
import { withMission } from '#shared/tabletop/start';
import { breakdownOf, likeliestTarget, prospectsOf } from '#shared/tabletop/tactics/breakdown';
import { ringsOf } from '#shared/tabletop/tactics/rings';
import { steered } from '../../src-renderer/play/steering';
import { tableOn } from '../e2e/table';
import { inPage } from './in-page';
import { median, percentile, report, timeRuns } from './measure';

const TARGET_MS = 8;
const HORDE_TARGET_MS = 4;
const MOVES = 200;
const ROUNDS = 3;

/** Five units of twenty a side, each with five kinds of gun, among the ruins of the first table. */
function crowdedTable() {
  const [vanguard] = STARTER_CATALOGUE.rosters;
  const [lancers, wardens] = vanguard.units;
  const models = [...lancers.models, ...wardens.models].map((kind) =>
    kind.name === 'Warden' ? { ...kind, count: 14 } : kind,
  );
  const units = [0, 1, 2, 3, 4].map((index) => ({ ...lancers, id: `u${index}`, datasheetId: null, models }));
  const roster = { ...PLAIN_ROSTER, id: 'crowd', name: 'Crowd', units };
  const catalogue = { ...STARTER_CATALOGUE, rosters: [roster] };
  const setup = {
    mode: 'sandbox',
    tableId: 'starter-broken-crossroads',
    rosterIds: ['crowd', 'crowd'],
    cover: 'save',
    firstSide: 0,
  };
  const poses = {};
  openBoard(newGame(setup), catalogue).units.forEach((unit, index) =>
    Object.assign(poses, formUp(unit, { x: 8 + 11 * (index % 5), y: unit.side === 0 ? 33 : 11 })),
  );
  if (Object.keys(poses).length !== 200) throw new Error('The benchmark needs 200 models');
  return { roster, catalogue, setup: { ...setup, poses } };
}

/** A loop out across the middle of the table and back. */
function dragged(step: number) {
  const angle = (2 * Math.PI * step) / MOVES;
  return { x: 14 * Math.sin(angle), y: -9 + 5 * Math.cos(angle) };
}

/** Fifteen of those units in the Movement phase of a game, where a drag goes through the solver. */
function hordeBoard({ catalogue, roster, setup }) {
  const rosters = [8, 7].map((count, side) => ({
    ...roster,
    id: `horde-${side}`,
    units: times(count, (index) => ({ ...roster.units[0], id: `u${index}` })),
  }));
  const hordes = { ...catalogue, rosters };
  const game = newGame({ ...setup, mode: 'game', rosterIds: ['horde-0', 'horde-1'], poses: {} });
  let board = openBoard(withMission(game, { mission: 'take-and-hold', defender: 0 }), hordes);
  for (const type of ['quick-start', 'next-phase'])
    board = openBoard(
      unwrap(decide(board, { type }, (_purpose, count) => times(count, () => 4))).reduce(apply, board.game),
      hordes,
    );
  if (Object.keys(board.game.poses).length !== 300 || board.game.phase !== 'movement')
    throw new Error('The benchmark needs 300 models in the Movement phase');
  return board;
}

function engineTimes(board, mode): number[] {
  const modelIds = unitById(board, '0:u2').models.map(({ id }) => id);
  return timeRuns(
    (step) => {
      const { after, refused } = steered(board, [], { modelIds, by: dragged(step), turn: 0 }, mode);
      if (refused && mode === 'flow') throw new Error(refused.refusal.message);
      const unit = unitById(after, '0:u2');
      ringsOf(after, unit.models);
      return breakdownOf(after, unit, likeliestTarget(unit, prospectsOf(after, unit)), NO_ORDERS);
    },
    { runs: MOVES, warmUp: 50 },
  );
}

/** In the page: from each pointer event's arrival until React has committed its result. */
function watchPointerMoves() {
  window.moveTimes = [];
  let start = 0;
  window.addEventListener('pointermove', () => (start = performance.now()), { capture: true });
  window.addEventListener('pointermove', () => window.moveTimes.push(performance.now() - start));
}

function store(folder: string, { roster, setup }): void {
  const backend = unwrap(openBackend(folder));
  unwrap(backend.handle({ name: 'library.change', params: { put: { rosters: [roster] } } }));
  unwrap(backend.handle({ name: 'game.create', params: { kind: 'tabletop', name: 'Crowd', setup } }));
  backend.close();
}

async function pageTimes(page: Page, { setup }): Promise<number[][]> {
  const table = tableOn(page);
  const { x, y } = setup.poses['0:u2:warden:3'];
  await table.hold([x, y], [x, y - 4]);
  await table.panel.getByText('where it stood').waitFor();
  const [left, top, scale] = (await table.board.getAttribute('data-camera')).split(' ').map(Number);
  const box = await table.board.boundingBox();
  await page.evaluate(watchPointerMoves);
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (let step = 0; step < MOVES; step++) {
      const by = dragged(step);
      await page.mouse.move(box.x + left + (x + by.x) * scale, box.y + top + (y + by.y) * scale);
    }
    rounds.push(await page.evaluate(() => window.moveTimes.splice(0)));
  }
  return rounds.slice(1);
}

export default async function table(): Promise<void> {
  const crowd = crowdedTable();
  const p95 = (rounds: number[][]) => median(rounds.map((times) => percentile(times, 95)));
  const engine = Array.from({ length: ROUNDS }, () =>
    engineTimes(openBoard(newGame(crowd.setup), crowd.catalogue), 'rigid'),
  );
  const horde = hordeBoard(crowd);
  report({
    name: 'pointer move, 300 models: the solver, rings, targets and odds (p95)',
    value: p95(times(ROUNDS, () => engineTimes(horde, 'flow'))),
    unit: 'ms',
    target: HORDE_TARGET_MS,
  });
  report({
    name: 'pointer move, 200 models: rings, targets and odds (p95)',
    value: p95(engine),
    unit: 'ms',
    target: TARGET_MS,
  });
  report({
    name: 'the same in Chromium, with the panel and labels updated (p95)',
    value: p95(
      await inPage(
        (folder) => store(folder, crowd),
        (page) => pageTimes(page, crowd),
      ),
    ),
    unit: 'ms',
    target: TARGET_MS,
  });
}
