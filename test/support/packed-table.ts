import { times } from '#shared/lists';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { PLAIN_ROSTER } from '#shared/tabletop/army/roster';
import { newGame } from '#shared/tabletop/phases/game';
import { openBoard } from '#shared/tabletop/ruleset';
import { ranks } from './brawl';
import { piece } from './table';

/** 300 models, as fifteen units of twenty with five kinds of gun, among thirty ruins and buildings. */
export function packedTable() {
  const [lancers, wardens] = STARTER_CATALOGUE.rosters[0].units;
  const models = [...lancers.models, ...wardens.models].map((kind) =>
    kind.name === 'Warden' ? { ...kind, count: 14 } : kind,
  );
  const army = (id: string, count: number) => ({
    ...PLAIN_ROSTER,
    id,
    name: id,
    units: times(count, (index) => ({ ...lancers, id: `u${index}`, datasheetId: null, models })),
  });
  const walls = [
    { from: { x: -1.8, y: -1.3 }, to: { x: 1.8, y: -1.3 } },
    { from: { x: -1.8, y: -1.3 }, to: { x: -1.8, y: 1.3 } },
  ];
  const terrain = times(30, (index) => {
    const [left, top] = [7.9 + 12 * (index % 5), 1 + 7.2 * Math.floor(index / 5)];
    return piece(index % 3 ? 'ruin' : 'hill', left, top, left + 4, top + 3, index % 3 ? { walls } : {});
  });
  const table = { id: 'packed', name: 'Packed', width: 60, height: 44, terrain, objectives: [], zones: [null, null] };
  const rosters = [army('eight', 8), army('seven', 7)];
  const catalogue = { weapons: STARTER_CATALOGUE.weapons, rosters, tables: [table] };
  const setup = { mode: 'sandbox', tableId: 'packed', rosterIds: ['eight', 'seven'], cover: 'save', firstSide: 0 };
  const poses = {};
  openBoard(newGame(setup), catalogue).units.forEach(({ members }, index) => {
    const place = 14 - index;
    const spots = ranks(20, 4, 1.2 + 12 * (place % 5), 2 + 16 * Math.floor(place / 5), 1.7);
    members.forEach(({ id }, at) => (poses[id] = { x: spots[at][0], y: spots[at][1], facing: 0 }));
  });
  if (Object.keys(poses).length !== 300) throw new Error('The packed table needs 300 models');
  return { catalogue, setup: { ...setup, poses }, board: openBoard(newGame({ ...setup, poses }), catalogue) };
}
