import { readListText } from '#shared/formats/any-import';
import { draftOf } from '#shared/formats/any-import-draft';
import { recallFrom, shelve } from '#shared/formats/list-text/shelf';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { saltSheets, saltWeapons } from '#test/support/army-lists';
import { median, report, timeRuns } from './measure';

/** More than all the factions together have. */
const datasheets = times(2000, (n) => ({ ...saltSheets[1]!, id: `sheet-${n}`, name: `Brine Guard of Pan ${n}` }));

/** One unit in four has no datasheet, so the whole library is searched for near names. */
function listOf(units: number) {
  const body =
    '• 1x Maître d’armes\n◦ 1x Brine pistol\n◦ 1x Rake\n• 4x Brine Guard\n◦ 1x Kiln gun\n◦ 4x Rake\n◦ 3x Salt rifle';
  return times(units, (n) => `Brine Guard of ${n % 4 === 0 ? 'Pond' : 'Pan'} ${n} (90 points)\n${body}`).join('\n\n');
}

function millisecondsFor(text: string) {
  const read = () =>
    draftOf(unwrap(readListText(text, 'List')), shelve({ datasheets, weapons: saltWeapons }), recallFrom([]));
  return median(timeRuns(read, { runs: 9, warmUp: 2 }));
}

export default async function run() {
  const usual = millisecondsFor(listOf(20));
  report({ name: 'A list of 20 units against 2,000 datasheets', value: usual, unit: 'ms', target: 200 });
  report({
    name: 'Time for a list of 200 units against 20',
    value: millisecondsFor(listOf(200)) / usual,
    unit: 'times',
    target: 15,
  });
}
