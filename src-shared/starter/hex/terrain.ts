import type { Terrain } from '../../hex/library/terrain';

const OPEN = { cover: 0, accuracy: 0, movementCost: 1, blocksSight: false, highGround: false };

export const TERRAIN = {
  empty: { ...OPEN, id: 'empty', name: 'Empty', colour: '#d9d2b6', symbol: 'none' },
  forest: {
    ...OPEN,
    id: 'forest',
    name: 'Forest',
    cover: 30,
    accuracy: -10,
    movementCost: 2,
    colour: '#5b8f55',
    symbol: 'trees',
  },
  rock: {
    ...OPEN,
    id: 'rock',
    name: 'Rock',
    cover: 40,
    accuracy: 10,
    movementCost: 2,
    highGround: true,
    colour: '#b08d5e',
    symbol: 'peaks',
  },
  blocked: {
    ...OPEN,
    id: 'blocked',
    name: 'Blocked',
    cover: 100,
    accuracy: -50,
    movementCost: null,
    blocksSight: true,
    colour: '#6b7280',
    symbol: 'bricks',
  },
} satisfies Record<string, Terrain>;
