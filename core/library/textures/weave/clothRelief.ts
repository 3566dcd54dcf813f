import { noise1 } from '../../../basics/math/noise';
import { clamp, mix } from '../../../basics/math/scalar';
import type { InkMap, Raster } from '../drawing/Drawing';
import { modulo } from '../drawing/world';
import { along, fibreSlant, type ThreadSet } from './dressLoom';

/** Shares of the full height. */
const RISE = { floor: 0.06, lift: 0.4, round: 0.42, fibre: 0.035 };

/** `across` runs from -1 to 1 over the thread, and `fibre` from a furrow (-1) to a ridge (1). */
type Visit = (pixel: number, height: number, across: number, fibre: number, time: number) => void;

function sweepThreads(set: ThreadSet, twist: number, raster: Raster, visit: Visit): void {
  const { scale, width, height } = raster;
  const [length, breadth, stepAlong, stepAcross] = set.isWarp ? [height, width, width, 1] : [width, height, 1, width];
  const period = Math.round(set.pitch * set.threads.length * scale);
  // Fibres finer than the pixels would alias. A whole number of them pass in the cloth's length, so that it tiles.
  const strands = Math.min(4, (set.width * scale) / 5);
  const loop = Math.max(1, Math.round((fibreSlant(twist) * strands * set.length) / (set.width / 2)));
  for (const [index, thread] of set.threads.entries()) {
    const fibres = Float32Array.from({ length: 8 * loop }, (_, i) => {
      const at = i / 8 + 97 * index;
      return mix(noise1(at + loop), noise1(at), i / (8 * loop));
    });
    for (let i = 0; i < length; i++) {
      const share = (i + 0.5) / scale / set.length;
      const crossing = share * thread.places.length - 0.5;
      const lift = along(thread.lifts, crossing);
      const centre = along(thread.places, crossing) * scale;
      const girth = along(thread.widths, crossing);
      const radius = 0.5 * girth * mix(0.8, 1.04, lift) * scale;
      const base = RISE.floor + RISE.lift * lift;
      const round = RISE.round * Math.sqrt(girth / set.width) * 0.85;
      const time = mix(thread.laid[0], thread.laid[1], share);
      const wound = (8 + (set.isWarp ? share : -share)) * loop;
      for (let j = Math.ceil(centre - radius - 0.5); j + 0.5 < centre + radius; j++) {
        const place = j >= 0 && j < period ? j : modulo(j, period);
        if (place >= breadth) continue;
        const across = (j + 0.5 - centre) / radius;
        const at = 8 * (wound + across * strands);
        const fibre = mix(fibres[(at | 0) % fibres.length], fibres[((at | 0) + 1) % fibres.length], at - (at | 0));
        const dome = 1 - across * across;
        // The flanks run down to the floor, which leaves no cliff for a normal map to trip on.
        const flank = Math.min(1, 3.5 * dome);
        const top = (base + round * dome + RISE.fibre * fibre) * flank * (2 - flank);
        visit(i * stepAlong + place * stepAcross, top, across, fibre, time);
      }
    }
  }
}

export function clothHeights(sets: readonly ThreadSet[], twist: number, raster: Raster): Float32Array {
  const heights = new Float32Array(raster.width * raster.height);
  for (const set of sets)
    sweepThreads(set, twist, raster, (pixel, height) => {
      if (height > heights[pixel]) heights[pixel] = Math.min(1, height);
    });
  return heights;
}

/** Each thread is a brush line that darkens at its edges and as it dives. */
export function clothInk(sets: readonly ThreadSet[], twist: number, raster: Raster): InkMap {
  const { width, height } = raster;
  const [heights, ink, arrival] = [0, 0, 1].map((value) => new Float32Array(width * height).fill(value));
  for (const set of sets)
    sweepThreads(set, twist, raster, (pixel, top, across, fibre, time) => {
      arrival[pixel] = Math.min(arrival[pixel], time);
      if (top <= heights[pixel]) return;
      heights[pixel] = top;
      const load = (set.isWarp ? 1.15 : 0.85) - 0.75 * top - 0.2 * fibre;
      ink[pixel] = clamp(load) * clamp(5 * (1 - Math.abs(across)));
    });
  return { width, height, ink, arrival };
}
