import { scatterOf } from '../../../basics/math/random';
import { shareWhenReached } from '../../../basics/time/curve';
import { inkShader } from '../../../engine/gpu/inkShader';
import type { Uniforms } from '../../../engine/gpu/shader';
import { createWetMark } from '../../../engine/marks/createWetMark';
import { defineGesture } from '../../../engine/marks/gesture';
import wetInk from '../../../materials/water/wetInk.glsl?raw';
import wetSteps from '../../../materials/water/wetSteps.glsl?raw';
import type { Moment } from '../../../scene/SceneNode';
import { wettingOf } from '../wettingOf';
import { bakeWash } from './bakeWash';
import { washCues } from './cues';
import { WASH_PARAMS, type WashSpecs } from './params';
import { brushAt, planWash } from './passes';
import fragment from './wash.frag.glsl?raw';

const SHADER = inkShader([wetInk, wetSteps, fragment]);
/** Timed from each spot's own contact, so the last of the wash is dry this long after the beat ends. */
const DRY_SECONDS = 6;

function uniformsAt({ params, paper, seed }: Moment<WashSpecs>): Uniforms {
  const { load, grade, bleed, tideLines, backruns, granulation } = params;
  const { tideLine } = paper;
  return {
    load,
    grade,
    bleed,
    tideLines,
    backruns,
    granulation,
    tideLine,
    drySeconds: DRY_SECONDS,
    scatter: scatterOf(seed),
  };
}

/** The progress at which its first ink plainly shows. */
const FIRST_INK = 0.05;

export const wash = defineGesture({
  name: 'wash',
  label: 'Wash',
  description: 'A wide, wet brush lays a pale band or fills a shape, which dries with tide lines and backruns.',
  group: 'paper',
  params: WASH_PARAMS,
  duration: 3,
  curve: 'drift',
  bodyDensity: 0.12,
  wets: ({ params: { size, water } }) => wettingOf(size / 3, { water, thinness: 1, outline: ['wetness', 0, 0.95] }),
  path: { param: 'path', shape: 'outline', lines: (beat) => planWash(beat).outlines },
  settleSeconds: () => DRY_SECONDS,
  bounds: (beat) => planWash(beat).box,
  tip: (beat, progress) => brushAt(planWash(beat), progress).point,
  strikeSeconds: ({ duration, curve }) => duration * shareWhenReached(curve, FIRST_INK),
  cues: washCues,
  bake: bakeWash,
  createMark: (baked) => createWetMark(baked, { shaderAt: () => SHADER, uniformsAt }),
});
