import { expect, it } from 'vitest';
import { PRESETS } from '../..';
import { completePalette } from '../../basics/colour/palette';
import { hexToEncoded } from '../../basics/colour/srgb';
import { DENSITY, inkRamp, RAMP_SIZE } from './inkRamp';

const palettes = PRESETS.flatMap((preset) => (preset.kind === 'palette' ? [preset.palette] : []));

it.each([...palettes, { paper: '#ffffff', ink: '#000000', accent: '#0000ff' }])(
  'shows the swatches of %j',
  (palette) => {
    const colours = completePalette(palette);
    const table = inkRamp(colours);
    const expectAt = (ink, accent, hex) => {
      const column = Math.round(Math.sqrt(ink / DENSITY.full) * (RAMP_SIZE.ink - 1));
      const at = 4 * (Math.round(accent * (RAMP_SIZE.accent - 1)) * RAMP_SIZE.ink + column);
      hexToEncoded(hex).forEach((channel, i) => expect(255 * Math.abs(table[at + i] - channel)).toBeLessThan(1.5));
    };
    expectAt(0, 0, colours.paper);
    expectAt(DENSITY.pale, 0, colours.inkPale);
    expectAt(DENSITY.mid, 0, colours.inkMid);
    expectAt(DENSITY.full, 0, colours.ink);
    expectAt(0, DENSITY.accentHaze, colours.accentHaze);
    expectAt(0, DENSITY.accentFull, colours.accent);
  },
);
