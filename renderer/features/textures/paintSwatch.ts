import { clamp } from '@moyun/core';
import { type Drawing, drawTexture, paintTexture, type Size, textureHeights, textureNormals } from '@moyun/core/craft';
import { LRUCache } from 'lru-cache';
import type { Swatch, SwatchRequest, SwatchView } from './swatch';

/** A low light, which rakes across the relief. */
const ELEVATION = 0.55;
const AMBIENT = 0.4;
const GLINT = { strength: 60, sharpness: 24 };
const CHECKER = { squares: 32, greys: ['#e2dfd9', '#d2cfc8'] };

type Pixels = Swatch['pixels'];
type Painting = (drawing: Drawing, size: Size, request: SwatchRequest) => Pixels;

/** What turning the light or scrubbing the growth leaves as it was. */
const kept = new LRUCache<string, object>({ max: 4 });

function keep<Value extends object>(inputs: unknown[], make: () => Value): Value {
  const key = JSON.stringify(inputs);
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key) as Value;
}

const pixelsOf = (context: OffscreenCanvasRenderingContext2D): Pixels =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;

const colour: Painting = (drawing, size, { progress }) => pixelsOf(paintTexture(drawing, size, { progress }));

const relief: Painting = (drawing, size, request) => {
  const { light = 0, ...unlit } = request;
  const [base, normals] = keep([unlit], () => [colour(drawing, size, request), textureNormals(drawing, size)]);
  const [level, up] = [Math.cos(ELEVATION), Math.sin(ELEVATION)];
  const [x, y] = [Math.sin, Math.cos].map((part) => level * part((light * Math.PI) / 180));
  const halfway = 1 / Math.hypot(x, y, up + 1);
  const lit = new Uint8ClampedArray(base.length).fill(255);
  for (let at = 0; at < lit.length; at += 4) {
    const out = normals[at + 2] / 127.5 - 1;
    const facing = (normals[at] / 127.5 - 1) * x + (normals[at + 1] / 127.5 - 1) * y + out * up;
    const diffuse = AMBIENT + ((1 - AMBIENT) * Math.max(0, facing)) / up;
    const glint = GLINT.strength * clamp((facing + out) * halfway) ** GLINT.sharpness;
    for (let channel = at; channel < at + 3; channel++) lit[channel] = base[channel] * diffuse + glint;
  }
  return lit;
};

const height: Painting = (drawing, size) => {
  const heights = textureHeights(drawing, size);
  const greys = new Uint32Array(heights.length);
  for (let i = 0; i < greys.length; i++) greys[i] = 0xff000000 + 0x010101 * Math.round(255 * heights[i]);
  return new Uint8ClampedArray(greys.buffer);
};

const alpha: Painting = (drawing, size, { progress, side }) => {
  const context = paintTexture(drawing, size, { progress, structureOnly: true });
  const edge = (index: number): number => Math.round((index * side) / CHECKER.squares);
  context.globalCompositeOperation = 'destination-over';
  for (let row = 0; row < CHECKER.squares; row++) {
    for (let column = 0; column < CHECKER.squares; column++) {
      context.fillStyle = CHECKER.greys[(row + column) % 2];
      context.fillRect(edge(column), edge(row), edge(column + 1) - edge(column), edge(row + 1) - edge(row));
    }
  }
  return pixelsOf(context);
};

const PAINTINGS: Record<SwatchView, Painting> = {
  colour,
  relief,
  height,
  alpha,
  normal: (drawing, size) => textureNormals(drawing, size),
};

export function paintSwatch(request: SwatchRequest): Swatch {
  const { texture, side, view, shape = { width: 1, height: 1 } } = request;
  const scale = side / Math.max(shape.width, shape.height);
  const size = { width: Math.ceil(scale * shape.width - 1e-6), height: Math.ceil(scale * shape.height - 1e-6) };
  const drawing = keep([texture, shape], () => drawTexture(texture, shape));
  return { side: size.width, pixels: PAINTINGS[view](drawing, size, request) };
}
