import { readdirSync, readFileSync } from 'node:fs';
import * as core from '@moyun/core';
import { expect, it } from 'vitest';

const FOLDER = 'assets/translations/zh-CN';
const ENTRIES = readdirSync(FOLDER).flatMap((file) =>
  Object.entries<string>(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))),
);
const CHINESE = new Map(ENTRIES);

const SOURCES = ['core', 'renderer', 'electron']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('node_modules'))
  .map((file) => readFileSync(file, 'utf8'));
/** A literal that is handed to `t`, or declared as a label or as help. */
const SHOWN = /(?:\bt\(\s*|\b(?:label|help|advice):\s*| (?:label|help)=)(['"])((?:(?!\1).)*[a-z](?:(?!\1).)*)\1/g;

function declaredIn(value, seen = new Set()): string[] {
  if (!value || typeof value !== 'object' || value._zod || seen.has(value)) return [];
  seen.add(value);
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === 'options' && !Array.isArray(inner)) return Object.values<string>(inner);
    return ['label', 'zeroLabel', 'help', 'description'].includes(key) && typeof inner === 'string'
      ? inner
      : declaredIn(inner, seen);
  });
}

it('has Chinese for every label, declaration and preset', () => {
  const english = new Set([
    ...SOURCES.flatMap((source) => [...source.matchAll(SHOWN)].map((match) => match[2])),
    ...declaredIn({ ...core }),
    ...Object.keys(core.TRADITIONAL_PIGMENTS),
    ...core.PRESETS.flatMap(({ name, note }) => [name, note]),
    ...core.PRESETS.flatMap(({ beats = [] }) => beats.flatMap(({ name }) => name ?? [])),
  ]);
  expect(english.size).toBeGreaterThan(500);
  expect([...english].filter((text) => !CHINESE.has(text))).toEqual([]);
});

it('translates a text once, and keeps its slots', () => {
  const slots = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort().join();
  expect(ENTRIES.filter(([english, chinese]) => slots(english) !== slots(chinese))).toEqual([]);
  expect(ENTRIES.length - CHINESE.size).toBe(0);
});
