import type { TextureFields } from '@moyun/core/craft';
import type * as Craft from '../lab/craft.page';
import { openLab } from '../lab/openLab';
import { type Bench, median } from './bench';

const SIZES = [
  { side: 800, rounds: 7, atMost: 200 },
  { side: 4096, rounds: 1, atMost: 3000 },
];

const TEXTURES: Record<string, TextureFields> = {
  weave: { kind: 'weave' },
  'weave, satin': { kind: 'weave', params: { pattern: 'satin' } },
  'weave, densest': { kind: 'weave', params: { density: 120 } },
  crackle: { kind: 'crackle' },
  'crackle, densest': { kind: 'crackle', params: { density: 1, fine: 1 } },
  plank: { kind: 'wood' },
  'plank, densest': { kind: 'wood', params: { density: 1, pores: 1, knots: 5 } },
  'end grain': { kind: 'wood', params: { cut: 'end' } },
};

export default async function benchTextures({ report }: Bench): Promise<void> {
  const lab = await openLab<typeof Craft>('e2e/lab/craft.page.ts');
  try {
    for (const { side, rounds, atMost } of SIZES)
      for (const [name, fields] of Object.entries(TEXTURES)) {
        const times = [];
        for (let seed = 1; seed <= rounds; seed++) times.push(await lab.call('timeTexture', { ...fields, seed }, side));
        const drawMs = times.map((time) => time.drawMs);
        const encodeMs = median(times.map((time) => time.encodeMs));
        const detail = `first ${drawMs[0].toFixed(0)} ms; ${encodeMs.toFixed(0)} ms more to encode a PNG`;
        report({ name: `${name} at ${side} px`, value: median(drawMs), unit: 'ms', atMost, detail });
      }
  } finally {
    await lab.close();
  }
}
