import { expect, test } from 'vitest';
import { faultLines } from '../../../src-renderer/app/fault';

function thrown(error: Error, ...frames: string[]): Error {
  return Object.assign(error, { stack: [`${error.name}: ${error.message}`, ...frames].join('\n    at ') });
}

test('a fault keeps its kind and its places in the scripts, and no address', () => {
  const error = thrown(
    new TypeError("Cannot read properties of undefined (reading 'Ada’s Lancers')"),
    'Xe (http://127.0.0.1:4100/assets/index-a1.js:12:345)',
    'http://127.0.0.1:4100/?token=secret:1:1',
    'load (file:///home/ada/halfrange/main.js:1:2)',
  );
  expect(faultLines(error)).toEqual(['TypeError: Cannot read properties of undefined', '  at index-a1.js:12:345']);
});

test.each([
  ['Ada’s Lancers has no weapon', '(message left out)'],
  ['Bad file\n/home/ada/assets/ada.js:1:1', '(message left out)'],
  ['Minified React error #31; visit https://react.dev/errors/31?args[]=Ada', 'Minified React error #31'],
  ['e.rings is not iterable', 'e.rings is not iterable'],
])('of the message %j, a report has only %j', (message, kept) => {
  expect(faultLines(thrown(new Error(message)))).toEqual([`Error: ${kept}`]);
});

test('nothing is quoted from what is not an error', () => {
  expect(faultLines('Ada').join()).not.toContain('Ada');
});
