import { clamp } from '../../../basics/math/scalar';
import { defineGesture } from '../../../engine/marks/gesture';
import { PUPPET_PARAMS } from '../../puppets/beat/params';
import { routeOf } from '../../puppets/beat/route';
import { panAt } from '../panAt';
import { bakePuppet } from './bakePuppet';
import { createPuppetMark } from './draw/createPuppetMark';
import { gatherPuppet, longestBlend } from './gatherPuppet';
import { migrateBeat } from './migrateBeat';
import { sweptBox } from './sweptBox';

const BREATH = { leadSeconds: 0.5, seconds: 1.6 };
const PLUCK = { lagSeconds: 0.2, note: 57 };

export const puppet = defineGesture({
  name: 'puppet',
  label: 'Puppet',
  description: 'Your layered drawing sways, swims and travels, in its own colours or as ink.',
  group: 'water',
  params: PUPPET_PARAMS,
  duration: 6,
  curve: { bezier: [0.3, 0.2, 0.55, 1] },
  migrateBeat,
  path: { param: 'path', shape: 'line', span: 'travel', lines: ({ params }) => [routeOf(params)?.line ?? [[0, 0]]] },
  gather: gatherPuppet,
  keyLagSeconds: longestBlend,
  covers: ({ pigment, puppet }) => pigment === 'own' && puppet !== '',
  settleSeconds: ({ params, duration }) => Math.max(params.lingers, params.entrance - duration),
  bounds: (beat) => sweptBox(beat, routeOf(beat.params)?.line),
  restingBounds: (beat) => sweptBox(beat, routeOf(beat.params)?.line.slice(-1)),
  tip({ params }, progress) {
    const route = routeOf(params);
    return route?.pointAt(progress * route.length) ?? [0, 0];
  },
  cues({ params }) {
    const pan = panAt(clamp(params.x));
    return [
      { name: 'breath', voice: 'breath', at: -BREATH.leadSeconds, params: { length: BREATH.seconds, pan } },
      { name: 'pluck', voice: 'pluck', at: PLUCK.lagSeconds, params: { note: PLUCK.note, pan } },
    ];
  },
  bakesWithoutSeed: true,
  bake: bakePuppet,
  createMark: createPuppetMark,
});
