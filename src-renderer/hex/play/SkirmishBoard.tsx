import { memo, useEffect, useMemo, useState, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import { isComputersTurn } from '#shared/hex/game';
import type { HexContent } from '#shared/hex/rules/content';
import type { ActorState, HexState } from '#shared/hex/rules/state';
import { Drawing } from '../../board/Drawing';
import { Labels } from '../../board/Labels';
import { Viewport } from '../../board/Viewport';
import { HexHands } from '../../lan/HexHands';
import { useColours } from '../../ui/theme';
import { GroundLayer } from '../board/GroundLayer';
import { boundsOf, extentOf, TINY_HEX_PIXELS } from '../board/layout';
import { useInView } from '../board/use-in-view';
import { prefersStillness } from '../../ui/motion';
import { onBoardPointer } from './input';
import { labelsOf } from './labels';
import { paintActors } from './paint-actors';
import { paintDamage, paintReach } from './paint-field';
import { recentOf, type Recent } from './recent';
import { whyNoFire, type Scene } from './scene';
import { hexLens, useHand, useSkirmishUi } from './skirmish';

const { useLens } = hexLens;

const WALK_MS = 320;

interface FieldProps {
  state: HexState;
  content: HexContent;
  actor: ActorState;
  /** The hex that it shoots from, as two numbers so that an equal hex draws nothing anew. */
  row: number;
  column: number;
}

const Field = memo(function Field({ state, content, actor, row, column }: FieldProps): ReactElement {
  const colours = useColours();
  const showsDamage = useSkirmishUi((ui) => ui.showsDamage);
  return (
    <>
      {showsDamage && <Drawing paint={paintDamage(state, content, actor, { x: row, y: column }, colours)} />}
      <Drawing paint={paintReach(state, content, actor, colours)} />
    </>
  );
});

/** Rises from 0 to 1 for each new move. */
function useWalk(move: Recent['move']): number {
  const [walk, setWalk] = useState({ move, share: 1 });
  useEffect(() => {
    if (!move) return;
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const share = Math.min(1, (performance.now() - began) / WALK_MS);
      setWalk({ move, share });
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [move]);
  if (!move) return 1;
  return walk.move === move ? walk.share : 0;
}

function Actors({ scene, recent }: { scene: Scene; recent: Recent }): ReactElement {
  const hand = useHand(({ at }) => at);
  const isWatched = useSkirmishUi((ui) => !ui.isHurried && !ui.isStepping) && !prefersStillness();
  const walked = useWalk(
    isWatched && (scene.isTheirTurn || isComputersTurn(scene.state, scene.content)) ? recent.move : null,
  );
  return <Drawing paint={paintActors(scene, recent, { hand: scene.isDragging ? hand : null, walked }, useColours())} />;
}

function cursorFor(scene: Scene): string {
  const { pointedActor, aim, move, state } = scene;
  if (scene.isDragging) return 'grabbing';
  if (!pointedActor) return move?.ok ? 'pointer' : 'default';
  if (aim?.target === pointedActor && whyNoFire(scene) === null) return 'crosshair';
  return pointedActor.side === state.side && !pointedActor.acted ? 'grab' : 'pointer';
}

/** Three layers: the ground never changes, the shading changes hex by hex, and the tokens frame by frame. */
export function SkirmishBoard({ scene }: { scene: Scene }): ReactElement {
  const { state, content, events, actor, from } = scene;
  const isByKeys = useSkirmishUi((ui) => ui.isByKeys);
  const isTiny = useLens(({ camera }) => camera.scale < TINY_HEX_PIXELS);
  const recent = useMemo(() => recentOf(events, content), [events, content]);
  useInView(hexLens, (isByKeys ? scene.pointed : null) ?? actor?.at ?? recent.shots[0]?.to ?? recent.move?.path.at(-1));
  const pieces = useMemo(() => state.actors.map(({ at }) => boundsOf(at, 0.6)), [state]);
  return (
    <Viewport
      lens={hexLens}
      label="Hex board"
      world={extentOf(content.map)}
      cursor={cursorFor(scene)}
      onPointer={(input) => onBoardPointer(input, content.map)}
      overlay={<Labels lens={hexLens} labels={labelsOf(scene, recent, { isByKeys, isTiny })} pieces={pieces} />}
    >
      <GroundLayer map={content.map} />
      <Layer listening={false}>
        {actor && from && <Field state={state} content={content} actor={actor} row={from.x} column={from.y} />}
      </Layer>
      <Layer listening={false}>
        <Actors scene={scene} recent={recent} />
      </Layer>
      <HexHands scene={scene} />
    </Viewport>
  );
}
