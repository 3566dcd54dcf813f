import { clamp, mix } from '../../../basics/math/scalar';
import type { InkMap, Line, Raster } from './Drawing';

/** `distance` and `radius` are in world units. */
type Visit = (pixel: number, distance: number, radius: number, time: number, line: Line) => void;

/** Visits the pixels within `reach` of each line's edge, some more than once. */
function traceLines(lines: readonly Line[], { width, height, scale }: Raster, reach: number, visit: Visit): void {
  for (const line of lines) {
    const { points, pressures, growth } = line;
    const segments = points.length / 2 - 1;
    for (let i = 0; i < segments; i++) {
      const [fromX, fromY] = [points[2 * i] * scale - 0.5, points[2 * i + 1] * scale - 0.5];
      const [dx, dy] = [points[2 * i + 2] * scale - 0.5 - fromX, points[2 * i + 3] * scale - 0.5 - fromY];
      const [first, second] = [(line.width * (pressures?.[i] ?? 1)) / 2, (line.width * (pressures?.[i + 1] ?? 1)) / 2];
      const pad = (Math.max(first, second) + reach) * scale;
      const left = Math.max(0, Math.ceil(fromX + Math.min(0, dx) - pad));
      const right = Math.min(width - 1, fromX + Math.max(0, dx) + pad);
      const bottom = Math.min(height - 1, fromY + Math.max(0, dy) + pad);
      const inverse = 1 / (dx * dx + dy * dy || 1);
      for (let y = Math.max(0, Math.ceil(fromY + Math.min(0, dy) - pad)); y <= bottom; y++)
        for (let x = left; x <= right; x++) {
          const share = clamp(((x - fromX) * dx + (y - fromY) * dy) * inverse);
          const squared = (x - fromX - share * dx) ** 2 + (y - fromY - share * dy) ** 2;
          if (squared >= pad * pad) continue;
          const time = mix(growth[0], growth[1], (i + share) / segments);
          visit(y * width + x, Math.sqrt(squared) / scale, mix(first, second, share), time, line);
        }
    }
  }
}

/** Lowers heights along lines. A hairline's groove is about `depth` deep, and the widest three times that. */
export function carveLines(
  heights: Float32Array,
  lines: readonly Line[],
  raster: Raster,
  depth: number,
  shoulder: number,
): void {
  const reach = Math.max(shoulder, 1 / raster.scale);
  const cuts = new Float32Array(heights.length);
  traceLines(lines, raster, reach, (pixel, distance, radius) => {
    const inside = Math.max(0, 1 - distance / (radius + reach));
    cuts[pixel] = Math.max(cuts[pixel], Math.min(3, 1.6 * Math.sqrt(radius)) * inside * inside * (2 - inside));
  });
  for (let i = 0; i < heights.length; i++) heights[i] = clamp(heights[i] - depth * cuts[i]);
}

/** Draws lines into a map of ink, `boldness` times as wide. */
export function inkLines({ ink, arrival }: InkMap, lines: readonly Line[], raster: Raster, boldness: number): void {
  const widened = lines.map((line) => ({ ...line, width: line.width * boldness }));
  traceLines(widened, raster, 1 / raster.scale, (pixel, distance, radius, time, { opacity }) => {
    const cover = clamp((radius - distance) * raster.scale + 0.5, 0, Math.min(1, 2 * radius * raster.scale)) * opacity;
    if (cover <= ink[pixel]) return;
    // Where a later line meets this one, it must not take away ink that was already there.
    arrival[pixel] = ink[pixel] > 0.25 * cover ? Math.min(arrival[pixel], time) : clamp(time);
    ink[pixel] = cover;
  });
}
