// Armies and tables to tune on. None of them is among those that `halfrange play` measures on.
import { gap } from '#shared/geometry/gap';
import type { Vec } from '#shared/geometry/vector';
import { sum, times } from '#shared/lists';
import { MUSTERED_ARMIES } from '#shared/starter/armies';
import { EMBER } from '#shared/starter/ember';
import { PIECES } from '#shared/starter/pieces';
import { RUSTBORN } from '#shared/starter/rustborn';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { kindFrom, refreshedUnit, unitFrom, type Datasheet } from '#shared/tabletop/army/datasheet';
import type { Roster, Unit } from '#shared/tabletop/army/roster';
import { chanceFrom, type Chance } from '#shared/tabletop/opponent/chance';
import type { Catalogue } from '#shared/tabletop/phases/game';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { deployed, DEPLOYMENTS, MAP_SIZE } from '#shared/tabletop/table/deployments';
import { featureOf, markerAt } from '#shared/tabletop/table/ground';
import { halfTurn } from '#shared/tabletop/table/mirror';
import type { Table } from '#shared/tabletop/table/table';
import type { Terrain, TerrainPiece } from '#shared/tabletop/table/terrain';

const POINTS = 2000;
const FACTIONS = [
  { name: 'Ember', sheets: Object.values(EMBER), troops: EMBER.wardens, most: 2 },
  { name: 'Rustborn', sheets: Object.values(RUSTBORN), troops: RUSTBORN.mob, most: 4 },
];

function unitOf(sheet: Datasheet, id: string, isFullSize: boolean): Unit {
  const unit = unitFrom(sheet, id);
  if (!isFullSize) return unit;
  return refreshedUnit({ ...unit, models: sheet.models.map((kind) => kindFrom(kind, kind.max)) }, sheet);
}

/** Some troops, and then whatever the dice pick until the points are spent. */
function drawnArmy(chance: Chance, place: number): Roster {
  const { name, sheets, troops, most } = FACTIONS[place];
  const units = times(Math.ceil(chance.between(most / 2, most)), (count) => unitOf(troops, `troops-${count}`, true));
  for (let draw = 0; draw < 60; draw++) {
    const sheet = chance.pick<Datasheet>(sheets);
    const host = units.find(({ id, name }) => sheet.leads.includes(name) && !units.some((u) => u.attachedTo === id));
    const unit = { ...unitOf(sheet, `unit-${draw}`, chance.happens(0.5)), attachedTo: host?.id ?? null };
    const isAllowed =
      (host || sheet.leads.length === 0) &&
      units.filter((other) => other.name === sheet.name).length < (sheet.keywords.includes('Epic Hero') ? 1 : 2);
    if (isAllowed && sum([...units, unit], ({ points }) => points) <= POINTS) units.push(unit);
  }
  const faction = MUSTERED_ARMIES.find((army) => army.faction === name);
  return { ...faction, id: `drawn-${place}`, name: `${name} ${place}`, pointsLimit: POINTS, units };
}

const { hall, leftHall, workshop, shed, tower, cloister, copse, crater, wreck, container, barricade } = PIECES;
const LANE = 3;

function standing({ type, height, footprint, walls, floors }: TerrainPiece, at: Vec, facing: number): Terrain {
  return { type, height, footprint, walls, floors, x: at.x, y: at.y, facing };
}

/** Pieces in twins, as on the starter tables. In 11th edition each objective is a ruin. */
function drawnTable(chance: Chance, place: number, edition: EditionId): Table {
  const layout = deployed(DEPLOYMENTS[place].id, MAP_SIZE);
  const sites = times(edition === '11th' ? 3 : 0, () => chance.pick([shed, tower, workshop]));
  const turn = sites.length > 0 ? chance.pick([0, 90]) : 0;
  const terrain = (edition === '11th' ? layout.objectives : []).map((at, n) =>
    standing(sites[Math.ceil(n / 2)], at, turn + 180 * n),
  );
  const partsOf = (piece: Terrain) => featureOf(piece).region.parts;
  const ruins = chance.shuffled([hall, leftHall, workshop, workshop, shed, tower, cloister]);
  const others = chance.shuffled([copse, crater, wreck, container, barricade]);
  for (const piece of [...ruins.slice(0, edition === '11th' ? 2 : 4), ...others.slice(0, 2)]) {
    for (let attempt = 0; attempt < 200; attempt++) {
      const at = { x: Math.round(chance.between(6, 54)), y: Math.round(chance.between(6, 38)) };
      const facing = chance.pick([0, 90, 180, 270, 45]);
      const twins = [standing(piece, at, facing), standing(piece, halfTurn(MAP_SIZE, at), facing - 180)];
      const taken = [...terrain, twins[1]].flatMap(partsOf);
      const isClear = partsOf(twins[0]).every(
        (part) =>
          taken.every((other) => gap(part, other) > LANE) &&
          layout.objectives.every((marker) => gap(part, markerAt(marker)) > 0),
      );
      if (!isClear) continue;
      terrain.push(...twins);
      break;
    }
  }
  return { id: `drawn-${place}`, name: `Table ${place}`, ...MAP_SIZE, terrain, ...layout };
}

/** Two armies, and a table for each deployment map. Each seed gives others, so that no weight is fitted to one matchup. */
export function tuningGrounds(edition: EditionId, seed: string): Catalogue {
  const chance = chanceFrom(seed);
  return {
    rosters: times(FACTIONS.length, (place) => drawnArmy(chance, place)),
    weapons: STARTER_WEAPONS,
    tables: times(DEPLOYMENTS.length, (place) => drawnTable(chance, place, edition)),
  };
}
