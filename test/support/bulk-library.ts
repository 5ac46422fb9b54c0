import { libraryOf, type Library } from '#shared/api/library';
import { times } from '#shared/lists';
import { STARTER_LIBRARY } from '#shared/starter/library';
import { unitFrom } from '#shared/tabletop/army/datasheet';
import { PLAIN_ROSTER } from '#shared/tabletop/army/roster';

const RULE = 'While this unit holds its ground, it watches the tide. '.repeat(4);

/** Variations on the starters. Each datasheet has two rules in words, and each roster twelve units. */
export function bulkLibrary(weaponCount: number, sheetCount: number, rosterCount: number): Library {
  const pick = <T>(items: readonly T[], n: number): T => items[n % items.length];
  const weapons = times(weaponCount, (n) => ({ ...pick(STARTER_LIBRARY.weapons, n), id: `w${n}`, name: `Gun ${n}` }));
  let armed = 0;
  const rearmed = (carried) => carried.map((one) => ({ ...one, profiles: [pick(weapons, armed++).id] }));
  const datasheets = times(sheetCount, (n) => {
    const sheet = pick(STARTER_LIBRARY.datasheets, n);
    const models = sheet.models.map((kind) => ({
      ...kind,
      weapons: rearmed(kind.weapons),
      options: rearmed(kind.options),
    }));
    const reminders = times(2, (rule) => ({ name: `Drill ${rule}`, text: RULE }));
    return { ...sheet, id: `d${n}`, name: `Squad ${n}`, models, reminders };
  });
  const rosters = times(rosterCount, (n) => ({
    ...PLAIN_ROSTER,
    id: `r${n}`,
    name: `Army ${n}`,
    units: times(12, (unit) => unitFrom(pick(datasheets, n * 12 + unit), `u${unit}`)),
  }));
  return { ...libraryOf(() => []), weapons, datasheets, rosters };
}
