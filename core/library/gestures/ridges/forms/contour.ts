import type { Random } from '../../../../basics/math/random';
import { bell, type Line, shifted } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';

const CONTOUR_TIME = 0.2;

/** Draws along a line from the sketch's time on, lifting and starting again: an outline is never one wire. */
export function contour(sketch: Sketch, random: Random, line: Line, radius: number, ink: number): void {
  const start = sketch.time;
  for (let index = 0; index < line.length - 4;) {
    const count = Math.floor(random(10, 40));
    const part = shifted(line.slice(index, index + count), 0.5 * radius * bell(random), 0.5 * radius * bell(random));
    const dry = [random(0.05, 0.35), random(0.45, 0.8)] as const;
    const brush = { radius: radius * random(0.6, 1.5), ink: ink * random(0.5, 1), dry, swell: 0.45, load: 0.3 };
    sketch.time = start + (CONTOUR_TIME * index) / line.length;
    if (random() < 0.85 || !index) sketch.stroke(part, { coat: 'line', ...brush });
    index += count + Math.floor(random(-3, 4));
  }
  sketch.time = start;
}
