import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../package.json';

const entries = Object.entries(manifest.exports).flatMap(([name, target]) =>
  typeof target === 'string' ? [] : [[name.replace('.', 'moyun'), /(\w+)\.js$/.exec(target.default)[1]]],
);
const sections = readFileSync('docs/library.md', 'utf8').split('\n### ').slice(1);
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, match]) => match);

test('the docs list the entries of the package', () => {
  expect(sections.map((section) => section.split('`')[1])).toEqual(entries.map(([name]) => name));
});

test.each(entries)('the docs list exactly what %s exports', async (name, file) => {
  const source = readFileSync(`core/entries/public/${file}.ts`, 'utf8');
  const exportLists = matches(source, /^export ((?:type )?\{.*?\})/gms);
  const types = exportLists.flatMap((list) =>
    matches(list, list.startsWith('type') ? /(\w+)(?=,|\s+\})/g : /type (\w+)/g),
  );
  const values = Object.keys(await import(`../core/entries/public/${file}.ts`));

  const rows = matches(
    sections.find((section) => section.startsWith(`\`${name}\``)),
    /^(\|.*)/gm,
  );
  expect(matches(rows.join(), /`(\w+)`/g).sort()).toEqual([...values, ...types].sort());
  expect(source).not.toContain('export *');
});
