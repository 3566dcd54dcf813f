import type { Rect } from '../../math/affine';
import { createRandom } from '../../math/random';
import { clamp } from '../../math/scalar';
import { inkShader } from '../../picture/gpu/inkShader';
import { type BeatFacts, defineGesture } from '../gesture';
import { bandGeometry } from './bandGeometry';
import { DRIFT_SECONDS, driftedBy } from './drift';
import fragment from './mist.frag.glsl?raw';
import vertex from './mist.vert.glsl?raw';
import { MIST_PARAMS, type MistSpecs } from './params';

const SHADER = inkShader([fragment], vertex);
const WIND_LEAD_SECONDS = 0.5;
const WIND_TAIL_SECONDS = 3;
const LONGEST_WIND_SECONDS = 30;

function bandOf({ params }: BeatFacts<MistSpecs>): Rect {
  return [-0.5, -params.height / 2, 0.5, params.height / 2];
}

export const mist = defineGesture({
  name: 'mist',
  label: 'Mist',
  description: 'Banks of fog gather and drift, hiding the ink behind them.',
  group: 'landscape',
  params: MIST_PARAMS,
  duration: 4,
  curve: 'dissolve',
  settleSeconds: () => DRIFT_SECONDS,
  bounds: bandOf,
  cues: ({ params, duration }) => [
    {
      name: 'wind',
      voice: 'wind',
      at: -WIND_LEAD_SECONDS,
      params: {
        length: Math.min(duration + WIND_TAIL_SECONDS, LONGEST_WIND_SECONDS),
        gusts: 0.2 + 0.5 * Math.abs(params.drift),
        pan: clamp(params.x - 0.5, -1, 1),
      },
    },
  ],
  createMark() {
    const geometry = bandGeometry();
    return {
      footprint: (moment) => [bandOf(moment)],
      draw({ params, seed, time, duration, progress }, surface) {
        const { height, cover, wisps, billow, softness, shadow, drift } = params;
        const random = createRandom(seed);
        surface.draw(SHADER, geometry, {
          ...{ height, cover, wisps, billow, softness, shadow },
          gathered: progress,
          drifted: driftedBy(time, duration, drift),
          scatter: [random(), random()],
          // Alternate banks lie to either side, so that the band steps across the picture.
          middles: [1, -0.6, 0.6, -1].map(
            (
              (side) => (step) =>
                side * step * random(0.04, 0.2)
            )(random() < 0.5 ? -1 : 1),
          ),
        });
      },
      dispose: () => geometry.dispose(),
    };
  },
});
