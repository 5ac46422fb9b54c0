import { centreOf, scaled, type Vec } from '#shared/geometry/vector';
import { ok, refuse, type Result } from '#shared/result';
import { unitById, unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Command, RulesCommand } from '#shared/tabletop/phases/commands';
import { lineUp } from '#shared/tabletop/phases/placing';
import { clipped } from '#shared/text';
import { notify } from '../app/notices';
import { prefersStillness } from '../ui/motion';
import { modelsById, type Relocation } from './relocation';
import { proposalOn, steered } from './steering';
import { currentBoard, offerWaiver, passOffer, play, send, tableGames, useWaiver } from './table-game';
import type { Slide } from './table-tool';
import { changeOrders, draftPaths, dragModeOf, useTableUi } from './table-ui';

const REFUSAL_MS = 4000;
const RECOIL_MS = 180;
const MOST_NAMED = 3;

export function showRefusal(at: Vec, message: string): void {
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
  if (!prefersStillness()) frame();
}

/** Part of a unit may be left out of coherency for now: it is held until the rest follows, and sent as one move. */
function canWait({ refused, after, paths }: Relocation): boolean {
  const unit = after.units.find(({ models }) => models.some(({ id }) => id === paths[0]?.modelId));
  return refused?.refusal.code === 'incoherent' && (unit?.models.length ?? 0) > 1;
}

/** True, with a word to the player, if going on with anything but the waiting unit would lose its drags. */
export function refuseWhileWaiting(board: Board, takenIds: readonly string[] = []): boolean {
  const ui = useTableUi.getState();
  const paths = ui.draft?.isSent || proposalOn(board).length > 0 ? [] : draftPaths(ui, board);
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

/** Lets go of held models. False if they must go back. A proposal is only adjusted: it waits to be accepted. */
export function putDown(relocation: Relocation, at: Vec): boolean {
  const board = currentBoard();
  if (!board) return false;
  const { refused, paths, command } = relocation;
  const waits = proposalOn(board).length > 0 || canWait(relocation);
  if (refused && (!waits || refused.refusal.code === 'not-ours')) {
    showRefusal(at, refused.refusal.message);
    if (!['not-ours', 'no-formation'].includes(refused.refusal.code)) offerWaiver(command, refused.refusal.message);
    return false;
  }
  useTableUi.setState({ draft: { board, paths, isSent: !waits }, refusal: null });
  useWaiver.setState({ waiver: null });
  if (waits) return true;
  const isStillDrawn = (): boolean => useTableUi.getState().draft?.paths === paths;
  // The models stay where they were dropped while an offer of Overwatch is passed.
  void passOffer(command).then((passed) => {
    const next = currentBoard();
    if (passed.ok && next && isStillDrawn()) useTableUi.setState({ draft: { board: next, paths, isSent: true } });
  });
  void play(command).then((result) => {
    if (isStillDrawn()) useTableUi.setState({ draft: null });
    if (!result.ok && result.refusal.code !== 'abandoned') showRefusal(at, result.refusal.message);
  });
  return true;
}

/** Moves the selection by key. A held key repeats faster than answers come, so each step starts from the last. */
export async function nudge(by: Vec, turn: number, z?: number): Promise<void> {
  const { modelIds } = useTableUi.getState();
  let at: Vec | null = null;
  void passOffer({ type: 'move', unitId: unitIdOf(modelIds[0] ?? ''), paths: [] });
  const result = await tableGames.play((): Result<Command> => {
    const [board, ui] = [currentBoard(), useTableUi.getState()];
    if (!board || refuseWhileWaiting(board, modelIds)) return refuse('nothing-held', '');
    const relocation = steered(board, draftPaths(ui, board), { modelIds, by, turn, z }, dragModeOf(ui, board));
    const { after, refused, command, paths } = relocation;
    const models = modelsById(after, modelIds);
    if (models.length === 0) return refuse('nothing-held', '');
    at = centreOf(models.map(({ outline }) => outline));
    if (refused?.refusal.code === 'not-ours') return refused;
    if (proposalOn(board).length > 0 || canWait(relocation)) {
      useTableUi.setState({ draft: { board, paths, isSent: false } });
      return refuse('held', '');
    }
    if (refused) offerWaiver(command, refused.refusal.message);
    return refused ?? ok(command);
  });
  if (!result.ok && result.refusal.message && at) showRefusal(at, result.refusal.message);
}

/** Shoots, charges or strikes. */
export async function attack(command: RulesCommand): Promise<void> {
  // Before it is sent, since the answer may put the next unit in hand.
  const { aimedId, chargedIds } = useTableUi.getState();
  useTableUi.setState({
    aimedId: null,
    chargedIds: [],
    ...('targetId' in command && { lastPointedId: command.targetId }),
  });
  if (!(await send(command))) return useTableUi.setState({ aimedId, chargedIds });
  if (!('orders' in command) || !('unitId' in command)) return;
  if (command.orders.splits) changeOrders(command.unitId, () => ({ splits: [] }));
  if (currentBoard()?.game.question?.kind !== 'strike') useTableUi.setState({ page: 'log' });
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
