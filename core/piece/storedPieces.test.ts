import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CURRENT_VERSION, readPiece, writePiece } from '..';

// Saved by the studio of the release that wrote format 1. It is never to be edited.
const TEXT = readFileSync('core/piece/fixtures/version-1/everything.moyun', 'utf8');
const STORED = JSON.parse(TEXT);

it('keeps a piece of format 1 that uses all twelve gestures and seven voices of its release', () => {
  const beats = STORED.shots.flatMap((shot) => shot.beats);
  expect(STORED.version).toBe(1);
  expect(new Set(beats.map(({ gesture }) => gesture)).size).toBe(12);
  expect(new Set(STORED.cues.map(({ voice }) => voice)).size).toBe(7);
});

it('opens format 1 whole, and keeps it whole through a save', () => {
  const { value, warnings } = readPiece(TEXT);
  expect(warnings.map(({ path }) => path)).toEqual([['client']]);
  expect(value).toMatchObject({ ...STORED, version: CURRENT_VERSION });
  expect(readPiece(writePiece(value)).value).toEqual(value);
});
