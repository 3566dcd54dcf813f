import { clamp, length, mix, smoothstep } from '../../../../basics/math/scalar';
import { lineLength } from '../../../../basics/paths/polylines';
import { cloud, ease, NOISE_SIDE, speck, tooth } from '../sketch/grain';
import type { Stroke } from '../sketch/Sketch';
import type { Raster } from './Raster';
import type { Joint, StrokeCells } from './StrokeCells';

const SHARPEST_EDGE = 0.75;
const RIM_PIXELS = 3.5;
const TIME_PER_PIXEL = 4e-4;
/** Thin ink shows later than thick, so a mark swells as it lands. */
const THIN_LAG = 0.06;
/** A brush that goes down into the mist runs dry as well as pale. */
const MIST_THIRST = 0.22;

/** How far from its line a stroke can leave ink, in sketch pixels. */
export function strokeReach({ radius, swell = 0.3, bleed = 0 }: Stroke): number {
  return radius * Math.exp(2 * swell) + 2 * bleed + 6;
}

/** A broad brush cannot follow small wiggles, so it takes fewer joints, which is also far quicker. */
function jointsOf(raster: Raster, stroke: Stroke, total: number, offset: number): Joint[] {
  const { line, radius, chop, swell = 0.3, taper = 0.6 } = stroke;
  const { left, top, scale } = raster;
  const spacing = line.length > 8 ? 6 + 0.9 * radius : 0.9 * radius;
  const tremor = Math.min(1.3, 22 / radius);
  const joints: Joint[] = [];
  let [along, last] = [0, -Infinity];
  line.forEach(([x, y], index) => {
    if (index) along += length(x - line[index - 1][0], y - line[index - 1][1]);
    if (along - last < spacing && index < line.length - 1) return;
    last = along;
    const landing = chop ? 1 : mix(0.45, 1, smoothstep(0, 0.14, along / total));
    const lifting = 1 - taper * smoothstep(0.35, 1, along / total);
    const pressure = Math.exp(swell * clamp(cloud(tremor * along + offset, offset), -2, 2));
    const at = [(x - left) * scale - 0.5, (y - top) * scale - 0.5] as const;
    joints.push({ at, along: along * scale, radius: radius * landing * lifting * pressure * scale });
  });
  return joints;
}

/** A stroke with every default filled in. One fixed shape lets the engine compile the loop over its cells once. */
function withDefaults(stroke: Stroke, pixel: number) {
  const { line, radius, time, load = 0, melt = 0, rim = 0, bleed = 0, chop = 0, inside = false } = stroke;
  const [headThirst, tailThirst] = stroke.dry ?? [0, 0];
  const [headShows, tailShows] = stroke.shows;
  return {
    time,
    load,
    melt,
    rim,
    chop,
    inside,
    headThirst,
    tailThirst,
    headShows,
    tailShows,
    offset: Math.floor(Math.abs(73 * line[0][0] + 131 * line[0][1] + 997 * radius)) % NOISE_SIDE,
    total: lineLength(line) + 1e-3,
    head: 0.4 * radius,
    ragged: Math.min(0.2 + 0.06 * radius, 2.2) + 0.35 * bleed,
    // Ink that runs far spreads in broader lobes.
    frilliness: pixel * (1 + 2 / (1 + bleed / 8)),
    edge: SHARPEST_EDGE * Math.max(1, pixel) + bleed,
    // A line finer than a cell comes out wider than it is, and so must be paler.
    ink: stroke.ink * Math.min(1, 0.3 + (1.4 * radius) / pixel),
  };
}

type FullStroke = ReturnType<typeof withDefaults>;

function deposit(
  raster: Raster,
  near: StrokeCells,
  full: FullStroke,
  target: Float32Array,
  arrival: Float32Array,
): void {
  const { columns, body, grain } = raster;
  const { cells, places, count } = near;
  const { time, load, melt, rim, chop, inside, offset, total, head, ragged, frilliness, edge, ink } = full;
  const { headThirst, tailThirst, headShows, tailShows } = full;
  const pixel = 1 / raster.scale;
  const loadedSide = load < 0 ? -1 : 1;
  const bias = Math.abs(load);
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    const row = (cell / columns) | 0;
    const column = cell - row * columns;
    const along = places[4 * index + 1] * pixel;
    const across = places[4 * index + 2] * pixel;
    const half = places[4 * index + 3] * pixel;
    const height = grain * tooth(column, row);

    let depth = half - Math.sqrt(places[4 * index]) * pixel;
    if (chop !== 0 && along < 6 * head) {
      const bristleTips = 0.3 * Math.min(head, 11) * speck(6 * across, offset);
      depth = Math.min(depth, along - head + 0.4 * chop * across - (0.45 * across * across) / half + bristleTips);
    }
    depth += ragged * speck(column * frilliness + offset, row * frilliness) + height * (0.1 + 0.16 * edge);
    if (depth <= -edge) continue;

    const share = clamp(along / total);
    const sideways = clamp((across / half) * loadedSide, -1, 1);
    const shows = (inside ? body[cell] : 1) * mix(headShows, tailShows, share);
    let laid = ease(0.5 + (0.5 * depth) / edge) * (1 + melt * (ease(0.6 * (sideways + 1)) * (1 - share * share) - 1));
    if (tailThirst > 0) {
      // Lanes of bristles run out of ink one by one, then catch only the peaks of the paper.
      const tufts = speck(6 * across + offset, 0.35 * along + offset);
      const lane = 0.5 * tufts + 0.55 * grain * speck(34 * across, 0.5 * along + offset);
      const thirst = mix(headThirst, tailThirst, share) - 0.25 * sideways * bias + MIST_THIRST * (1 - shows);
      laid *= ease(0.7 * (lane + 0.42 * height + 2.9 - 4 * thirst)) * (1 + 0.14 * lane);
    }
    if (laid <= 0) continue;

    const dried = 1 + rim * ease(1 - depth / RIM_PIXELS);
    target[cell] += ink * laid * shows * (1 + bias * sideways) * (1 - 0.3 * share) * dried;
    const block = raster.blockOf(column, row);
    arrival[block] = Math.min(arrival[block], time + share * total * TIME_PER_PIXEL + (1 - laid) * THIN_LAG);
  }
}

export function layStroke(raster: Raster, near: StrokeCells, stroke: Stroke): void {
  const full = withDefaults(stroke, 1 / raster.scale);
  const margin = (full.edge + 0.5 + 1.6 * full.ragged) * raster.scale;
  near.follow(jointsOf(raster, stroke, full.total, full.offset), margin, full.inside);
  deposit(raster, near, full, raster.ink[stroke.coat], raster.arrival[stroke.coat]);
}
