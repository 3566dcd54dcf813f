import type { Affine } from '../../../basics/math/affine';

/** In pixels for a picture, and in world units for a drawing. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Paint {
  readonly colour: string;
  readonly opacity: number;
}

/** When a mark starts and finishes as the texture grows from 0 to 1. A line runs out; other marks fade in. */
export type Growth = readonly [start: number, end: number];

export const FROM_THE_START: Growth = [-1, 0];

export interface Line extends Paint {
  readonly kind: 'line';
  /** x and y in turn. */
  readonly points: readonly number[];
  readonly width: number;
  /** Scales the width at each point. */
  readonly pressures?: readonly number[];
  readonly growth: Growth;
}

/** What lies inside an odd number of its loops. */
export interface Area extends Paint {
  readonly kind: 'area';
  readonly loops: readonly (readonly number[])[];
  readonly growth: Growth;
}

/** The unit disc under a matrix, fading to nothing at its rim. */
export interface Glow extends Paint {
  readonly kind: 'glow';
  readonly matrix: Affine;
  readonly growth: Growth;
}

/** Marks about an origin that are used many times over, such as the fibres of a length of yarn. */
export interface Motif {
  readonly marks: readonly TextureMark[];
  /** Half its width and half its height. */
  readonly reach: readonly [number, number];
}

export interface Stamp {
  readonly kind: 'stamp';
  readonly motif: Motif;
  readonly matrix: Affine;
  readonly opacity: number;
  readonly growth: Growth;
}

export type TextureMark = Line | Area | Glow | Stamp;

export interface Layer {
  /** Names the layer's group in an SVG. */
  readonly role: string;
  readonly marks: readonly TextureMark[];
  /** The deviation of a Gaussian blur. */
  readonly blur?: number;
  /** The cracks, threads or rings themselves, which the alpha map keeps. */
  readonly isStructure?: boolean;
}

/** Pixels laid over a drawing from its top left corner. */
export interface Raster extends Size {
  /** Pixels to a world unit. */
  readonly scale: number;
}

export interface InkMap extends Size {
  /** From 0 to 1, row by row. */
  readonly ink: Float32Array;
  /** When the ink arrives, from 0 to 1. It means nothing where there is no ink. */
  readonly arrival: Float32Array;
}

/** A texture in world units: the one list that the painter and the SVG writer both read. */
export interface Drawing extends Size {
  readonly ground: string;
  readonly layers: readonly Layer[];
  readonly tiles: boolean;
  /** The world units between a height of 0 and a height of 1. */
  readonly depth: number;
  /** The structure that the marks were drawn from, as heights from 0 to 1. */
  heights(raster: Raster): Float32Array;
  ink(raster: Raster): InkMap;
}
