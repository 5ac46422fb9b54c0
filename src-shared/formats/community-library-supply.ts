import { best, groupBy } from '../lists';
import type { Datasheet, SheetKind } from '../tabletop/army/datasheet';
import { baseText } from '../tabletop/army/roster-text';
import { hasKeyword } from '../tabletop/rules/keywords';
import { sheetKey } from './community-library-draft';
import { digest } from './community-library-merge';
import { distinctNames } from './rule-text/leaders';
import { nearest } from './wahapedia/prose';

/** Finds the same datasheet as another source has it. Names repeat across factions, so the faction must fit too. */
export function counterpartsAmong(sheets: readonly Datasheet[]): (sheet: Datasheet) => Datasheet | undefined {
  const named = new Map(groupBy(sheets, ({ name }) => sheetKey(name)).map((same) => [sheetKey(same[0].name), same]));
  const belongs = (sheet: Datasheet, faction: string): boolean =>
    sheetKey(sheet.faction) === sheetKey(faction) || hasKeyword(sheet.keywords, faction);
  return (sheet) => {
    const kinship = (other: Datasheet): number =>
      Number(belongs(other, sheet.faction)) + Number(belongs(sheet, other.faction));
    return best(
      (named.get(sheetKey(sheet.name)) ?? []).filter((other) => kinship(other) > 0),
      kinship,
    );
  };
}

export function counterpartKind(name: string, kinds: readonly SheetKind[]): SheetKind | undefined {
  return kinds.length === 1 ? kinds[0] : nearest(name, kinds, (kind) => kind.name);
}

/** Gives a datasheet the bases and leaders that a second source states, except where the player has set their own. */
export function supplied(
  sheet: Datasheet,
  donor: Datasheet,
  isStated: (kind: SheetKind) => boolean,
): { sheet: Datasheet; differences: string[] } {
  const { origin } = sheet;
  const differences: string[] = [];
  if (!origin) return { sheet, differences };
  const marks = { ...origin.supplied };
  const offer = <T>(path: string, own: T, offered: T, difference: string): T => {
    const now = digest(own);
    if (now === digest(offered) || (now !== origin.parts[path] && now !== marks[path])) return own;
    marks[path] = digest(offered);
    differences.push(difference);
    return offered;
  };
  const models = sheet.models.map((kind) => {
    const other = counterpartKind(kind.name, donor.models);
    if (!other || !isStated(other)) return kind;
    return {
      ...kind,
      base: offer(
        `${kind.id}:base`,
        kind.base,
        other.base,
        `${kind.name}, base: ${baseText(kind.base)} → ${baseText(other.base)}`,
      ),
    };
  });
  const all = distinctNames([...sheet.leads, ...donor.leads]);
  const leads = offer('leads', sheet.leads, all, `Leads: also ${all.slice(sheet.leads.length).join(', ')}`);
  return { sheet: { ...sheet, models, leads, origin: { ...origin, supplied: marks } }, differences };
}
