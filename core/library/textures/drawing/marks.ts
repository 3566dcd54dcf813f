import type { Affine } from '../../../basics/math/affine';
import { clamp, length, mix } from '../../../basics/math/scalar';
import { FROM_THE_START, type Glow, type Growth, type Line, type Motif, type Stamp } from './Drawing';

/** A glow's opacity from its centre to its rim, at even steps: near enough a bell. */
export const GLOW_FALLOFF = [1, 0.86, 0.52, 0.17, 0];

export function line(
  points: readonly number[],
  width: number,
  colour: string,
  opacity: number,
  growth = FROM_THE_START,
  pressures?: readonly number[],
): Line {
  return { kind: 'line', points, width, pressures, colour, opacity, growth };
}

export function glow(matrix: Affine, colour: string, opacity: number, growth = FROM_THE_START): Glow {
  return { kind: 'glow', matrix, colour, opacity, growth };
}

export function stamp(motif: Motif, matrix: Affine, opacity = 1, growth = FROM_THE_START): Stamp {
  return { kind: 'stamp', motif, matrix, opacity, growth };
}

/** Scales, turns, then moves to a place. */
export function placed(x: number, y: number, scaleX = 1, scaleY = scaleX, angle = 0): Affine {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y];
}

export function grownShare([start, end]: Growth, progress: number): number {
  return progress >= Math.min(end, 1) ? 1 : clamp((progress - start) / (end - start));
}

/** The first part of a line. */
export function shortened(whole: Line, share: number): Line {
  const at = share * (whole.points.length / 2 - 1);
  const last = Math.floor(at);
  const cut = (values: readonly number[], stride: number): number[] => {
    const kept = values.slice(0, (last + 1) * stride);
    return [...kept, ...kept.slice(-stride).map((value, i) => mix(value, values[kept.length + i], at - last))];
  };
  return { ...whole, points: cut(whole.points, 2), pressures: whole.pressures && cut(whole.pressures, 1) };
}

/** A line moved sideways, to the right of its travel, by a distance at each point. */
export function beside(points: readonly number[], distance: (point: number) => number): number[] {
  const moved: number[] = [];
  for (let i = 0; i < points.length; i += 2) {
    const before = Math.max(i - 2, 0);
    const after = Math.min(i + 2, points.length - 2);
    const dx = points[after] - points[before];
    const dy = points[after + 1] - points[before + 1];
    const reach = distance(i / 2) / (length(dx, dy) || 1);
    moved.push(points[i] - dy * reach, points[i + 1] + dx * reach);
  }
  return moved;
}

/** The loop round a line whose width varies. */
export function outline(points: readonly number[], width: number, pressures: readonly number[]): number[] {
  const loop = beside(points, (i) => (width * pressures[i]) / 2);
  for (let i = points.length - 2; i >= 0; i -= 2) loop.push(2 * points[i] - loop[i], 2 * points[i + 1] - loop[i + 1]);
  return loop;
}
