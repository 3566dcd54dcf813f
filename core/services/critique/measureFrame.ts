import type { Palette } from '../../basics/colour/palette';
import { eachChannel, hexToEncoded, type Rgb } from '../../basics/colour/srgb';
import { accentTest, contrast } from './pigments';
import { regionAreas } from './regions';

/**
 * A tone runs from 0 for the paper to 1 for full ink, whichever is darker. The default pale wash is 0.3 and the mid
 * wash 0.66.
 */
const TONE = { trace: 0.04, mark: 0.15, heavy: 0.5, mass: 0.75 } as const;
/** The border, as a share of the shorter side. */
const EDGE_SHARE = 0.04;
/** The strongest pixels, as a share of the frame, that it takes to set a picture's depth. */
const DEEPEST_SHARE = 0.0005;
/** A smaller region is a fleck. */
const LEAST_REGION_PIXELS = 4;
/** Keeps tones finite when the ink is the colour of the paper. */
const LEAST_CONTRAST = 0.05;

/** RGBA rows, as `ImageData` holds them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** Areas are shares of the frame. */
export interface FrameMeasures {
  /** Paper, mist or water. */
  readonly bare: number;
  /** Anything at all, however pale. */
  readonly touched: number;
  readonly accent: number;
  readonly accentRegions: number;
  /** The two largest regions of nearly full ink. */
  readonly masses: readonly number[];
  readonly deepestTone: number;
  /** The same against black on white, whatever the palette or the material. */
  readonly deepestContrast: number;
  readonly meanTone: number;
  /** The share of the border that is under heavy ink. */
  readonly busyEdge: number;
}

function shareOf(tones: Float32Array, holds: (tone: number) => boolean): number {
  return tones.reduce((count, tone) => count + Number(holds(tone)), 0) / tones.length;
}

function meanColour({ data }: Pixels, tones: Float32Array, holds: (tone: number) => boolean): Rgb {
  const pixels = [...tones.keys()].filter((pixel) => holds(tones[pixel]));
  return eachChannel((c) => pixels.reduce((sum, pixel) => sum + data[4 * pixel + c], 0) / (255 * pixels.length));
}

/** Between the strongest ink and the bare material, as they really show. */
function materialContrast(picture: Pixels, tones: Float32Array, deepestTone: number): number {
  return contrast(
    meanColour(picture, tones, (tone) => tone >= deepestTone),
    meanColour(picture, tones, (tone) => tone < TONE.mark),
  );
}

/** Measures a frame of evenly lit paper, as `planProbes` asks for. */
export function measureFrame({ width, height, data }: Pixels, palette: Palette, onTexture?: Pixels): FrameMeasures {
  const paper = hexToEncoded(palette.paper);
  const fullInk = Math.max(LEAST_CONTRAST, contrast(paper, hexToEncoded(palette.ink)));
  const isAccent = accentTest(palette);
  const area = width * height;
  const tones = new Float32Array(area);
  const [accents, masses] = [new Uint8Array(area), new Uint8Array(area)];
  for (let pixel = 0; pixel < area; pixel++) {
    const colour: Rgb = [data[4 * pixel] / 255, data[4 * pixel + 1] / 255, data[4 * pixel + 2] / 255];
    tones[pixel] = contrast(colour, paper) / fullInk;
    if (tones[pixel] < TONE.mark) continue;
    if (isAccent(colour)) accents[pixel] = 1;
    else if (tones[pixel] >= TONE.mass) masses[pixel] = 1;
  }

  const border = Math.max(1, Math.round(EDGE_SHARE * Math.min(width, height)));
  const edgeTones = tones.filter((_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y) < border;
  });
  const accentAreas = regionAreas(accents, width, height);
  const deepestTone = tones.toSorted().at(-Math.ceil(DEEPEST_SHARE * area))!;
  const bare = shareOf(tones, (tone) => tone < TONE.mark);
  return {
    bare,
    touched: shareOf(tones, (tone) => tone >= TONE.trace),
    accent: accentAreas.reduce((sum, pixels) => sum + pixels, 0) / area,
    accentRegions: accentAreas.filter((pixels) => pixels >= LEAST_REGION_PIXELS).length,
    masses: regionAreas(masses, width, height)
      .slice(0, 2)
      .map((pixels) => pixels / area),
    deepestTone,
    deepestContrast: onTexture && bare > 0 ? materialContrast(onTexture, tones, deepestTone) : deepestTone * fullInk,
    meanTone: tones.reduce((sum, tone) => sum + Math.min(1, tone), 0) / area,
    busyEdge: shareOf(edgeTones, (tone) => tone >= TONE.heavy),
  };
}
