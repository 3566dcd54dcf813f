import { wordsOf } from '../frames';

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

interface Swatch {
  readonly rgb: Rgb;
  readonly weight: number;
}

interface Cluster {
  readonly swatches: readonly Swatch[];
  readonly mean: Rgb;
  /** The weighted squared distances from the mean, by channel. */
  readonly spreads: Rgb;
}

const PIXELS_A_FRAME = 100_000;
/** Colours count by this power of their area, so that the paper does not take the shades that a small seal needs. */
const AREA_POWER = 0.5;

const byChannel = (value: (channel: number) => number): Rgb => [value(0), value(1), value(2)];
const spreadOf = ({ spreads }: Cluster): number => spreads[0] + spreads[1] + spreads[2];

export const rgbOf = (word: number): Rgb => [word & 255, (word >> 8) & 255, (word >> 16) & 255];

/** Adds the colours of a frame, or of an even share of a large one, to a tally. */
export function countColours(rgba: Uint8Array, counts: Map<number, number>): void {
  const pixels = wordsOf(rgba);
  // A fractional step does not keep to the same columns.
  const step = Math.max(1, pixels.length / PIXELS_A_FRAME);
  for (let at = 0; at < pixels.length; at += step) {
    const colour = pixels[Math.floor(at)] & 0xffffff;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
}

function clusterOf(swatches: readonly Swatch[]): Cluster {
  const sum = (term: (rgb: Rgb) => number): number =>
    swatches.reduce((total, { rgb, weight }) => total + weight * term(rgb), 0);
  const weight = sum(() => 1);
  const mean = byChannel((channel) => sum((rgb) => rgb[channel]) / weight);
  return { swatches, mean, spreads: byChannel((channel) => sum((rgb) => (rgb[channel] - mean[channel]) ** 2)) };
}

/** At most `size` colours for a tally, by halving the most varied group of them again and again. */
export function choosePalette(counts: ReadonlyMap<number, number>, size: number): Rgb[] {
  const all = Array.from(counts, ([colour, count]) => ({ rgb: rgbOf(colour), weight: count ** AREA_POWER }));
  const clusters = [clusterOf(all)];
  while (clusters.length < size) {
    const mixed = clusters.filter(({ swatches }) => swatches.length > 1);
    if (!mixed.length) break;
    const widest = mixed.reduce((a, b) => (spreadOf(b) > spreadOf(a) ? b : a));
    const channel = widest.spreads.indexOf(Math.max(...widest.spreads));
    const halves = [true, false].map((isLow) =>
      clusterOf(widest.swatches.filter(({ rgb }) => rgb[channel] < widest.mean[channel] === isLow)),
    );
    clusters.splice(clusters.indexOf(widest), 1, ...halves);
  }
  return clusters.map(({ mean }) => byChannel((channel) => Math.round(mean[channel])));
}
