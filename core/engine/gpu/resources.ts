import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  LinearFilter,
  LinearMipmapNearestFilter,
  RedFormat,
  RepeatWrapping,
  RGBAFormat,
  RGFormat,
  UnsignedByteType,
} from 'three';
import type { Affine, Rect } from '../../basics/math/affine';

const FORMATS = { 1: RedFormat, 2: RGFormat, 4: RGBAFormat } as const;

export interface TextureOptions {
  /** For fine detail that will be drawn small. One level is read, as blending two doubles the cost in software. */
  readonly mipmaps?: boolean;
  readonly repeats?: boolean;
}

/** A filtered texture of one, two or four channels. In software, floats and RGBA bytes are fastest. */
export function dataTexture(
  data: Uint8Array | Float32Array,
  width: number,
  height: number,
  { mipmaps = false, repeats = false }: TextureOptions = {},
): DataTexture {
  const format = FORMATS[(data.length / (width * height)) as keyof typeof FORMATS];
  const texture = new DataTexture(
    data,
    width,
    height,
    format,
    data instanceof Float32Array ? FloatType : UnsignedByteType,
  );
  texture.magFilter = LinearFilter;
  texture.minFilter = mipmaps ? LinearMipmapNearestFilter : LinearFilter;
  texture.generateMipmaps = mipmaps;
  if (repeats) texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.needsUpdate = true;
  // Once uploaded, the copy in memory would only double the cost.
  texture.onUpdate = () => void (texture.image.data = null);
  return texture;
}

/** Two triangles for each box, as a `vec2 position`. */
export function rectGeometry(rects: readonly Rect[]): BufferGeometry {
  const corners = new Float32Array(12 * rects.length);
  rects.forEach(([left, top, right, bottom], index) =>
    corners.set([left, top, right, top, left, bottom, left, bottom, right, top, right, bottom], 12 * index),
  );
  return new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 2));
}

/** As a GLSL `mat3`. */
export function matrixOf([a, b, c, d, e, f]: Affine): number[] {
  return [a, b, 0, c, d, 0, e, f, 1];
}
