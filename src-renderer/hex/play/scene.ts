import { sameHex, type Hex } from '#shared/geometry/hex';
import { isComputersTurn } from '#shared/hex/game';
import { movementLeft, planMove, type Move } from '#shared/hex/rules/movement';
import { previewShot, type ShotPreview } from '#shared/hex/rules/preview';
import { actorToOrder, targetsOf } from '#shared/hex/rules/ruleset';
import { enemiesOf, findActor, readyActors, type ActorState } from '#shared/hex/rules/state';
import { best } from '#shared/lists';
import { refuse, type Refused, type Result } from '#shared/result';
import type { Skirmish, SkirmishUi } from './skirmish';

export interface Aim {
  target: ActorState;
  shot: Result<ShotPreview>;
}

/** All that the board and the panel show, worked out once from the game and what the player points at. */
export interface Scene extends Skirmish {
  actor: ActorState | null;
  /** Why the actor can be given no order now. */
  barred: Refused | null;
  pointed: Hex | null;
  pointedActor: ActorState | null;
  isDragging: boolean;
  /** To the hex that is pointed at. */
  move: Result<Move> | null;
  /** Where the actor would shoot from: the end of that move, or else where it stands. */
  from: Hex | null;
  /** One for each enemy. */
  aims: Aim[];
  aim: Aim | null;
}

export type Picks = Pick<SkirmishUi, 'actorId' | 'targetId' | 'pointed' | 'isDragging'>;

/** Whether anything but bracing is left to a ready actor. */
export function hasChoices({ state, content }: Skirmish, actor: ActorState): boolean {
  return movementLeft(content, actor) > 0 || actor.ammo === 0 || targetsOf(state, content, actor).length > 0;
}

function selected(game: Skirmish, actorId: number | null): ActorState | null {
  const picked = actorId === null ? undefined : findActor(game.state, actorId);
  if (picked || isComputersTurn(game.state, game.content) || game.isTheirTurn) return picked ?? null;
  const ready = readyActors(game.state);
  const able = ready.filter((actor) => hasChoices(game, actor));
  const canShoot = (actor: ActorState): boolean => targetsOf(game.state, game.content, actor).length > 0;
  return able.find((actor) => actor.spent === 0 || canShoot(actor)) ?? able[0] ?? ready[0] ?? null;
}

function whyBarred({ state, content, isTheirTurn }: Skirmish, actor: ActorState): Refused | null {
  if (isComputersTurn(state, content)) return refuse('wrong-turn', 'It is the turn of the computer');
  if (isTheirTurn) return refuse('wrong-turn', `It is the turn of ${content.squadNames[state.side]}`);
  const ordered = actorToOrder(state, content, actor.id);
  return ordered.ok ? null : ordered;
}

export function sceneOf(game: Skirmish, { actorId, targetId, pointed, isDragging }: Picks): Scene {
  const { state, content } = game;
  const actor = selected(game, actorId);
  const pointedActor = (pointed && state.actors.find(({ at }) => sameHex(at, pointed))) ?? null;
  const seen = { ...game, actor, pointed, pointedActor, isDragging };
  if (!actor) return { ...seen, barred: null, move: null, from: null, aims: [], aim: null };

  const barred = whyBarred(game, actor);
  const wantsMove = pointed && !barred && (isDragging ? pointedActor !== actor : !pointedActor);
  const move = wantsMove ? planMove(state, content, actor, pointed) : null;
  // A held actor shows its damage from any hex that it could stand on, even one too far for this turn.
  const isHeldOver = isDragging && move && !move.ok && move.refusal.code === 'too-far';
  const from = pointed && (move?.ok || isHeldOver) ? pointed : actor.at;
  const aims = enemiesOf(state, actor).map((target) => ({ target, shot: previewShot(content, actor, target, from) }));
  const open = aims.filter(({ shot }) => shot.ok);
  const aim =
    aims.find(({ target }) => target === pointedActor) ??
    open.find(({ target }) => target.id === targetId) ??
    best(open, ({ target, shot }) => (shot.ok ? shot.value.killChance + shot.value.meanDamage / target.health : 0));
  return { ...seen, barred, move, from, aims, aim: aim ?? null };
}

/** Why the shot on show cannot be taken as things stand. */
export function whyNoFire({ actor, barred, from, aim }: Scene): string | null {
  if (barred) return barred.refusal.message;
  if (!actor || !aim) return 'No target';
  if (!aim.shot.ok) return aim.shot.refusal.message;
  if (actor.ammo === 0) return 'Out of ammunition: reload first';
  return from && sameHex(from, actor.at) ? null : 'Move there first';
}
