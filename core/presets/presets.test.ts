import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyPreset, createPiece, GESTURES, PRESETS, readPiece, readPreset, writePiece } from '..';

const files = readdirSync('assets/presets', { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.json'),
);

describe('the built-in presets', () => {
  it.each(files)('%s reads without a warning', (name) => {
    expect(readPreset(readFileSync(`assets/presets/${name}`))).toMatchObject({ ok: true, warnings: [] });
  });

  it('are all listed, with one for every gesture at least', () => {
    expect(PRESETS).toHaveLength(files.length);
    const gestures = PRESETS.flatMap((preset) => (preset.kind === 'beat' ? preset.beat.gesture : []));
    expect(new Set(gestures)).toEqual(new Set(GESTURES.map(({ name }) => name)));
  });

  it('are copied into the piece, which then stands alone', () => {
    const palette = { paper: '#fff' };
    const piece = createPiece({
      palette,
      shots: [{ duration: 2 }, { duration: 5, beats: [{ id: 'a', gesture: 'seal' }] }],
    });
    for (const preset of PRESETS) {
      const changed = applyPreset(piece, preset, { time: 3, beatId: 'a' });
      const shot = changed.shots[1];
      if (preset.kind === 'beat') expect(shot.beats[1]).toMatchObject({ start: 1, params: preset.beat.params });
      if (preset.kind === 'palette') expect(changed.palette).toEqual(preset.palette);
      if (preset.kind === 'paper') expect(shot.paper).toBe(preset.paper);
      if (preset.kind === 'curve') expect(shot.beats[0].curve).toEqual(preset.curve);
      expect(readPiece(writePiece(changed))).toEqual({ ok: true, value: changed, warnings: [] });
    }
  });
});

it('names the wrong field of a broken preset', () => {
  const reading = readPreset('{ "version": 1, "kind": "paper", "name": "Mine", "paper": "kozzo" }');
  expect(reading).toMatchObject({
    ok: false,
    errors: [{ path: ['paper'], message: expect.stringContaining('"kozo"?') }],
  });
});
