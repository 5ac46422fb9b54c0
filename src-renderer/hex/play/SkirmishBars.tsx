import { Hash } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { awaitsPerson, hasPersonPlayed, isComputersTurn } from '#shared/hex/game';
import { boardOf } from '#shared/hex/rules/board';
import { profileOf } from '#shared/hex/rules/content';
import { movementLeft } from '#shared/hex/rules/movement';
import { LAST_ROUND, readyActors } from '#shared/hex/rules/state';
import { plural } from '#shared/text';
import { runAction } from '../../app/actions';
import { History } from '../../app/History';
import { ZoomButtons } from '../../board/ZoomButtons';
import { ActionButton, IconButton } from '../../ui/Button';
import { terrainFacts } from '../words';
import { stepToDecision } from './orders';
import type { Scene } from './scene';
import { hexGames, hexLens, useSkirmishUi, type Skirmish } from './skirmish';
import { actorActions, turnAction } from './skirmish-actions';

const { useGames } = hexGames;

export const TurnBar = memo(function TurnBar({ game, onNew }: { game: Skirmish; onNew: () => void }): ReactElement {
  const { state, content, events } = game;
  const canRedo = useGames(({ open }) => open?.canRedo ?? false);
  const idle = readyActors(state).length;
  return (
    <>
      <span className={`clip side-${state.side}`} role="status" aria-label="Turn">
        {state.outcome ? (
          <b>Game over</b>
        ) : (
          <>
            <b>Round {state.round}</b> <span className="muted">of {LAST_ROUND} ·</span>{' '}
            <b className="sided">{content.squadNames[state.side]}</b>
            {isComputersTurn(state, content) && <span className="muted"> (computer)</span>}
          </>
        )}
      </span>
      <span className="spacer" />
      {awaitsPerson(state, content) && (
        <span className="muted clip">
          {game.isTheirTurn
            ? `Waiting for ${content.squadNames[state.side]} to end the turn`
            : `Ending the turn braces the ${idle} yet to act`}
        </span>
      )}
      <History canUndo={hasPersonPlayed(events, content)} canRedo={canRedo} onStep={stepToDecision} />
      <ActionButton
        action={state.outcome ? { id: 'new-game', name: 'New game', run: onNew } : turnAction(game)}
        primary
      />
    </>
  );
});

const ViewButtons = memo(function ViewButtons(): ReactElement {
  const showsDamage = useSkirmishUi((ui) => ui.showsDamage);
  return (
    <>
      <IconButton
        icon={Hash}
        label="Damage shading"
        keys="d"
        aria-pressed={showsDamage}
        onClick={() => runAction('shading')}
      />
      <ZoomButtons lens={hexLens} />
    </>
  );
});

export function SkirmishToolbar({ scene }: { scene: Scene }): ReactElement {
  const { content, actor, barred, pointed } = scene;
  const terrain = pointed && boardOf(content.map).cellAt(pointed).terrain;
  return (
    <>
      {actor && <b className={`clip sided side-${actor.side}`}>{profileOf(content, actor.id).name}</b>}
      {barred && <span className="muted clip">{barred.refusal.message}</span>}
      {actor && !barred && (
        <>
          <span className="muted figures hex-left">
            {plural(movementLeft(content, actor), 'movement point')}
            {actor.ammo !== null && ` · ammo ${actor.ammo}`}
          </span>
          {actorActions(scene).map((action) => (
            <ActionButton key={action.id} action={action} />
          ))}
        </>
      )}
      <small className="muted clip spacer hex-pointed">
        {terrain
          ? `${terrain.name}: ${terrainFacts(terrain)}`
          : actor && !barred && 'Drag it, or click where it should go'}
      </small>
      <ViewButtons />
    </>
  );
}
