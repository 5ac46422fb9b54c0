import { centreOf, scaled, type Vec } from '#shared/geometry/vector';
import { ok, refuse, type Result } from '#shared/result';
import { unitById, unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import { lineUp } from '#shared/tabletop/phases/placing';
import { clipped } from '#shared/text';
import { notify } from '../app/notices';
import { modelsById, relocate, slidPaths, type Relocation } from './relocation';
import { currentBoard, send, tableGames } from './table-game';
import type { Slide } from './table-tool';
import { draftPaths, ordersFor, useTableUi } from './table-ui';

const REFUSAL_MS = 4000;
const RECOIL_MS = 180;
const MOST_NAMED = 3;

function showRefusal(at: Vec, message: string): void {
  const refusal = { at, message };
  useTableUi.setState({ refusal });
  setTimeout(() => useTableUi.getState().refusal === refusal && useTableUi.setState({ refusal: null }), REFUSAL_MS);
}

export function springBack({ modelIds, by, turn }: Slide): void {
  const start = performance.now();
  const frame = (): void => {
    const left = Math.max(0, 1 - (performance.now() - start) / RECOIL_MS) ** 3;
    useTableUi.setState({ recoil: left > 0 ? { modelIds, by: scaled(by, left), turn: turn * left } : null });
    if (left > 0) requestAnimationFrame(frame);
  };
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) frame();
}

/** Part of a unit may be left out of coherency for now: it is held until the rest follows, and sent as one move. */
function canWait({ refused, after, paths }: Relocation): boolean {
  const unit = after.units.find(({ models }) => models.some(({ id }) => id === paths[0]?.modelId));
  return refused?.refusal.code === 'incoherent' && (unit?.models.length ?? 0) > 1;
}

/** True, with a word to the player, if going on with anything but the waiting unit would lose its drags. */
export function refuseWhileWaiting(board: Board, takenIds: readonly string[] = []): boolean {
  const ui = useTableUi.getState();
  const paths = ui.draft?.isSent ? [] : draftPaths(ui, board);
  const unitIds = new Set(paths.map(({ modelId }) => unitIdOf(modelId)));
  const [first] = paths;
  const at = first?.through.at(-1);
  if (!first || !at || takenIds.some((id) => unitIds.has(unitIdOf(id)))) return false;
  const name = clipped(unitById(board, unitIdOf(first.modelId))?.name ?? '');
  showRefusal(at, `First bring ${name} into coherency, or press Esc to put it back`);
  return true;
}

export function sendIfSettled(command: Command): void {
  const board = currentBoard();
  if (board && !refuseWhileWaiting(board)) void send(command);
}

/** Lets go of held models. False if they must go back. */
export function putDown(relocation: Relocation, at: Vec): boolean {
  const board = currentBoard();
  const { refused, paths, command } = relocation;
  if (refused && !canWait(relocation)) {
    showRefusal(at, refused.refusal.message);
    return false;
  }
  const draft = board && { board, paths, isSent: !refused };
  useTableUi.setState({ draft });
  if (refused) return true;
  void tableGames.play(command).then((result) => {
    if (useTableUi.getState().draft === draft) useTableUi.setState({ draft: null });
    if (!result.ok) showRefusal(at, result.refusal.message);
  });
  return true;
}

/** Moves the selection by key. A held key repeats faster than answers come, so each step starts from the last. */
export async function nudge(by: Vec, turn: number): Promise<void> {
  const { modelIds } = useTableUi.getState();
  let at: Vec | null = null;
  const result = await tableGames.play((): Result<Command> => {
    const board = currentBoard();
    const models = board ? modelsById(board, modelIds) : [];
    if (!board || models.length === 0 || refuseWhileWaiting(board, modelIds)) return refuse('nothing-held', '');
    at = centreOf(models.map(({ outline }) => outline));
    const relocation = relocate(
      board,
      slidPaths(board, draftPaths(useTableUi.getState(), board), { modelIds, by, turn }),
    );
    if (!canWait(relocation)) return relocation.refused ?? ok(relocation.command);
    useTableUi.setState({ draft: { board, paths: relocation.paths, isSent: false } });
    return refuse('held', '');
  });
  if (!result.ok && result.refusal.message && at) showRefusal(at, result.refusal.message);
}

export async function fire(unitId: string, targetId: string): Promise<void> {
  const orders = ordersFor(useTableUi.getState(), unitId);
  if (await send({ type: 'shoot', unitId, targetId, orders }))
    useTableUi.setState({ page: 'log', aimedId: null, lastPointedId: targetId });
}

/** Sets units up in their own zone, or along their own table edge. */
export function setUp(units: readonly BoardUnit[]): void {
  const board = currentBoard();
  if (!board) return;
  const poses = lineUp(board, units);
  const left = units.filter(({ members }) => !members.some(({ id }) => id in poses));
  if (left.length < units.length) void send({ type: 'place', poses });
  const unfit = left.filter(({ members }) => members.length === 0);
  const named = (some: readonly BoardUnit[]): string => {
    const names = some.slice(0, MOST_NAMED).map(({ name }) => clipped(name));
    return [...names, ...(some.length > MOST_NAMED ? [`${some.length - MOST_NAMED} more`] : [])].join(', ');
  };
  const reasons = [
    ...(unfit.length > 0 ? [`No stat line for ${named(unfit)}: add one under Rosters.`] : []),
    ...(unfit.length < left.length ? [`No room for ${named(left.filter((unit) => !unfit.includes(unit)))}.`] : []),
  ];
  if (reasons.length > 0) notify({ tone: 'problem', text: reasons.join(' ') });
}
