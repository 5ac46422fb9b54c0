import { atAngle, plus, radians, scaled, type Vec } from '../../geometry/vector';
import { times } from '../../lists';
import { halfTurn, tidy, type Extent } from './mirror';
import type { Table } from './table';

/** The table that the maps are drawn for. */
export const MAP_SIZE: Extent = { width: 60, height: 44 };

function points(...pairs: [number, number][]): Vec[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

const DISC_RADIUS = 9;
const ARC_SIDES = 18;

/** A quarter of the disc on the centre. Its sides touch the circle from outside, so no part of the zone is inside it. */
function quarterDisc(centre: Vec): Vec[] {
  const step = 90 / ARC_SIDES;
  const on = (degrees: number, radius: number): Vec => plus(centre, scaled(atAngle(radians(degrees)), radius));
  const corner = DISC_RADIUS / Math.cos(radians(step / 2));
  return [
    on(180, DISC_RADIUS),
    ...times(ARC_SIDES, (index) => on(180 - (index + 0.5) * step, corner)),
    on(90, DISC_RADIUS),
  ];
}

export interface Deployment {
  id: string;
  name: string;
  /** The Defender's zone and home marker, and one of the other markers. The rest follow by a half turn. */
  zone: Vec[];
  markers: Vec[];
}

export const DEPLOYMENTS = [
  {
    id: 'MAP-DAWN',
    name: 'Dawn of War',
    zone: points([0, 32], [60, 32], [60, 44], [0, 44]),
    markers: points([30, 38], [10, 22]),
  },
  {
    id: 'MAP-HAMMER',
    name: 'Hammer and Anvil',
    zone: points([0, 0], [18, 0], [18, 44], [0, 44]),
    markers: points([10, 22], [30, 6]),
  },
  {
    id: 'MAP-SEARCH',
    name: 'Search and Destroy',
    zone: [...points([30, 44], [0, 44], [0, 22]), ...quarterDisc({ x: 30, y: 22 })],
    markers: points([14, 34], [14, 10]),
  },
  {
    id: 'MAP-CRUCIBLE',
    name: 'Crucible of Battle',
    zone: points([0, 0], [30, 44], [0, 44]),
    markers: points([14, 34], [20, 8]),
  },
  {
    id: 'MAP-SWEEP',
    name: 'Sweeping Engagement',
    zone: points([0, 30], [30, 30], [30, 36], [60, 36], [60, 44], [0, 44]),
    markers: points([18, 38], [10, 18]),
  },
  {
    id: 'MAP-TIPPING',
    name: 'Tipping Point',
    zone: points([0, 0], [12, 0], [12, 22], [20, 22], [20, 44], [0, 44]),
    markers: points([14, 34], [22, 8]),
  },
] as const satisfies Deployment[];
export type DeploymentId = (typeof DEPLOYMENTS)[number]['id'];

/** A map's zones and five markers. On a table of another size they are stretched to fit. */
export function deployed(id: DeploymentId, size: Extent): Pick<Table, 'zones' | 'objectives'> {
  const { zone, markers } = DEPLOYMENTS.find((each) => each.id === id) ?? DEPLOYMENTS[0];
  const fitted = ({ x, y }: Vec): Vec =>
    tidy({ x: (x * size.width) / MAP_SIZE.width, y: (y * size.height) / MAP_SIZE.height });
  const defender = zone.map(fitted);
  return {
    zones: [defender, defender.map((point) => halfTurn(size, point))],
    objectives: [
      { x: size.width / 2, y: size.height / 2 },
      ...markers.map(fitted).flatMap((marker) => [marker, halfTurn(size, marker)]),
    ],
  };
}

/** The map whose zones a table has, if any. */
export function deploymentOf(table: Table): (typeof DEPLOYMENTS)[number] | undefined {
  const zones = JSON.stringify(table.zones);
  return DEPLOYMENTS.find(({ id }) => JSON.stringify(deployed(id, table).zones) === zones);
}
