import { times } from '#shared/lists';
import { ranks } from './brawl';
import { gun, piece, squad } from './table';

const RIFLE = gun('Rifle', { range: '36"', attacks: '2', abilities: 'Rapid Fire 1' });
const SPECIALS = [
  gun('Lance', { range: '48"', strength: '12', ap: '-3', damage: 'D6+1', abilities: 'Heavy' }),
  gun('Mortar', { range: '48"', attacks: 'D6', strength: '5', abilities: 'Blast, Indirect Fire' }),
  gun('Rotary', { range: '36"', attacks: '6', strength: '6', abilities: 'Devastating Wounds, Sustained Hits 1' }),
  gun('Long rifle', { range: '36"', strength: '5', ap: '-2', damage: '3', abilities: 'Precision' }),
  gun('Fusion', { range: '24"', strength: '9', ap: '-4', damage: 'D6', abilities: 'Melta 2' }),
];
const KINDS = [
  { name: 'Levy', count: 14, points: 110, stats: { toughness: 3, save: 5 } },
  { name: 'Line infantry', count: 10, points: 170, stats: { wounds: 2 } },
  { name: 'Heavy guard', count: 5, points: 200, stats: { toughness: 5, save: 2, wounds: 3, invulnerable: 4 } },
  { name: 'Battle walker', count: 1, points: 160, stats: { toughness: 10, wounds: 12 }, keywords: ['Vehicle'] },
];

function army(top: number) {
  return times(20, (index) => {
    const { name, count, ...rest } = KINDS[index % 4];
    const at = ranks(count, 4, 1.2 + 5.9 * (index % 10), top + 6.5 * Math.floor(index / 10));
    const specials = [SPECIALS[index % 5], SPECIALS[(index + 2) % 5]];
    const armed = at.map(([x, y], place) => [x, y, place < 2 ? { weapons: [RIFLE, ...specials] } : {}]);
    return squad(`u${index}`, armed, { weapons: [RIFLE], name, ...rest });
  });
}

/** Twenty units and 150 models a side, nearly all in range of one another across thirty pieces of terrain. */
export function fireLines() {
  const terrain = times(30, (index) => {
    const [left, top] = [
      1 + 5.9 * (index % 10) + (Math.floor(index / 10) % 2) * 1.5,
      17 + 3.5 * Math.floor(index / 10),
    ];
    return piece(index % 4 ? 'crater' : 'ruin', left, top, left + 3, top + 2.5);
  });
  return { blue: army(29), pink: army(4), terrain };
}
