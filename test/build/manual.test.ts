import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../build/paths.js';

const readme = join(root, 'README.md');
const pages = readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? join(root, 'docs', name) : []));
const found = (file, pattern) => [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, text]) => text);

const anchorsOf = (page) =>
  found(page, /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  found(page, /\]\((?!https:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, file: path ? join(dirname(page), path) : page, anchor };
  });

test('every link of the manual leads to a file, and to a heading if it names one', () => {
  const leads = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect([readme, ...pages].flatMap(linksOf).filter((link) => !leads(link))).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksOf(readme).map(({ file }) => file)).toEqual(expect.arrayContaining(pages));
});

test('every benchmark and soak that the manual names exists', () => {
  const commands = pages.flatMap((page) => found(page, /npm run ((?:bench|soak) -- [a-z.]+)/g));
  const exists = (command) => {
    const [kind, group] = command.split(' -- ');
    return readdirSync(join(root, 'test', kind)).some(
      (name) => name.startsWith(`${group}.`) && name.endsWith(`.${kind}.ts`),
    );
  };
  expect([commands.length > 0, commands.filter((command) => !exists(command))]).toEqual([true, []]);
});
