import { memo, type ReactElement } from 'react';
import { Layer } from 'react-konva';
import type { GameMap } from '#shared/hex/rules/content';
import { Drawing } from '../../board/Drawing';
import { useColours } from '../../ui/theme';
import { paintGround } from './ground';

export const GroundLayer = memo(function GroundLayer({ map }: { map: GameMap }): ReactElement {
  return (
    <Layer listening={false}>
      <Drawing paint={paintGround(map, useColours())} />
    </Layer>
  );
});
