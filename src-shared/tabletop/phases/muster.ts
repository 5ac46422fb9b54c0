import type { Size } from '../../geometry/outline';
import { sizeOf } from '../army/base';
import { modelCount, type ModelKind, type Roster, type Stats, type Unit } from '../army/roster';
import type { WeaponProfile } from '../army/weapon';
import { hasKeyword } from '../rules/keywords';
import type { Game } from './game';
import type { Side } from './pieces';

/** A model of a roster, wherever it is. */
export interface Member {
  id: string;
  unitId: string;
  /** The roster entry that it belongs to, whose keywords and rules are its own (ABL-LEADER-2). */
  sheet: Unit;
  /** The Character of an attached entry. Its retinue, if it has one, is not (ATK-7). */
  isLeader: boolean;
  /** It belongs to the entry that the others joined. */
  isBodyguard: boolean;
  kind: ModelKind;
  stats: Stats;
  size: Size;
  weapons: { count: number; profiles: WeaponProfile[] }[];
}

/** A roster entry together with the leaders attached to it (ABL-LEADER-1). */
export interface Mustered {
  id: string;
  side: Side;
  /** The Bodyguard first. */
  sheets: [Unit, ...Unit[]];
  /** Told apart from others of the same datasheet: "Boyz 2". */
  title: string;
  /** Empty if any of its models lacks a stat line. */
  members: Member[];
}

type Profiles = ReadonlyMap<string, WeaponProfile>;

/** Keywords are known for a whole entry only, so its Character is taken to be the model with the most Wounds. */
export function isCharacter({ sheet, stats }: Pick<Member, 'sheet' | 'stats'>): boolean {
  return (
    hasKeyword(sheet.keywords, 'Character') && sheet.models.every((kind) => (kind.stats?.wounds ?? 0) <= stats.wounds)
  );
}

function membersOf(unitId: string, sheets: readonly Unit[], profiles: Profiles): Member[] {
  const members: Member[] = [];
  for (const [place, sheet] of sheets.entries()) {
    for (const kind of sheet.models) {
      const { stats } = kind;
      if (!stats) return [];
      const size = sizeOf(kind.base);
      const weapons = kind.weapons
        .map(({ count, profiles: ids }) => ({ count, profiles: ids.flatMap((id) => profiles.get(id) ?? []) }))
        .filter((weapon) => weapon.profiles.length > 0);
      const isBodyguard = place === 0;
      const isLeader = !isBodyguard && (modelCount(sheet) === 1 || isCharacter({ sheet, stats }));
      const kindId = [unitId, ...(place > 0 ? [sheet.id] : []), kind.id].join(':');
      for (let number = 1; number <= kind.count; number++) {
        members.push({ id: `${kindId}:${number}`, unitId, sheet, isLeader, isBodyguard, kind, stats, size, weapons });
      }
    }
  }
  return members;
}

const HOVER_MOVE = 20;

/** ABL-HOVER */
function hovering(unit: Unit): Unit {
  return {
    ...unit,
    keywords: unit.keywords.filter((keyword) => !hasKeyword([keyword], 'Aircraft')),
    models: unit.models.map((kind) => ({ ...kind, stats: kind.stats && { ...kind.stats, move: HOVER_MOVE } })),
  };
}

/** A roster with the choices that its player made for this battle. */
export function asDeclared(
  roster: Roster,
  side: Side,
  { leaders, hoveringIds }: Pick<Game, 'leaders' | 'hoveringIds'>,
): Roster {
  const units = roster.units.map((unit) => {
    const id = `${side}:${unit.id}`;
    const host = leaders[id];
    const led = host === undefined ? unit : { ...unit, attachedTo: host && host.slice(2) };
    return hoveringIds.includes(id) ? hovering(led) : led;
  });
  return { ...roster, units };
}

/** A leader whose Bodyguard is missing, or is itself attached to something, stands alone. */
export function muster({ units }: Roster, side: Side, profiles: Profiles): Mustered[] {
  const hostOf = (leader: Unit): Unit | undefined =>
    units.find(({ id, attachedTo }) => id === leader.attachedTo && attachedTo === null);
  const hosts = units.filter((sheet) => !hostOf(sheet));
  return hosts.map((host) => {
    const id = `${side}:${host.id}`;
    const sheets: Mustered['sheets'] = [
      host,
      ...units.filter((leader) => leader.attachedTo === host.id && hostOf(leader)),
    ];
    const namesakes = hosts.filter(({ name }) => name === host.name);
    const title = namesakes.length > 1 ? `${host.name} ${namesakes.indexOf(host) + 1}` : host.name;
    return { id, side, sheets, title, members: membersOf(id, sheets, profiles) };
  });
}
