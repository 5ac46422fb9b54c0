import { useEffect } from 'react';
import { automaticCommand, awaitsPerson } from '#shared/hex/game';
import type { HexCommand } from '#shared/hex/rules/commands';
import { findActor } from '#shared/hex/rules/state';
import { ok } from '#shared/result';
import type { Step } from '#shared/session/session';
import { OVERTAKEN } from '../../app/game-client';
import { reported } from '../../app/notices';
import { useIsHeldUp } from '../../lan/lan-state';
import { hasChoices, sceneOf, type Scene } from './scene';
import { hexGames, NOTHING_PICKED, skirmishOf, useSkirmishUi, type Skirmish } from './skirmish';

/** How long each kind of event stays on show before the game goes on by itself. */
const PAUSE_MS = { attacked: 900, afflicted: 900, fell: 1100, moved: 550, other: 350 };

const current = (): Skirmish | null => skirmishOf(hexGames.useGames.getState().open);

export function currentScene(): Scene | null {
  const game = current();
  return game && sceneOf(game, useSkirmishUi.getState());
}

/** A person's command. Afterwards the selection passes on, unless the actor has more to do. */
export async function order(command: HexCommand): Promise<void> {
  const given = current()?.state;
  // A key that is pressed twice must not give its second order to a game that the player has not seen yet.
  const played = await hexGames.play(() => (current()?.state === given ? ok(command) : OVERTAKEN));
  if (played === OVERTAKEN) return;
  const game = current();
  if (!reported(played).ok || !game) return;
  const mover = command.type === 'move' ? findActor(game.state, command.actor) : undefined;
  const staysSelected = mover && hasChoices(game, mover);
  useSkirmishUi.setState(({ isByKeys, pointed }) => ({
    actorId: staysSelected ? mover.id : null,
    pointed: isByKeys ? null : pointed,
    isByKeys: false,
    isDragging: false,
  }));
}

/** Back to a person's last decision, or on to the next, passing over whatever happened by itself. */
export async function stepToDecision(step: Step): Promise<void> {
  if (useSkirmishUi.getState().isStepping) return;
  useSkirmishUi.setState({ ...NOTHING_PICKED, isStepping: true });
  let actorId: number | null = null;
  for (let before = current(); before && reported(await hexGames.step(step)).ok; before = current()) {
    const { open } = hexGames.useGames.getState();
    const undone = before.events.slice(open?.events.length).find(({ type }) => type !== 'dice-noted');
    actorId = undone && 'actor' in undone ? undone.actor : null;
    if (!open?.content || awaitsPerson(open.state, open.content)) break;
    if (!(step === 'undo' ? open.canUndo : open.canRedo)) break;
  }
  useSkirmishUi.setState({ isStepping: false, actorId });
}

/** Plays the computer's side, slowly enough to follow, and ends a turn in which everyone has acted. */
export function useAutomaticPlay({ state, content, events, isTheirTurn }: Skirmish): void {
  const isStepping = useSkirmishUi((ui) => ui.isStepping);
  const isHurried = useSkirmishUi((ui) => ui.isHurried);
  const isHeldUp = useIsHeldUp(hexGames.useGames(({ open }) => open?.id));
  const canPlay = !isTheirTurn && !isHeldUp;
  useEffect(() => {
    if (state.outcome || awaitsPerson(state, content)) return useSkirmishUi.setState({ isHurried: false });
    if (isStepping || !canPlay) return;
    const pauses: Partial<Record<string, number>> = PAUSE_MS;
    const pause = isHurried ? 0 : (pauses[events.at(-1)?.type ?? ''] ?? PAUSE_MS.other);
    const timer = setTimeout(async () => {
      const played = await hexGames.play(
        () => {
          const isDue = current()?.state === state && !useSkirmishUi.getState().isStepping;
          const command = isDue ? automaticCommand(state, content) : null;
          if (command?.type === 'end-turn') useSkirmishUi.setState({ actorId: null, targetId: null });
          return command ? ok(command) : OVERTAKEN;
        },
        { skipsTray: true },
      );
      // Stale means that another window played it first.
      if (!played.ok && played !== OVERTAKEN && played.refusal.code !== 'stale') reported(played);
    }, pause);
    return () => clearTimeout(timer);
  }, [state, content, events, isStepping, isHurried, canPlay]);
}
