import type { ReactElement } from 'react';
import { HEX_CORNERS } from '#shared/geometry/hex-layout';
import type { Terrain } from '#shared/hex/library/terrain';
import type { Weapon } from '#shared/hex/library/weapon';
import { useColours } from '../../ui/theme';
import { inksOf } from './ground';
import { TERRAIN_PATHS, WEAPON_PATHS, weaponSymbol } from './symbols';

const OUTLINE = HEX_CORNERS.map(({ x, y }) => `${x},${y}`).join(' ');

export function TerrainIcon({ terrain, size = 24 }: { terrain: Terrain; size?: number }): ReactElement {
  const inks = inksOf(terrain, useColours());
  return (
    <svg width={size} height={size} viewBox="-1.05 -1.05 2.1 2.1" aria-hidden>
      <polygon points={OUTLINE} fill={inks.fill} stroke="var(--line-strong)" strokeWidth={2 / size} />
      <path d={TERRAIN_PATHS[terrain.symbol]} fill={inks.symbol} />
    </svg>
  );
}

export function WeaponIcon({ weapon }: { weapon: Weapon | null }): ReactElement {
  return (
    <svg width={16} height={16} viewBox="-1.15 -1.15 2.3 2.3" aria-hidden>
      <path d={WEAPON_PATHS[weaponSymbol(weapon)]} fill="var(--side, var(--muted))" />
    </svg>
  );
}
