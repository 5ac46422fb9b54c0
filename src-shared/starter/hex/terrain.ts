import type { Terrain } from '../../hex/library/terrain';

const OPEN = { cover: 0, accuracy: 0, movementCost: 1, blocksSight: false, highGround: false };

export const TERRAIN = {
  empty: { ...OPEN, id: 'empty', name: 'Empty', colour: '#d9d2b6' },
  forest: { ...OPEN, id: 'forest', name: 'Forest', cover: 30, accuracy: -10, movementCost: 2, colour: '#5b8f55' },
  rock: {
    ...OPEN,
    id: 'rock',
    name: 'Rock',
    cover: 40,
    accuracy: 10,
    movementCost: 2,
    highGround: true,
    colour: '#9c9488',
  },
  blocked: {
    ...OPEN,
    id: 'blocked',
    name: 'Blocked',
    cover: 100,
    accuracy: -50,
    movementCost: null,
    blocksSight: true,
    colour: '#3b3d45',
  },
} satisfies Record<string, Terrain>;
