import type { Rect } from '../../../basics/math/affine';
import { shareWhenReached } from '../../../basics/time/curve';
import { inkShader } from '../../../engine/gpu/inkShader';
import { dataTexture, rectGeometry } from '../../../engine/gpu/resources';
import { defineGesture } from '../../../engine/marks/gesture';
import { decodeShape } from '../../../materials/sources/decodeShape';
import { panAt } from '../panAt';
import { bakeSeal } from './bakeSeal';
import { SEAL_REACH } from './carve';
import { SEAL_PARAMS } from './params';
import fragment from './seal.frag.glsl?raw';

const SHADER = inkShader([fragment]);
const REACH = SEAL_REACH / 2;
const FOOTPRINT: Rect[] = [[-REACH, -REACH, REACH, REACH]];
const PICTURE_PIXELS = 720;
const DRY_SECONDS = 1.6;
/** The progress at which the stone is plainly down. */
const CONTACT = 0.1;
/** The progress at which its print plainly shows. */
const FIRST_INK = 0.33;
const STEREO_WIDTH = 0.6;

export const seal = defineGesture({
  name: 'seal',
  label: 'Seal',
  description: 'A hand-cut stone, pressed once in vermilion.',
  group: 'paper',
  params: SEAL_PARAMS,
  duration: 0.5,
  curve: 'bloom',
  bodyDensity: 0.6,
  settleSeconds: () => DRY_SECONDS,
  bounds: () => [-0.5, -0.5, 0.5, 0.5],
  strikeSeconds: ({ duration, curve }) => duration * shareWhenReached(curve, FIRST_INK),
  cues({ params, curve, duration }) {
    const at = duration * shareWhenReached(curve, CONTACT);
    const pan = panAt(params.x, STEREO_WIDTH);
    return at === Infinity ? [] : [{ name: 'gong', voice: 'gong', at, params: { pan } }];
  },
  gather: ({ source, takesInk }) =>
    source
      ? { baked: { files: [source], load: (sources) => decodeShape(sources, source, PICTURE_PIXELS, takesInk) } }
      : {},
  bake: bakeSeal,
  createMark({ side, pixels }) {
    const sealMap = dataTexture(pixels, side, side, { mipmaps: true });
    const geometry = rectGeometry(FOOTPRINT);
    return {
      footprint: () => FOOTPRINT,
      draw: ({ params }, surface) =>
        surface.draw(SHADER, geometry, { sealMap, reach: REACH, paste: params.paste, drySeconds: DRY_SECONDS }),
      dispose() {
        sealMap.dispose();
        geometry.dispose();
      },
    };
  },
});
