import { noise1, noise2 } from '../../basics/math/noise';
import { clamp, mix, smoothstep } from '../../basics/math/scalar';
import type { Brush } from './brushes';
import type { Hand, Touch } from './hand';
import type { Tracks } from './Tracks';

/** How far the brush rolls between the fingers, in radians. Its lanes cross as it does. */
const ROLL = 0.34;
/** Turning no tighter than this many radii, no hair ever runs backward, which would draw a whorl. */
const TIGHTEST_TURN = 1.25;
/** A round brush is this wide, and its streaks have the lengths written below. */
const USUAL_RADIUS = 70;

/** The hairs swing toward the line of travel by the shorter way, as a real tip flips over in a hairpin. */
function swing(twist: number, heading: number, step: number, radius: number): number {
  const error = heading - twist - Math.PI * Math.round((heading - twist) / Math.PI);
  const most = step / (TIGHTEST_TURN * radius);
  return twist + clamp(error * Math.min(1, step / (0.3 * radius)), -most, most);
}

/** Drags every hair of a freshly loaded brush along one stroke. Gives the footprint's radius at each touch. */
export function dragBrush(
  tracks: Tracks,
  brush: Brush,
  hand: Hand,
  touches: readonly Touch[],
  water: number,
  lane: number,
): number[] {
  const { hairs, tufts, kind } = brush;
  const [lastX, lastY] = [new Float32Array(hairs.length), new Float32Array(hairs.length)];
  const [gathering, drift, press] = [0, 1, 2].map(() => new Float32Array(tufts.length));
  const streakScale = Math.sqrt(USUAL_RADIUS / hand.radius);
  const landingPixels = 0.3 * hand.radius * kind.depth + 1e-3;
  const total = touches[touches.length - 1].distance;
  let twist = touches[0].heading;
  let bent = 0;

  return touches.map((touch, index) => {
    const { used, lingering } = touch;
    const run = touch.distance * streakScale;
    // A flat brush cannot come to a point, so it frays as it lifts.
    const frayed = (1 - kind.depth) * smoothstep(0.6, 0.1, touch.pressure);
    const split =
      mix(smoothstep(0.12, 0.85, used), 1, Math.max(kind.wear, frayed)) * (1 - 0.6 * lingering * (1 - kind.wear));
    // A dry brush stays splayed as it lifts.
    bent = Math.max(
      touch.pressure,
      mix(bent, touch.pressure, mix(0.1, 0.012, split) * Math.min(3, hand.step * streakScale)),
    );
    const radius =
      hand.radius * mix(kind.tip, 1, bent) * Math.min(1, Math.sqrt(touch.distance / landingPixels) + 1 - kind.depth);
    twist = swing(twist, touch.heading, hand.step, Math.max(radius, 1));
    const rolled = twist + ROLL * split * (noise1(lane + 300 + run / 330) + 0.3 * noise1(lane + 400 + run / 110));
    const [cos, sin] = [Math.cos(rolled), Math.sin(rolled)];

    // The whole brush skips a little as the hand shakes.
    const chatter = 0.22 * noise1(lane + run / 35) + 0.2 * noise1(lane + 20 + run / 140);
    for (const [i, tuft] of tufts.entries()) {
      gathering[i] = split * (0.3 + 0.3 * noise1(tuft.lane + run / 150));
      drift[i] = (0.015 + 0.085 * split) * noise1(tuft.lane + 70 + run / 190);
      const lift = 0.6 * noise1(tuft.lane + 140 + run / 130) + 0.75 * noise2(lane + tuft.across * 2.2, run / 230);
      press[i] = 1.05 + 0.2 * split + (0.15 + 0.9 * split) * lift + split * chatter;
    }
    const edgeAt = (side: number): number =>
      0.95 + (0.06 + 0.1 * split) * noise1(side + run / 90) + (0.03 + 0.04 * split) * noise1(side + 50 + run / 15);
    const [leftEdge, rightEdge] = [edgeAt(lane), edgeAt(lane + 200)];
    const lifted = smoothstep(
      -0.05,
      0.4,
      touch.pressure +
        1 -
        smoothstep(0.2, 0.8, touch.distance / total) * Math.max(1 - kind.depth ** 4, smoothstep(0.1, 0.5, used)),
    );
    const freshness = 0.9 * Math.exp(-run / 170);
    const damp = water * (0.04 + 0.5 * Math.exp(-5.5 * used) + 0.5 * lingering * (1 - 0.6 * used));
    const share = (lifted * 2 * radius) / hairs.length;
    if (index) tracks.advance(touch.progress);

    for (let h = 0; h < hairs.length; h++) {
      const hair = hairs[h];
      const { tuft, isStray } = hair;
      const wander = (isStray ? 0.02 + 0.2 * split : 0.02) * noise1(hair.lane + run / 130);
      const across = mix(hair.across, tufts[tuft].across, isStray ? 0 : gathering[tuft]) + drift[tuft] + wander;
      const x = touch.x + radius * (cos * hair.along - sin * across);
      const y = touch.y + radius * (sin * hair.along + cos * across);
      const spent = used / hair.lasts;
      const load = Math.exp(-2 * spent * spent * spent) * (1 + 0.8 * lingering) + 0.25 * lingering;
      // Outer hairs leave the paper one by one: that, not a wobbling outline, makes an edge ragged.
      const clearance = (hair.across < 0 ? leftEdge : rightEdge) - Math.abs(hair.across);
      const down = clearance > 0.14 ? 1 : smoothstep(0, 0.06, clearance + 0.07 * noise1(hair.lane + 40 + run / 22));
      const skip = Math.max(0, press[tuft] + (0.25 + 0.65 * split) * noise1(hair.lane + 90 + run / 48));
      const tone = mix(hair.tone, 1.32, Math.max(0.7 * split, freshness));
      if (index)
        tracks.line(lastX[h], lastY[h], x, y, load * down * skip * share, tone, smoothstep(0.55, 1.1, load) * damp);
      lastX[h] = x;
      lastY[h] = y;
    }
    return radius;
  });
}
