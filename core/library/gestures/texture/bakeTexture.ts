import { Tiles } from '../../../basics/fields/Tiles';
import { placement, type Rect, transformRect } from '../../../basics/math/affine';
import { noise2 } from '../../../basics/math/noise';
import { createRandom, hashSeed, type Random } from '../../../basics/math/random';
import { clamp, smoothstep } from '../../../basics/math/scalar';
import type { BakeInput } from '../../../engine/marks/gesture';
import { eachPoint, soften } from '../../../materials/water/cellGrid';
import { drawTexture } from '../../textures/drawTexture';
import { findTexture } from '../../textures/registry';
import type { TextureSettings } from '../../textures/settings';
import { clockOf } from './clock';
import { frayed, logPattern, type Pattern, wholePattern } from './cutPattern';
import { averaged, fieldOf, squareGrid } from './fields';
import { floodCells } from './floodCells';
import { type Outline, OUTLINES, REACH } from './outline';
import type { TextureSpecs } from './params';
import { drawnTexture } from './patterns';

/** The channels are described in `texture.frag.glsl`. */
export interface TextureBake {
  readonly side: number;
  readonly lines: Uint8Array;
  readonly tones: Uint8Array;
  /** In mark space. */
  readonly area: readonly Rect[];
}

const SIDES = { coarse: 320, full: 1120 };
/** In mark units. */
const BARK = 0.014;
const DEPTH = { outside: 0.03, range: 0.4 };
const BLUR = { near: 0.0035, far: 0.012 };

function patternOf(texture: TextureSettings, isNatural: boolean, side: number, random: Random): Pattern {
  const drawing = drawTexture(texture, { width: side, height: side });
  if (isNatural && !drawing.tiles) return logPattern(drawing, side);
  const whole = wholePattern(drawing, side);
  return isNatural && findTexture(texture.kind)!.asInk.frays ? frayed(whole, random) : whole;
}

/** How far inside its outline each pixel lies. A log ends at a ring, read from the wood between the lines. */
function depthOf({ side, ink, arrival, lastRing }: Pattern, outline: Outline): Float32Array {
  if (lastRing === undefined) return fieldOf(side, outline);
  const ages = averaged(
    arrival,
    fieldOf(side, (_x, _y, i) => Number(ink[i] === 0)),
    side,
    BLUR.near,
    BLUR.far,
  );
  return fieldOf(side, (x, y, i) =>
    Math.min(REACH * (1 - ages[i] / lastRing), 0.49 - Math.max(Math.abs(x), Math.abs(y))),
  );
}

function areaOf(depth: Float32Array, side: number): Rect[] {
  const tiles = new Tiles(side, side, Math.ceil(side / 20));
  for (let y = 0; y < side; y += 4) {
    for (let x = 0; x < side; x += 4) if (depth[y * side + x] > -DEPTH.outside) tiles.add([x, y, x + 4, y + 4]);
  }
  return tiles.runs().map((run) => transformRect(placement(-0.5, -0.5, 1 / side), run));
}

export function bakeTexture(input: BakeInput<TextureSpecs, TextureSettings>): TextureBake {
  const { params, seed, detail } = input;
  const texture = drawnTexture(input);
  const style = findTexture(texture.kind)!.asInk;
  const random = createRandom(hashSeed(seed, 'texture'));
  const pattern = patternOf(texture, params.outline === 'natural', SIDES[detail], random);
  const { side, ink, lastRing } = pattern;
  const depth = depthOf(pattern, OUTLINES[params.outline === 'natural' ? style.outline : params.outline](random));
  const clock = clockOf(pattern, depth, style.spreads, random);

  const lane = random(0, 999);
  const noiseAt = (x: number, y: number, frequency: number): number =>
    noise2(lane + frequency * (x + 9), frequency * y);
  const contour = lastRing === undefined ? style.contour : BARK;
  const drawn = fieldOf(side, (x, y, i) => {
    const within = clamp(depth[i] * side + 0.5);
    const line = Math.min(1, style.boldness * ink[i]);
    if (!within || !contour || depth[i] > 3 * contour) return within * line;
    const width = contour * (1 + 0.7 * noiseAt(x, y, 6) + 0.3 * noiseAt(x, y, 45));
    return within * Math.max(line, clamp((width - depth[i]) * side + 0.5));
  });
  const [near, far] = [BLUR.near, BLUR.far].map((radius) => soften(squareGrid(side), drawn, radius));
  const cellTone = (x: number, y: number): number => {
    const chance = smoothstep(-0.25, 1.2, 0.6 * noiseAt(x - 0.5, y - 0.5, 3.2) + 0.75 * noiseAt(x, y, 17));
    return 0.08 + 0.92 * chance * chance;
  };
  const cells = style.hasCells ? floodCells(side, (i) => depth[i] > 0 && drawn[i] < 0.3, clock, cellTone) : undefined;

  const [lines, tones] = [0, 1].map(() => new Uint8ClampedArray(4 * side * side));
  eachPoint(squareGrid(side), (i, x, y) => {
    lines[4 * i] = 255 * drawn[i];
    lines[4 * i + 1] = 255 * style.water * near[i];
    lines[4 * i + 2] = 255 * clock[i];
    lines[4 * i + 3] = (255 * (depth[i] + DEPTH.outside)) / DEPTH.range;
    if (depth[i] < -DEPTH.outside) return;
    const cloud = noiseAt(x, y, 3.2);
    tones[4 * i] = 255 * style.water * far[i];
    tones[4 * i + 1] =
      255 * (cells?.tone[i] ?? (0.03 + 0.24 * smoothstep(-0.3, 1, cloud)) * smoothstep(0.02, 0.2, far[i]));
    tones[4 * i + 2] = 255 * (cells?.closed[i] ?? clock[i]);
    tones[4 * i + 3] = 127.5 * (1 + 0.8 * cloud + 0.2 * noiseAt(x, y, 11));
  });
  return { side, lines: new Uint8Array(lines.buffer), tones: new Uint8Array(tones.buffer), area: areaOf(depth, side) };
}
