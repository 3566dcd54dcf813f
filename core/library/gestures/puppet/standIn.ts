import { noise2 } from '../../../basics/math/noise';
import { createRandom } from '../../../basics/math/random';
import { clamp, length, mix, smoothstep, TAU } from '../../../basics/math/scalar';
import type { Pixels } from '../../../materials/sources/pictures/pixels';
import { channelName, jointName } from '../../puppets/rig/channels';
import { type Pose, REST_POSE } from '../../puppets/rig/pose';
import { rigSchema } from '../../puppets/rig/schema';

const [WIDTH, HEIGHT] = [900, 360];
const JOINTS = 5;
const STROKE_SECONDS = 2.2;
const MOST_BEND_DEGREES = 36;
const SLOWING_SHARE = 0.4;

export const STAND_IN_SOURCE = 'fish';

/** What a beat shows until it is given a puppet: a fish seen from above, facing right. */
export const STAND_IN = rigSchema.parse({
  width: WIDTH,
  height: HEIGHT,
  parts: [{ id: 'fish', states: [{ id: 'plain', source: STAND_IN_SOURCE }] }],
  tails: [{ id: 'spine', line: [0.72, 0].map((share) => [share * WIDTH, HEIGHT / 2]), joints: JOINTS }],
});

/** Where each touch of the brush lands and lifts, from the spine, then its radius and how dark it is at both ends. */
const TOUCHES = [
  [870, 0, 210, 0, 62, 1, 0.5],
  [700, 40, 570, 150, 24, 0.6, 0.12],
  [480, 22, 410, 84, 13, 0.5, 0.12],
  [270, 2, 30, 92, 28, 0.75, 0.12],
  [812, 50, 778, 60, 11, 1, 1],
];

function darknessAt(x: number, y: number): number {
  let light = 1;
  for (const [fromX, fromY, toX, toY, radius, landing, lifting] of TOUCHES) {
    const [dx, dy, px, py] = [toX - fromX, toY - fromY, x - fromX, Math.abs(y) - fromY];
    const span = length(dx, dy);
    const [along, aside] = [(px * dx + py * dy) / span ** 2, (px * dy - py * dx) / span];
    if (along <= 0 || along >= 1 || Math.abs(aside) > 1.2 * radius) continue;
    const half = radius * Math.sin(Math.PI * along ** 0.6) ** 0.75;
    const lanes = noise2(2 * along + fromX, (3.5 * aside) / (half + 4) + Math.sign(y) * fromY);
    const tone = mix(landing, lifting, along) * (1 - 0.35 * (aside / half) ** 2) + 0.3 * along * lanes;
    light *= 1 - clamp(tone) * smoothstep(-1, 1, half - Math.abs(aside));
  }
  return 1 - light;
}

export function paintStandIn(): Pixels {
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    rgba[4 * pixel + 3] = 255 * darknessAt(pixel % WIDTH, Math.floor(pixel / WIDTH) + 0.5 - HEIGHT / 2);
  }
  return { width: WIDTH, height: HEIGHT, rgba };
}

/** A wave runs down its spine, and slows to a halt as the beat comes to rest. */
export function standInPose(time: number, restsAt: number, seed: number): Pose {
  const slowing = SLOWING_SHARE * restsAt;
  const late = Math.max(0, time - restsAt + slowing);
  const strokes = createRandom(seed)() + (time - (late * late) / (2 * slowing)) / STROKE_SECONDS;
  const bends = Array.from({ length: JOINTS }, (_, joint) => {
    const along = (joint + 1) / JOINTS;
    return [
      channelName('spine', jointName(joint)),
      MOST_BEND_DEGREES * along * Math.sin(TAU * (strokes - 0.5 * along)),
    ];
  });
  return { ...REST_POSE, values: Object.fromEntries(bends) };
}
