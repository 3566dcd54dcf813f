import { boundsOf, padRect } from '../../math/affine';
import { svgLines } from '../../sources/svgLines';
import { shareWhenReached } from '../../time/curve';
import { defineGesture } from '../gesture';
import { bakeStroke } from './bakeStroke';
import { createStrokeMark, DRY_SECONDS } from './createStrokeMark';
import { strokeCues } from './cues';
import { BRUSH_PIXELS } from './hand';
import { STROKE_PARAMS } from './params';
import { handOf, touchAt } from './touchAt';

/** The brush lays ink with its first step, which plainly shows after this much more progress. */
const FIRST_INK = 0.002;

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
  strikeSeconds: (beat) =>
    beat.duration * shareWhenReached(beat.curve, handOf(beat).strokes[0][1].progress + FIRST_INK),
  cues: strokeCues,
  gather: async ({ source }, sources) => (source ? svgLines(sources, source) : undefined),
  bake: bakeStroke,
  createMark: createStrokeMark,
});
