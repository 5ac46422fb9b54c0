/** `x` is the row and `y` the column. Odd columns are shifted down (HEX-9). */
export interface Hex {
  x: number;
  y: number;
}

const cubeRow = ({ x, y }: Hex): number => x - (y >> 1);
const fromAxial = (q: number, r: number): Hex => ({ x: r + (q >> 1), y: q });

export function sameHex(a: Hex, b: Hex): boolean {
  return a.x === b.x && a.y === b.y;
}

export function hexDistance(a: Hex, b: Hex): number {
  const dq = b.y - a.y;
  const dr = cubeRow(b) - cubeRow(a);
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** Every hex at most `radius` away, the centre included, whether or not it is on a map. */
export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let dq = 0 - radius; dq <= radius; dq++) {
    const last = Math.min(radius, radius - dq);
    for (let dr = Math.max(-radius, -radius - dq); dr <= last; dr++) {
      hexes.push(fromAxial(centre.y + dq, cubeRow(centre) + dr));
    }
  }
  return hexes;
}

export function hexNeighbours(hex: Hex): Hex[] {
  return hexesWithin(hex, 1).filter((other) => !sameHex(other, hex));
}

/**
 * Whether the straight line between two centres is clear (HEX-11). It is stopped by any hex whose inside it
 * crosses, and along an edge only by both hexes together. Whole numbers throughout, so sight is mutual.
 */
export function isLineClear(from: Hex, to: Hex, blocks: (row: number, column: number) => boolean): boolean {
  const fromR = cubeRow(from);
  const dq = to.y - from.y;
  const dr = cubeRow(to) - fromR;
  const [sizeQ, sizeR, sizeS] = [Math.abs(dq), Math.abs(dr), Math.abs(dq + dr)];
  const steps = Math.max(sizeQ, sizeR, sizeS);
  // The longest cube axis moves by one a step. The line then lies between two hexes that differ on another axis.
  const major = steps === sizeQ ? 'q' : steps === sizeR ? 'r' : 's';
  const direction = Math.sign(major === 'q' ? dq : major === 'r' ? dr : dq + dr);
  const minor = major === 'q' ? dr : dq;
  const blocksAt = (along: number, across: number): boolean => {
    const q = from.y + (major === 'q' ? along : across);
    const r = fromR + (major === 'q' ? across : major === 'r' ? along : along - across);
    return blocks(r + (q >> 1), q);
  };
  // How far a hex's corners stand out from its centre across the line, in thirds of the unit of `offset`.
  const corner = 2 * steps - Math.min(sizeQ, sizeR, sizeS);

  for (let step = 1; step < steps; step++) {
    const along = step * direction;
    const lower = Math.floor((minor * step) / steps);
    const offset = minor * step - lower * steps;
    const cutsLower = 3 * offset < corner;
    const cutsUpper = 3 * (steps - offset) < corner;
    if (cutsLower && blocksAt(along, lower)) return false;
    if (cutsUpper && blocksAt(along, lower + 1)) return false;
    if (!cutsLower && !cutsUpper && blocksAt(along, lower) && blocksAt(along, lower + 1)) return false;
  }
  return true;
}
