import { mix, smoothstep } from '../../../../basics/math/scalar';
import { GATHERING_TIME, type RingPose } from '../flow/ring';
import type { Interval } from '../flow/traceRings';
import { BODY, CRUMPLE, LINEAGE, MELT, PIGMENT, type Points, POOLED, POURED_AT, SHOWN, STRIDE } from './vertex';

/** In radii: how far from a ring's centre ink counts as held by it. */
const HOLD = 1.35;
const MOST_POOLED = 2.3;
const STALLED_POOLED = 0.2;
const BOWL_MELTING_RATE = 0.6;
const SWALLOWED_POOLING = 0.6;
const POOLING_RATE = 1;
const DRAINED = 0.5;
const DRAINING_RATE = 0.16;
const SWALLOWING_RATE = 2.7;
const CRUMPLED_MELTING_RATE = 0.8;
/** Ink fainter than this melts inside a ring, where it would be wound ever finer. */
const [FAINT_SHEET, FAINT_STRAND] = [0.003, 0.08];
const APPEARING_TIME = 1.3;
/** Under 1, so that veils and cores show at once. */
const COMPRESSION = 0.75;

/** Ink drains down the arches into a ring, which winds it finer than any mesh: so it darkens, blurs and melts there. */
function mingleIn(
  { vertices, vertexCount }: Points,
  { ring, centre, axis, radius, age }: RingPose,
  span: number,
): void {
  const perHold2 = 1 / (HOLD * radius) ** 2;
  const rate = span * smoothstep(0, 0.8, age);
  // One that breaks up is drained in its turn.
  const stalled = ring.swell && smoothstep(0.55, 0.85, age / ring.life);

  const swallowing = (1 - stalled) * SWALLOWING_RATE * smoothstep(0.4 * GATHERING_TIME, 1.5 * GATHERING_TIME, age);
  // As the vertices store it.
  const lineage = Math.fround(ring.bornAt);
  const { x, y, z } = centre;
  for (let at = 0; rate && at < vertexCount * STRIDE; at += STRIDE) {
    const dx = vertices[at] - x;
    const dy = vertices[at + 1] - y;
    const dz = vertices[at + 2] - z;
    const held = rate * (1 - (dx * dx + 2 * dy * dy + dz * dz) * perHold2);
    // The first ring has nothing to swallow, and only keeps its core dark.
    if (held <= 0 || !(ring.source || vertices[at + BODY])) continue;
    const isSwallowed = vertices[at + LINEAGE] < lineage;
    if (vertices[at + LINEAGE] > lineage) continue;

    const faint = vertices[at + BODY] ? FAINT_STRAND : FAINT_SHEET;
    const faintness = faint / (faint + vertices[at + PIGMENT]);
    // What lies along the axis is spared: it is the stem.
    const ahead = dx * axis.x + dy * axis.y + dz * axis.z;
    const offAxis =
      0.1 + 0.9 * smoothstep(0.05, 0.3, (dx * dx + dy * dy + dz * dz - ahead * ahead) / (radius * radius));
    const pooled = mix(MOST_POOLED, STALLED_POOLED, stalled * offAxis) * (isSwallowed ? SWALLOWED_POOLING : 1);
    vertices[at + POOLED] += (pooled - vertices[at + POOLED]) * held * POOLING_RATE;
    const melting = Math.max(0, faintness - vertices[at + MELT]) + (isSwallowed ? swallowing * offAxis : 0);
    vertices[at + MELT] = Math.min(1, vertices[at + MELT] + melting * held);
  }
}

/** As a ring stalls, the bowl across its front dissolves, and leaves its core to hang as open arches. */
function openBowl(
  { vertices, vertexCount }: Points,
  { ring, centre, axis, radius, age }: RingPose,
  span: number,
): void {
  const rate =
    ring.swell &&
    BOWL_MELTING_RATE * span * smoothstep(0.5, 0.75, age / ring.life) * smoothstep(1.2, 0.9, age / ring.life);
  for (let at = 0; rate && at < vertexCount * STRIDE; at += STRIDE) {
    const dx = (vertices[at] - centre.x) / radius;
    const dy = (vertices[at + 1] - centre.y) / radius;
    const dz = (vertices[at + 2] - centre.z) / radius;
    const ahead = dx * axis.x + dy * axis.y + dz * axis.z;
    if (ahead < 0 || vertices[at + BODY] || vertices[at + LINEAGE] > Math.fround(ring.bornAt)) continue;
    const inBowl = smoothstep(0, 0.35, ahead) * smoothstep(1.1, 0.4, dx * dx + dy * dy + dz * dz - ahead * ahead);
    vertices[at + MELT] = Math.min(1, vertices[at + MELT] + rate * inBowl);
  }
}

/** Works out how dark each point is drawn at some time. */
export function shade({ vertices, vertexCount }: Points, time: number): void {
  for (let at = 0; at < vertexCount * STRIDE; at += STRIDE) {
    const appeared = smoothstep(0, APPEARING_TIME, time - vertices[at + POURED_AT]);
    const left = Math.max(0, 1 - 1.2 * vertices[at + MELT] ** 2);
    vertices[at + SHOWN] =
      (vertices[at + PIGMENT] * vertices[at + POOLED]) ** COMPRESSION * appeared * left * Math.sqrt(left);
  }
}

/** What an interval does to ink besides moving it. */
export function mingle(points: Points, { start, span, endPoses }: Interval): void {
  const { vertices, vertexCount } = points;
  for (const pose of endPoses) {
    if (pose.ring.ink && (pose.ring.source || !pose.ring.swell)) mingleIn(points, pose, span);
    openBowl(points, pose, span);
  }
  for (let at = 0; at < vertexCount * STRIDE; at += STRIDE) {
    vertices[at + POOLED] += (DRAINED - vertices[at + POOLED]) * DRAINING_RATE * span;
    vertices[at + MELT] = Math.min(1, vertices[at + MELT] + CRUMPLED_MELTING_RATE * span * vertices[at + CRUMPLE] ** 2);
  }
  shade(points, start + span);
}
