import { zipSync } from 'fflate';
import { readArmyFile } from '#shared/formats/army-file';
import { times } from '#shared/lists';
import { ability, asJson, asXml, guns, model, roster, statLine, unit } from '#test/support/roster-files';
import { median, report, timeRuns } from './measure';

/** At 70 units it is a little larger than the largest real roster seen, which is 500 kB. */
function rosterOf(units: number, modelKinds: number) {
  const rules = times(4, (n) =>
    ability(`Drill ${n}`, 'While this unit holds its ground, it watches the tide. '.repeat(8)),
  );
  const kind = (n: number) =>
    model(`Guard ${n}`, 1, statLine(`Guard ${n}`), ...times(6, (w) => guns(`Gun ${n} ${w}`, 1)));
  return roster(times(units, (n) => unit(`Squad ${n}`, ...rules, ...times(modelKinds, kind))));
}

function millisecondsFor(bytes: Uint8Array) {
  const read = () => {
    const army = readArmyFile('army', bytes);
    if (!army.ok) throw new Error(army.refusal.message);
  };
  return median(timeRuns(read, { runs: 9, warmUp: 2 }));
}

export default async function run() {
  const large = rosterOf(70, 3);
  const json = asJson(large);
  const once = millisecondsFor(json);
  const size = `${Math.round(json.length / 1000)} kB`;
  report({ name: `A roster of 70 units as JSON (${size})`, value: once, unit: 'ms', target: 200 });
  const zipped = millisecondsFor(zipSync({ 'army.ros': asXml(large) }));
  report({ name: 'The same roster as zipped XML', value: zipped, unit: 'ms', target: 200 });
  const tenth = millisecondsFor(asJson(rosterOf(20, 5)));
  const whole = millisecondsFor(asJson(rosterOf(200, 5)));
  report({ name: 'Time for 200 units against 20', value: whole / tenth, unit: 'times', target: 15 });
}
