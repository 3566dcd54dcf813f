import { boundsOf, padRect } from '../../math/affine';
import { inkShader } from '../../picture/gpu/inkShader';
import { createWetMark } from '../../wet/createWetMark';
import wetInk from '../../wet/wetInk.glsl?raw';
import { defineGesture } from '../gesture';
import { bakeStroke } from './bakeStroke';
import { strokeCues } from './cues';
import { BRUSH_PIXELS } from './hand';
import { STROKE_PARAMS, type StrokeSpecs } from './params';
import fragment from './stroke.frag.glsl?raw';
import { handOf, touchAt } from './touchAt';

const SHADER = inkShader([wetInk, fragment]);
const SPREAD_SECONDS = 2.6;
/** Timed from each spot's own contact, so the last of the stroke is dry this long after the beat ends. */
const DRY_SECONDS = 3.4;

export const stroke = defineGesture({
  name: 'stroke',
  label: 'Stroke',
  description: 'A loaded brush lands, travels and runs dry: an ensō, or any path.',
  group: 'paper',
  params: STROKE_PARAMS,
  duration: 2.1,
  curve: 'draw',
  bleeds: true,
  settleSeconds: () => DRY_SECONDS,
  bounds(beat) {
    const { strokes, radius } = handOf(beat);
    const line = boundsOf(strokes.flat().map(({ x, y }) => [x / BRUSH_PIXELS, y / BRUSH_PIXELS]));
    return padRect(line, radius / BRUSH_PIXELS);
  },
  tip(beat, progress) {
    const { x, y } = touchAt(beat, progress);
    return [x / BRUSH_PIXELS, y / BRUSH_PIXELS];
  },
  cues: strokeCues,
  bake: bakeStroke,
  createMark: (baked) =>
    createWetMark<StrokeSpecs>(baked, SHADER, ({ params, paper }) => ({
      bleed: params.bleed,
      tideLine: paper.tideLine,
      spreadSeconds: SPREAD_SECONDS,
      drySeconds: DRY_SECONDS,
    })),
});
