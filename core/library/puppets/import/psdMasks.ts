import {
  type BezierPath,
  getLayerMaskImageData,
  getLayerRealMaskImageData,
  type Layer,
  type LayerMaskData,
  type LayerVectorMask,
  type PixelData,
} from 'ag-psd';
import { boxBlur } from '../../../basics/fields/blur';
import { clamp } from '../../../basics/math/scalar';
import { flattenPathData } from '../../../basics/paths/polylines';
import type { Placed } from './Drawing';
import { fullScale, type AlphaMask } from './psdPixels';

const ROWS_A_PIXEL = 4;
/** Photoshop's own limit. */
const MAX_FEATHER = 1000;

type Combine = (so: number, shape: number) => number;
const OPERATIONS: Record<string, Combine> = {
  combine: Math.max,
  intersect: Math.min,
  subtract: (so, shape) => Math.min(so, 1 - shape),
  exclude: (so, shape) => Math.abs(so - shape),
};

export function padded({ x, y, width, height }: Placed, margin: number): Placed {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function sampled(alphaMask: AlphaMask, { x, y, width, height }: Placed): Float32Array {
  return new Float32Array(width * height).map((_, at) => alphaMask(x + (at % width), y + Math.floor(at / width)));
}

export function alphaMaskOf(
  field: ArrayLike<number>,
  { x: left, y: top, width, height }: Placed,
  outside = 0,
): AlphaMask {
  return (x, y) =>
    x < left || y < top || x >= left + width || y >= top + height ? outside : field[(y - top) * width + x - left];
}

function paintedMask({ left = 0, top = 0, defaultColor = 0 }: LayerMaskData, image?: PixelData): AlphaMask {
  if (!image) return () => defaultColor / 255;
  const [{ width, height, data }, most] = [image, fullScale(image)];
  const field = new Float32Array(width * height).map((_, at) => data[4 * at] / most);
  return alphaMaskOf(field, { x: left, y: top, width, height }, defaultColor / 255);
}

/** How much of each pixel of a box lies within some subpaths. */
function filled(paths: readonly BezierPath[], { x, y, width, height }: Placed): Float32Array {
  const data = paths.map(({ knots }) => {
    const curves = knots.map(
      ({ points }, i) => `C${[...points.slice(4), ...knots[(i + 1) % knots.length].points.slice(0, 4)].join()}`,
    );
    return knots.length ? `M${knots[0].points.slice(2, 4).join()}${curves.join('')}` : '';
  });
  const rows = Array.from({ length: height * ROWS_A_PIXEL }, (): [at: number, turn: number][] => []);
  for (const line of flattenPathData(data.join(''))) {
    for (let i = 1; i < line.length; i++) {
      const [from, to] = [line[i - 1], line[i]].map((point) => (point[1] - y) * ROWS_A_PIXEL - 0.5);
      for (
        let row = Math.max(0, Math.ceil(Math.min(from, to)));
        row < Math.min(rows.length, Math.max(from, to));
        row++
      ) {
        const across = line[i - 1][0] + ((line[i][0] - line[i - 1][0]) * (row - from)) / (to - from);
        rows[row].push([clamp(across - x, 0, width), Math.sign(to - from)]);
      }
    }
  }
  const cover = new Float32Array(width * height);
  rows.forEach((crossings, row) => {
    let winding = 0;
    for (const [i, [start, turn]] of crossings
      .sort((a, b) => a[0] - b[0])
      .slice(0, -1)
      .entries()) {
      winding += turn;
      if (!(paths[0].fillRule === 'non-zero' ? winding : winding % 2)) continue;
      for (let column = Math.floor(start), end = crossings[i + 1][0]; column < end; column++) {
        const share = Math.min(end, column + 1) - Math.max(start, column);
        cover[Math.floor(row / ROWS_A_PIXEL) * width + column] += share / ROWS_A_PIXEL;
      }
    }
  });
  return cover;
}

function drawnMask({ paths, invert }: LayerVectorMask, box: Placed): AlphaMask {
  // A subpath with no operation is part of the shape before it.
  const shapes: BezierPath[][] = [];
  for (const path of paths) shapes.push([...((!path.operation && shapes.pop()) || []), path]);
  const startsFull = !paths.length || ['subtract', 'intersect'].includes(paths[0].operation ?? '');
  let cover = new Float32Array(box.width * box.height).fill(Number(startsFull));
  for (const shape of shapes) {
    const [combine, inside] = [OPERATIONS[shape[0].operation ?? 'combine'], filled(shape, box)];
    cover = cover.map((so, at) => combine(so, inside[at]));
  }
  return alphaMaskOf(invert ? cover.map((so) => 1 - so) : cover, box);
}

/** `make` is asked for a box wide enough to blur. */
function softened(make: (box: Placed) => AlphaMask, box: Placed, feather = 0, density = 1): AlphaMask {
  const radius = Math.round(clamp(feather, 0, MAX_FEATHER));
  const wide = padded(box, 3 * radius);
  const sharp = make(wide);
  const alphaMask = radius ? alphaMaskOf(boxBlur(sampled(sharp, wide), wide.width, radius, 3), wide) : sharp;
  return (x, y) => 1 - density * (1 - alphaMask(x, y));
}

/** A layer's painted and vector masks together, good within a box. */
export function layerStencil(layer: Layer, box: Placed): AlphaMask | undefined {
  const { mask, realMask, vectorMask } = layer;
  // Beside a vector mask, the first picture may be of that one, and the painted mask then comes second.
  const isDrawn = mask?.fromVectorData || realMask;
  const pictures = [
    {
      data: mask,
      read: getLayerMaskImageData,
      feather: isDrawn ? mask?.vectorMaskFeather : mask?.userMaskFeather,
      density: isDrawn ? mask?.vectorMaskDensity : mask?.userMaskDensity,
    },
    { data: realMask, read: getLayerRealMaskImageData, feather: mask?.userMaskFeather, density: mask?.userMaskDensity },
  ];
  const stencils = pictures.flatMap(({ data, read, feather, density }) =>
    data && !data.disabled ? softened(() => paintedMask(data, read(layer)), box, feather, density) : [],
  );
  // A shape's pixels are already cut to its path.
  if (vectorMask && !vectorMask.disable && !layer.vectorFill && !mask?.fromVectorData) {
    stencils.push(
      softened((wide) => drawnMask(vectorMask, wide), box, mask?.vectorMaskFeather, mask?.vectorMaskDensity),
    );
  }
  return stencils.length
    ? (x, y) => stencils.reduce((least, alphaMask) => Math.min(least, alphaMask(x, y)), 1)
    : undefined;
}
