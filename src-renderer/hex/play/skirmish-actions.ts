import type { Hex } from '#shared/geometry/hex';
import { awaitsPerson, isComputersTurn } from '#shared/hex/game';
import { isOnGrid } from '#shared/hex/library/map';
import { planReload } from '#shared/hex/rules/ruleset';
import { readyActors } from '#shared/hex/rules/state';
import type { Action } from '../../app/actions';
import { ARROW_STEPS } from '../board/layout';
import { choosePointed, dropHeld, fire, pointAt } from './input';
import { currentScene, order } from './orders';
import { whyNoFire, type Scene } from './scene';
import { NOTHING_PICKED, useSkirmishUi, type Skirmish } from './skirmish';

/** Keys can come faster than the page is drawn, so an action reads the scene afresh. */
const withScene = (run: (scene: Scene) => unknown) => (): void => {
  const scene = currentScene();
  if (scene) run(scene);
};

function after(ids: readonly number[], id: number | undefined): number | null {
  return ids.find((other) => id !== undefined && other > id) ?? ids[0] ?? null;
}

function selectNext({ state, actor }: Scene): void {
  const ready = readyActors(state).map(({ id }) => id);
  useSkirmishUi.setState({ ...NOTHING_PICKED, actorId: after(ready, actor?.id) });
}

function aimAtNext({ aims, aim }: Scene): void {
  const open = aims.flatMap(({ target, shot }) => (shot.ok ? [target.id] : []));
  useSkirmishUi.setState({ targetId: after(open, aim?.target.id), pointed: null, page: 'shot' });
}

function moveCursor({ content, actor, pointed }: Scene, by: Hex): void {
  const from = (useSkirmishUi.getState().isByKeys ? pointed : null) ?? actor?.at ?? { x: 0, y: 0 };
  const to = { x: from.x + by.x, y: from.y + by.y };
  if (isOnGrid(content.map, to)) pointAt(to, true);
}

function cancel(): void {
  dropHeld();
  useSkirmishUi.setState(NOTHING_PICKED);
}

export function fireAction(scene: Scene): Action {
  return { id: 'fire', name: 'Fire', keys: ['f'], disabled: whyNoFire(scene) !== null, run: withScene(fire) };
}

export function actorActions({ actor, barred, content }: Scene): Action[] {
  const give = (type: 'brace' | 'reload'): Action['run'] =>
    withScene((scene) => scene.actor && !scene.barred && order({ type, actor: scene.actor.id }));
  const cannot = !actor || barred !== null;
  return [
    { id: 'brace', name: 'Brace', keys: ['b'], disabled: cannot, run: give('brace') },
    {
      id: 'reload',
      name: 'Reload',
      keys: ['r'],
      disabled: cannot || !planReload(content, actor).ok,
      run: give('reload'),
    },
  ];
}

/** Ends a person's turn, or hurries the computer through its own. */
export function turnAction({ state, content, isTheirTurn }: Skirmish): Action {
  const keys = ['$mod+Enter'];
  if (isComputersTurn(state, content))
    return { id: 'hurry', name: 'Skip ahead', keys, run: () => useSkirmishUi.setState({ isHurried: true }) };
  const run = withScene((now) => awaitsPerson(now.state, now.content) && order({ type: 'end-turn', braceIdle: true }));
  return { id: 'end-turn', name: 'End turn', keys, disabled: !awaitsPerson(state, content) || isTheirTurn, run };
}

export function skirmishActions(scene: Scene, isByKeys: boolean): Action[] {
  return [
    turnAction(scene),
    fireAction(scene),
    ...actorActions(scene),
    { id: 'next-actor', name: 'Select the next actor', keys: ['n'], run: withScene(selectNext) },
    { id: 'next-target', name: 'Aim at the next target', keys: ['t'], run: withScene(aimAtNext) },
    {
      id: 'shading',
      name: 'Show or hide damage shading',
      keys: ['d'],
      run: () => useSkirmishUi.setState(({ showsDamage }) => ({ showsDamage: !showsDamage })),
    },
    ...Object.entries(ARROW_STEPS).map(([arrow, by]) => ({
      id: `cursor-${arrow}`,
      name: `Point one hex ${arrow.toLowerCase()}`,
      keys: [`Arrow${arrow}`],
      run: withScene((now) => moveCursor(now, by)),
    })),
    {
      id: 'choose',
      name: 'Move to, fire at or select the hex pointed at',
      keys: ['Enter'],
      disabled: !isByKeys,
      run: withScene(choosePointed),
    },
    { id: 'escape', name: 'Cancel or deselect', keys: ['Escape'], run: cancel },
  ];
}
