import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? join('docs', name) : [])),
];

const matchesIn = (page, pattern) =>
  Array.from(readFileSync(page, 'utf8').matchAll(pattern), ([, text]) => text);

const anchorsOf = (page) =>
  matchesIn(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  matchesIn(page, /\]\((?!https:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, file: path ? join(dirname(page), path) : page, anchor };
  });

test('every link of the manual leads to a file and a heading', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(['README.md', ...linksOf('README.md').map(({ file }) => file)]).toEqual(
    expect.arrayContaining(PAGES),
  );
});
