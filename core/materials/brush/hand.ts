import { noise1 } from '../../basics/math/noise';
import type { Random } from '../../basics/math/random';
import { clamp, length, mix, smoothstep, wrapAngle } from '../../basics/math/scalar';
import { lineLength, type Polyline, resample } from '../../basics/paths/polylines';

/** The brush works in pixels of a stroke at its usual size: this many to the mark's extent. */
export const BRUSH_PIXELS = 670;

/** Where the hand is, and what it is doing, at one step of a stroke. Lengths are brush pixels. */
export interface Touch {
  readonly x: number;
  readonly y: number;
  readonly pressure: number;
  readonly heading: number;
  /** From the start of this stroke. */
  readonly distance: number;
  /** From 0 to 1: how much the hand lingers, as it lands and in tight turns. */
  readonly lingering: number;
  /** How much of the brush's ink is gone; hairs starve at about 1. */
  readonly used: number;
  /** From 0 to 1, over all of the hand's strokes. */
  progress: number;
}

export interface Hand {
  readonly strokes: readonly (readonly Touch[])[];
  /** The brush's radius at full pressure. */
  readonly radius: number;
  readonly step: number;
}

/** The stroke that empties a brush of ordinary dryness. */
const INK_LASTS_PIXELS = 1740;
const MAX_EXTENTS = 400;
/** Lifting and landing take as long as drawing this far. */
const LIFT_PIXELS = 120;

/** For a path that gives none: press, ride a slow swell, and lift. */
function naturalPressure(distance: number, total: number, radius: number, lane: number): number {
  const press = 0.22 * Math.exp(-distance / (3 * radius));
  const swell = 0.17 * noise1(lane + distance / (130 + 3 * radius));
  const lift = smoothstep(0, Math.min(0.45 * total, 9 * radius), total - distance);
  return (0.78 + press + swell) * mix(total < 2 * radius ? 1 : 0.08, 1, Math.sqrt(lift));
}

function touchesAlong(line: Polyline, { radius, step }: Omit<Hand, 'strokes'>, dryness: number, lane: number): Touch[] {
  const [x, y, pressure] = line[0];
  // A lone point is a dab, which still slides a little.
  const isDab = lineLength(line) < 0.6 * radius;
  const drawn: Polyline = isDab
    ? [
        [x - 0.25 * radius, y - 0.2 * radius, pressure],
        [x + 0.25 * radius, y + 0.2 * radius, pressure],
      ]
    : line;
  const points = resample(drawn, step);
  const total = lineLength(drawn);
  const pointAt = (i: number): Polyline[number] => points[clamp(i, 0, points.length - 1)];
  const angleAt = (i: number): number => {
    const at = clamp(i, 0, points.length - 1);
    return Math.atan2(pointAt(at + 2)[1] - pointAt(at - 2)[1], pointAt(at + 2)[0] - pointAt(at - 2)[0]);
  };
  const turnSpan = Math.ceil((0.8 * radius + 6) / step);
  const driest = 0.72 + 0.55 * dryness;
  return points.map(([x, y, pressure], i): Touch => {
    const distance = (total * i) / (points.length - 1);
    const turn = Math.abs(wrapAngle(angleAt(i + turnSpan) - angleAt(i - turnSpan)));
    const spent = (2 * dryness * distance) / INK_LASTS_PIXELS / driest;
    return {
      x,
      y,
      distance,
      pressure: Math.min(pressure ?? naturalPressure(distance, total, radius, lane), 1.4),
      heading: angleAt(i),
      lingering: Math.min(1, Math.exp(-distance / (40 + radius)) + 0.8 * smoothstep(0.5, 2.2, turn)),
      // However long the path, the brush never quite gives out.
      used: (driest * spent) / (1 + spent ** 4) ** 0.25,
      progress: 0,
    };
  });
}

function keepTime(strokes: readonly Touch[][], step: number): void {
  let clock = 0;
  let last: Touch | undefined;
  for (const touches of strokes) {
    if (last) clock += LIFT_PIXELS + 0.3 * length(touches[0].x - last.x, touches[0].y - last.y);
    for (const [i, touch] of touches.entries()) touch.progress = clock += i && step * (1 + 1.3 * touch.lingering);
    last = touches.at(-1);
  }
  for (const touch of strokes.flat()) touch.progress /= clock;
}

/**
 * How the hand moves through some lines, one stroke to each. They and the radius are in brush pixels. At a `dryness` of
 * 0.5 the brush empties in about the length of a circle.
 */
export function moveHand(lines: readonly Polyline[], radius: number, dryness: number, random: Random): Hand {
  const extents = lines.reduce((sum, line) => sum + lineLength(line), 0) / BRUSH_PIXELS;
  // A scribble of great length takes longer steps, so that its bake still ends.
  const step = clamp(radius / 6, 1, 3) * Math.max(1, extents / MAX_EXTENTS) ** 2;
  const strokes = lines.map((line) => touchesAlong(line, { radius, step }, dryness, random(0, 999)));
  keepTime(strokes, step);
  return { strokes, radius, step };
}
