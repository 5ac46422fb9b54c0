import { expect, test } from 'vitest';
import { shortName } from '../../../src-renderer/play/unit-name';

test('a shortened name keeps the number that tells it from its namesakes', () => {
  expect(['Warriors with guns 12', 'Warriors with guns', 'Boyz 2'].map((name) => shortName(name, 12))).toEqual([
    'Warriors… 12',
    'Warriors wi…',
    'Boyz 2',
  ]);
});
