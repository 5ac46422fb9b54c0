import { sameHex, type Hex } from '#shared/geometry/hex';
import type { Vec } from '#shared/geometry/vector';
import type { PointerInput } from '../../board/Viewport';
import { hexUnder } from '../board/layout';
import { currentScene, order } from './orders';
import { whyNoFire, type Scene } from './scene';
import { useHand, useSkirmishUi } from './skirmish';

const DRAG_THRESHOLD_PIXELS = 5;
/** Acting selects the next actor, so the second half of a double click would give that one an order too. */
const DOUBLE_CLICK_MS = 350;

let press: { at: Vec; hex: Hex; canDrag: boolean } | null = null;
let lastClick = { hex: { x: -1, y: -1 }, time: 0 };

export function pointAt(hex: Hex | null, isByKeys: boolean): void {
  const ui = useSkirmishUi.getState();
  const isSame = hex && ui.pointed ? sameHex(hex, ui.pointed) : hex === ui.pointed;
  if (isSame && isByKeys === ui.isByKeys) return;
  useSkirmishUi.setState({ pointed: hex, isByKeys });
  const scene = currentScene();
  if (!scene?.aim || scene.aim.target !== scene.pointedActor) return;
  useSkirmishUi.setState({ targetId: scene.aim.target.id, page: ui.page === 'squads' ? 'shot' : ui.page });
}

export function fire(scene: Scene): void {
  const { actor, aim } = scene;
  if (actor && aim && whyNoFire(scene) === null) void order({ type: 'attack', actor: actor.id, target: aim.target.id });
}

/** What a click or Enter does at the hex that is pointed at: move there, fire at it, or select who stands on it. */
export function choosePointed(scene: Scene): void {
  const { actor, barred, move, pointedActor } = scene;
  if (actor && move?.ok) void order({ type: 'move', actor: actor.id, to: move.value.to });
  else if (!pointedActor) useSkirmishUi.setState(barred ? { actorId: null } : {});
  else if (!barred && scene.aim?.target === pointedActor && whyNoFire(scene) === null) fire(scene);
  else useSkirmishUi.setState({ actorId: pointedActor.id });
}

export function dropHeld(): void {
  press = null;
  useHand.setState({ at: null });
  if (useSkirmishUi.getState().isDragging) useSkirmishUi.setState({ isDragging: false });
}

async function release(scene: Scene): Promise<void> {
  const pressed = press;
  press = null;
  const { actor, move, pointed } = scene;
  if (scene.isDragging) {
    // The token stays in the hand until the move is stored, or it would jump back for a frame.
    if (actor && move?.ok) await order({ type: 'move', actor: actor.id, to: move.value.to });
    return dropHeld();
  }
  if (!pressed || !pointed || !sameHex(pressed.hex, pointed)) return;
  const isRepeat = sameHex(lastClick.hex, pointed) && performance.now() - lastClick.time < DOUBLE_CLICK_MS;
  lastClick = { hex: pointed, time: performance.now() };
  if (!isRepeat) choosePointed(scene);
}

function begin(scene: Scene, at: Vec): void {
  const { pointed, pointedActor, state } = scene;
  if (!pointed) return;
  if (pointedActor?.side === state.side && !pointedActor.acted) useSkirmishUi.setState({ actorId: pointedActor.id });
  const now = currentScene();
  press = { at, hex: pointed, canDrag: pointedActor !== null && now?.actor === pointedActor && !now.barred };
}

export function onBoardPointer({ type, at, pixel }: PointerInput, size: { rows: number; columns: number }): void {
  if (type === 'cancel') return dropHeld();
  if (type === 'leave') return press || useSkirmishUi.getState().isByKeys ? undefined : pointAt(null, false);
  if (type === 'move' && press?.canDrag) {
    const { isDragging } = useSkirmishUi.getState();
    const hasLeft = Math.hypot(at.x - press.at.x, at.y - press.at.y) > DRAG_THRESHOLD_PIXELS * pixel;
    if (hasLeft && !isDragging) useSkirmishUi.setState({ isDragging: true });
    if (hasLeft || isDragging) useHand.setState({ at });
  }
  pointAt(hexUnder(size, at), false);
  const scene = type === 'move' ? null : currentScene();
  if (scene && type === 'press') begin(scene, at);
  if (scene && type === 'release') void release(scene);
}
