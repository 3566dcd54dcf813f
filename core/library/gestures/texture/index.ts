import type { Rect } from '../../../basics/math/affine';
import { inkShader } from '../../../engine/gpu/inkShader';
import { dataTexture, rectGeometry } from '../../../engine/gpu/resources';
import { fieldLevel } from '../../../engine/marks/createWetMark';
import { defineGesture } from '../../../engine/marks/gesture';
import wetSteps from '../../../materials/water/wetSteps.glsl?raw';
import { bakeTexture } from './bakeTexture';
import { textureCues } from './cues';
import { TEXTURE_PARAMS } from './params';
import fragment from './texture.frag.glsl?raw';

const SHADER = inkShader([wetSteps, fragment]);
const BOUNDS: Rect = [-0.5, -0.5, 0.5, 0.5];
const DRY_SECONDS = 2.2;

export const texture = defineGesture({
  name: 'texture',
  label: 'Texture',
  description: 'A craft drawn in ink: cracks spread, threads are woven, rings grow.',
  group: 'paper',
  params: TEXTURE_PARAMS,
  duration: 4,
  curve: 'dissolve',
  wets: ({ params }) => ({
    water: 0.3 * params.water,
    bite: 1 - 0.7 * params.bleed,
    thinness: 0,
    outline: ['wetness', 0, 0.5],
  }),
  gather(params, ask) {
    const settings = ask.resource('textures', params.texture);
    return { live: settings, baked: settings && { inputs: settings, load: async () => settings } };
  },
  settleSeconds: () => DRY_SECONDS,
  bounds: () => BOUNDS,
  cues: textureCues,
  bake: bakeTexture,
  createMark({ side, lines, tones, area }) {
    const [lineMap, toneMap] = [lines, tones].map((pixels) => dataTexture(pixels, side, side, { mipmaps: true }));
    return {
      footprint: () => area,
      draw(moment, surface) {
        const { fade, dryness, bleed, wash } = moment.params;
        const geometry = rectGeometry(area.filter(surface.needs));
        surface.draw(SHADER, geometry, {
          lineMap,
          toneMap,
          fieldLevel: fieldLevel(side, moment, surface.grid),
          fade,
          dryness,
          wash,
          bleed: bleed * Math.sqrt(moment.paper.thirst),
          drySeconds: DRY_SECONDS,
        });
        geometry.dispose();
      },
      dispose() {
        lineMap.dispose();
        toneMap.dispose();
      },
    };
  },
});
