import { boundsOf, padRect } from '../../../basics/math/affine';
import type { Values } from '../../../basics/params/spec';
import type { Polyline } from '../../../basics/paths/polylines';
import { Sources } from '../../../basics/Sources';
import { shareWhenReached } from '../../../basics/time/curve';
import { defineGesture } from '../../../engine/marks/gesture';
import { BRUSH_PIXELS } from '../../../materials/brush/hand';
import { svgLines } from '../../../materials/sources/svg/svgLines';
import type { Ask, Gathering } from '../../../scene/gathering';
import { createBrushMark, DRY_SECONDS } from '../createBrushMark';
import { wettingOf } from '../wettingOf';
import { bakeStroke } from './bakeStroke';
import { strokeCues } from './cues';
import { brushRadius, paintStroke } from './paintStroke';
import { STROKE_PARAMS, type StrokeSpecs } from './params';
import { pressedPoints } from './pressure';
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
  bodyDensity: 0.55,
  wets(beat) {
    const { water, wetness, size } = beat.params;
    const radius = (size * handOf(beat).radius) / BRUSH_PIXELS;
    return wettingOf(radius, {
      water: water * (0.5 + 1.5 * wetness),
      thinness: 0.6 * wetness ** 3,
      outline: ['wetness', 0, 0.42],
    });
  },
  gather({ source }: Values<StrokeSpecs>, ask: Ask): Gathering<Polyline[], Polyline[]> {
    if (!source) return {};
    const trace = (sources: Sources): Promise<Polyline[]> => svgLines(sources, source);
    return { live: ask.file(source, 'lines', trace), baked: { files: [source], load: trace } };
  },
  path: {
    param: 'path',
    shape: 'line',
    hasPressure: true,
    lines: (beat) =>
      handOf(beat).strokes.map((touches) =>
        touches.map(({ x, y, pressure }) => [x / BRUSH_PIXELS, y / BRUSH_PIXELS, pressure]),
      ),
    girth: { param: 'width', of: (beat) => handOf(beat).radius / BRUSH_PIXELS },
    isUnused: ({ params }) => params.source !== '',
  },
  brushTool: { kinds: STROKE_PARAMS.brush, radius: brushRadius, points: pressedPoints, paint: paintStroke },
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
  bake: bakeStroke,
  createMark: createBrushMark<StrokeSpecs>,
});
