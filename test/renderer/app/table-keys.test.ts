import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../build/paths.js';

/** Keys that several actions have because no two of them are ever offered at the same moment. */
const TAKEN_IN_TURN = {
  // Disembark, place a unit that is arriving, deploy the rest, and fight a phase out.
  d: 4,
  // Stay, stay put in place of a proposed move, and pass a question.
  s: 3,
  // Declare a flight in one's own turn, and pause the computer in its turn.
  k: 2,
};

function sourceLines(folder: string): string[] {
  const path = join(root, 'src-renderer', folder);
  return readdirSync(path, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => readFileSync(join(path, name), 'utf8').split('\n'));
}

// Some of the table's actions appear only in moments that shortcuts.spec.ts does not reach, so their source is read.
test('no two actions at the table share a letter', () => {
  const keys = ['play', 'lan', 'guide']
    .flatMap(sourceLines)
    .filter((line) => /\bkeys?: |_KEYS = /.test(line))
    // A menu item only shows the key of the action that it names.
    .filter((line) => !line.includes(' action: '))
    .flatMap((line) => line.match(/(?<=')(Shift\+)?[a-z](?=')/g) ?? []);
  const counts = keys.map((key) => [key, keys.filter((other) => other === key).length]);
  expect(keys.length).toBeGreaterThan(30);
  expect(Object.fromEntries(counts.filter(([, count]) => count > 1))).toEqual(TAKEN_IN_TURN);
});
