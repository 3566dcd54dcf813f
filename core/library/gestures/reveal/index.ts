import { clamp, mix } from '../../../basics/math/scalar';
import { shareWhenReached } from '../../../basics/time/curve';
import { defineGesture } from '../../../engine/marks/gesture';
import { stencilBox } from '../../../materials/sources/stencil';
import { guessMeasure, typeset } from '../../../materials/type/typeset';
import { panAt } from '../panAt';
import { bakeReveal } from './bakeReveal';
import { createRevealMark, DRY_SECONDS } from './createRevealMark';
import { gatherStencil } from './gatherStencil';
import { REVEAL_PARAMS } from './params';
import { touchPoints } from './touchPoints';

const BREATH = { leadSeconds: 0.6, seconds: 1.4 };
const PLUCK = { lagSeconds: 0.15, note: 50 };
/** The progress at which its first ink plainly shows. */
const FIRST_INK = 0.018;
/** Words and logos stay legible on the wettest paper. */
const LEAST_BITE = 0.5;

export const reveal = defineGesture({
  name: 'reveal',
  label: 'Reveal',
  description: 'Ink soaks into the shape of your logo, picture or words.',
  group: 'paper',
  params: REVEAL_PARAMS,
  duration: 3,
  curve: { bezier: [0.2, 0.3, 0.6, 0.92] },
  bodyDensity: 0.6,
  wets: ({ params }) => ({
    water: params.water,
    bite: mix(1, LEAST_BITE, Math.sqrt(params.bleed)),
    thinness: 0,
    outline: ['wetness', 0, 0.6],
  }),
  covers: ({ pigment, source, text }) => pigment === 'own' && (source !== '' || text !== ''),
  gather: gatherStencil,
  path: {
    param: 'points',
    shape: 'points',
    lines: ({ params }) => [touchPoints(params.points)],
    isUnused: ({ params }) => params.spread !== 'points',
  },
  dropParams: { picture: 'source', font: 'fontFile' },
  settleSeconds: () => DRY_SECONDS,
  bounds({ params, gathered }) {
    if (params.source || !params.text.trim()) return stencilBox(gathered ?? { width: 1, height: 1 });
    const [left, top, right, bottom] = typeset(params, guessMeasure).box;
    return stencilBox({ width: right - left, height: bottom - top });
  },
  strikeSeconds: ({ duration, curve }) => duration * shareWhenReached(curve, FIRST_INK),
  cues({ params, duration }) {
    const pan = panAt(clamp(params.x));
    return [
      { name: 'breath', voice: 'breath', at: -BREATH.leadSeconds, params: { length: BREATH.seconds, pan } },
      { name: 'pluck', voice: 'pluck', at: duration + PLUCK.lagSeconds, params: { note: PLUCK.note, pan } },
    ];
  },
  bake: bakeReveal,
  createMark: createRevealMark,
});
