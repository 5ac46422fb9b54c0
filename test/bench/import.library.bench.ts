import { parseXml } from '@rgrove/parse-xml';
import { unzipSync } from 'fflate';
import { readArmyFile } from '#shared/formats/army-file';
import type { NamedFile } from '#shared/formats/community-library';
import { sum, times, unique } from '#shared/lists';
import type { Unit } from '#shared/tabletop/army/roster';
import { gameSystem, libraryFrom, saltCatalogue, xmlFile } from '#test/support/community-files';
import { corpusFiles, hasCorpus } from '#test/support/corpus';
import { median, report } from './measure';

/** Processor time, which other programs on the machine disturb less than they do the clock. */
function millisecondsFor(work: () => unknown): number {
  globalThis.gc?.();
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function invented(factions: number): NamedFile[] {
  const text = JSON.stringify(saltCatalogue());
  const faction = (n: number) =>
    JSON.parse(text.replace(/salt|brine|tide/gi, (word) => `${word}${n}`).replace(`sys-salt${n}`, 'sys-salt'));
  return [xmlFile('system', gameSystem()), ...times(factions, (n) => xmlFile(`${n}`, faction(n)))];
}

/** Counts distinct wordings, less those that describe equipment lists, leaders and transports rather than abilities. */
function reportShare(source: string, units: Pick<Unit, 'effects' | 'reminders'>[]): void {
  const wordings = (rules: { text: string }[]) =>
    unique(rules.map(({ text }) => text.toLowerCase().replace(/\W/g, '')));
  const applied = wordings(units.flatMap((unit) => unit.effects));
  const left = units
    .flatMap((unit) => unit.reminders)
    .filter(({ name }) => !/^(?:wargear options|leader|transport)$/i.test(name));
  const all = unique([...applied, ...wordings(left)]);
  const name = `${source}: ${applied.length} of ${all.length} wordings become effects`;
  report({ name, value: (100 * applied.length) / all.length, unit: '%', target: 10, higherIsBetter: true });
}

export default async function run() {
  if (hasCorpus) {
    const files = corpusFiles('bsdata');
    const texts = files
      .flatMap(({ bytes }) => Object.values(unzipSync(bytes)))
      .map((bytes) => new TextDecoder().decode(bytes));
    const runs = times(5, () => ({
      bare: millisecondsFor(() => texts.forEach((text) => parseXml(text))),
      whole: millisecondsFor(() => libraryFrom(files)),
    }));
    const [bare, whole] = [median(runs.map((each) => each.bare)), median(runs.map((each) => each.whole))];
    const size = Math.round(sum(texts, (text) => text.length) / 1e6);
    report({
      name: `BSData (${size} MB) against bare parsing: ${Math.round(whole)} and ${Math.round(bare)} ms`,
      value: whole / bare,
      unit: 'times',
      target: 5,
    });
    report({ name: 'Most memory in use', value: process.resourceUsage().maxRSS / 1024, unit: 'MB', target: 1024 });

    reportShare('BSData', libraryFrom(files).datasheets);
    reportShare('Wahapedia', libraryFrom(corpusFiles('wahapedia')).datasheets);
    const armies = corpusFiles('rosters').map(({ name, bytes }) => readArmyFile(name, bytes));
    reportShare(
      'Rosters',
      armies.flatMap((army) => (army.ok ? army.value.roster.units : [])),
    );
  }
  const [few = 1, many = 1] = [invented(50), invented(500)].map((files) =>
    median(times(3, () => millisecondsFor(() => libraryFrom(files)))),
  );
  report({ name: 'Time for 1,000 invented datasheets against 100', value: many / few, unit: 'times', target: 15 });
}
