import { smoothstep } from '../../../math/scalar';
import { GATHERING_TIME, type RingPose } from '../flow/ring';
import type { Interval } from '../flow/traceRings';
import { BODY, CRUMPLE, LINEAGE, MELT, PIGMENT, POOLED, type Points, POURED_AT, SHOWN, STRIDE } from './vertex';

/** In radii: how far from a ring's centre ink counts as held by it. */
const HOLD = 1.35;
const MOST_POOLED = 2.2;
const POOLING_RATE = 0.7;
const DRAINED = 0.8;
const DRAINING_RATE = 0.1;
const SWALLOWING_RATE = 1.4;
const CRUMPLED_MELTING_RATE = 0.8;
/** Ink fainter than this melts inside a ring, where it would be wound ever finer. */
const [FAINT_SHEET, FAINT_STRAND] = [0.003, 0.15];
const APPEARING_TIME = 1.3;
/** Under 1, so that veils and cores show at once. */
const COMPRESSION = 0.75;

/** Ink drains down the arches into a ring, which winds it finer than any mesh: so it darkens, blurs and melts there. */
function mingleIn({ vertices, vertexCount }: Points, { ring, centre, radius, age }: RingPose, span: number): void {
  const perHold2 = 1 / (HOLD * radius) ** 2;
  const rate = span * smoothstep(0, 0.8, age) * smoothstep(1.1, 0.7, age / ring.life);
  const swallowing = ring.ink && SWALLOWING_RATE * smoothstep(0.4 * GATHERING_TIME, 1.5 * GATHERING_TIME, age);
  const lineage = ring.bornAt - 1e-3;
  const { x, y, z } = centre;
  for (let at = 0; rate && at < vertexCount * STRIDE; at += STRIDE) {
    const dx = vertices[at] - x;
    const dy = vertices[at + 1] - y;
    const dz = vertices[at + 2] - z;
    const held = rate * (1 - (dx * dx + 2 * dy * dy + dz * dz) * perHold2);
    if (held <= 0) continue;
    vertices[at + POOLED] += (MOST_POOLED - vertices[at + POOLED]) * held * POOLING_RATE;
    const faint = vertices[at + BODY] ? FAINT_STRAND : FAINT_SHEET;
    const faintness = faint / (faint + vertices[at + PIGMENT]);
    const melting = Math.max(0, faintness - vertices[at + MELT]) + (vertices[at + LINEAGE] < lineage ? swallowing : 0);
    vertices[at + MELT] = Math.min(1, vertices[at + MELT] + melting * held);
  }
}

/** Works out how dark each point is drawn at some time. */
export function shade({ vertices, vertexCount }: Points, time: number): void {
  for (let at = 0; at < vertexCount * STRIDE; at += STRIDE) {
    const appeared = smoothstep(0, APPEARING_TIME, time - vertices[at + POURED_AT]);
    const left = Math.max(0, 1 - 1.1 * vertices[at + MELT] ** 2);
    vertices[at + SHOWN] =
      (vertices[at + PIGMENT] * vertices[at + POOLED]) ** COMPRESSION * appeared * left * Math.sqrt(left);
  }
}

/** What an interval does to ink besides moving it. */
export function mingle(points: Points, { start, span, endPoses }: Interval): void {
  const { vertices, vertexCount } = points;
  for (const pose of endPoses) mingleIn(points, pose, span);
  for (let at = 0; at < vertexCount * STRIDE; at += STRIDE) {
    vertices[at + POOLED] += (DRAINED - vertices[at + POOLED]) * DRAINING_RATE * span;
    vertices[at + MELT] = Math.min(1, vertices[at + MELT] + CRUMPLED_MELTING_RATE * span * vertices[at + CRUMPLE] ** 2);
  }
  shade(points, start + span);
}
