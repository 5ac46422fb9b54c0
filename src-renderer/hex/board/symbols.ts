import type { TerrainSymbol } from '#shared/hex/library/terrain';
import type { Weapon } from '#shared/hex/library/weapon';

const tree = (x: number, y: number): string => `M${x} ${y}l.2.3h-.09l.17.27h-.23v.14h-.1v-.14h-.23l.17-.27h-.09z`;
const brick = (x: number, y: number, width: number): string => `M${x} ${y}h${width}v.27h${-width}z`;
const wave = (y: number): string => `M-.54 ${y}q.18-.2.36 0t.36 0t.36 0v.1q-.18-.2-.36 0t-.36 0t-.36 0z`;
const tuft = (x: number, y: number): string => `M${x} ${y}l-.18-.36l.19.18l.05-.34l.05.34l.19-.18l-.18.36z`;

/** SVG path data, in a hex of side 1 about the origin. The foot of the hex is left clear for a figure. */
export const TERRAIN_PATHS: Record<TerrainSymbol, string> = {
  none: '',
  trees: tree(-0.4, -0.42) + tree(0.4, -0.42) + tree(0, -0.7),
  peaks: 'M-.66.2L-.18-.6L.1-.14L.28-.4L.66.2H.2L-.02-.14L-.14.02L-.26-.16L-.2.2Z',
  bricks: [
    brick(-0.5, -0.47, 0.47),
    brick(0.03, -0.47, 0.47),
    brick(-0.72, -0.135, 0.42),
    brick(-0.24, -0.135, 0.48),
    brick(0.3, -0.135, 0.42),
    brick(-0.5, 0.2, 0.47),
    brick(0.03, 0.2, 0.47),
  ].join(''),
  waves: wave(-0.42) + wave(-0.16) + wave(0.1),
  reeds: tuft(-0.42, 0.2) + tuft(0.3, 0.2) + tuft(-0.06, -0.16),
  rubble: 'M-.58.18l.08-.3l.3-.06l.12.36zM.04.18l.06-.24l.36-.08l.12.32zM-.24-.28l.1-.28l.3.02l.1.28z',
  smoke: 'M-.4.16a.22.22 0 0 1-.02-.44a.32.32 0 0 1 .6-.12a.29.29 0 0 1 .2.56z',
};

/** In a square from -1 to 1. */
export const WEAPON_PATHS = {
  unarmed: 'M-.4 0a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0z',
  blade: 'M.9-.9L.8-.42L-.12.42L.1.66L-.08.82L-.34.56L-.7.92L-.92.7L-.56.34L-.82.08L-.66-.1L-.42.12L.42-.8Z',
  flame: 'M.05-1Q.15-.5.5-.15Q.9.35.5.75Q0 1.15-.5.75Q-.85.35-.5-.2L-.3.1Q-.4-.55.05-1Z',
  rocket: 'M.9-.9Q.9-.2.25.3L.15.85L-.2.45L-.45.2L-.85-.15L-.3-.25Q.2-.9.9-.9ZM-.55.3L-.3.55L-.9.9Z',
  scope:
    'M-.72 0a.72.72 0 1 0 1.44 0a.72.72 0 1 0-1.44 0zM-.52 0a.52.52 0 1 1 1.04 0a.52.52 0 1 1-1.04 0zM-.1-1v.75h.2v-.75zM-.1.25v.75h.2v-.75zM-1-.1v.2h.75v-.2zM.25-.1v.2h.75v-.2z',
  belt: [-0.82, -0.21, 0.4].map((x) => `M${x} .75v-1q0-.35.21-.55q.21.2.21.55v1z`).join(''),
  pistol: 'M-.75-.55H.85V-.1H.05L-.05.15H-.25L-.35.7H-.82L-.65-.1H-.75Z',
  rifle: 'M-1.1-.22H-.5L-.4-.4H.55V-.3H1.15V-.12H.55V.02H.22L.34.55H.06L-.06.02H-.25L-.35.4H-.58L-.52.04L-1.1.25Z',
};
export type WeaponSymbol = keyof typeof WEAPON_PATHS;

/** Read from its figures, so that a player's own weapon gets a fitting one. */
export function weaponSymbol(weapon: Weapon | null): WeaponSymbol {
  if (!weapon) return 'unarmed';
  if (weapon.damageType === 'melee') return 'blade';
  if (weapon.inflicts?.kind === 'burning') return 'flame';
  if (weapon.damageType === 'explosive') return 'rocket';
  if (weapon.inflicts?.kind === 'suppressed') return 'belt';
  if (weapon.maxRange >= 10) return 'scope';
  return weapon.maxRange <= 3 ? 'pistol' : 'rifle';
}

const shapes = new Map<string, Path2D>();

export function shapeOf(pathData: string): Path2D {
  let shape = shapes.get(pathData);
  if (!shape) shapes.set(pathData, (shape = new Path2D(pathData)));
  return shape;
}
