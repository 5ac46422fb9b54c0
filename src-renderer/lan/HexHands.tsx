import type { ReactElement } from 'react';
import { hexDistance } from '#shared/geometry/hex';
import { outlineAt } from '#shared/geometry/outline';
import { findActor } from '#shared/hex/rules/state';
import { plural } from '#shared/text';
import { centreOf, hexUnder } from '../hex/board/layout';
import type { Scene } from '../hex/play/scene';
import { hexLens, useHand } from '../hex/play/skirmish';
import { HandsLayer } from './HandsLayer';
import type { Felt } from './paint-hands';

const TOKEN = { shape: 'oval', halfLength: 0.6, halfWidth: 0.6 } as const;

export function HexHands({ scene: { state, content, actor, isDragging } }: { scene: Scene }): ReactElement {
  const hand = useHand(({ at }) => at);
  const felt: Felt = {
    ghostOf(piece) {
      const held = findActor(state, Number(piece.id));
      return held ? { outline: outlineAt(TOKEN, piece), from: centreOf(held.at) } : null;
    },
    measure(from, to) {
      const [start, end] = [hexUnder(content.map, from), hexUnder(content.map, to)];
      return start && end ? plural(hexDistance(start, end), 'hex', 'hexes') : 'off the map';
    },
  };
  const pieces = isDragging && actor && hand ? [{ id: `${actor.id}`, x: hand.x, y: hand.y, facing: 0 }] : [];
  return <HandsLayer kind="hex" lens={hexLens} felt={felt} pieces={pieces} />;
}
