import type { Translate } from '../../../basics/i18n/english';
import type { Pixels } from '../../../materials/sources/pictures/pixels';

export interface DrawingFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Pixels, and where their top left corner lies in the drawing. */
export interface PlacedPixels extends Pixels {
  readonly x: number;
  readonly y: number;
  /** Of the PNG that it was cut from, so that it keeps its colour profile. */
  readonly colourChunks?: readonly Uint8Array[];
}

export type Placed = Pick<PlacedPixels, 'x' | 'y' | 'width' | 'height'>;

export interface DrawnPart<Picture> {
  readonly name: string;
  /** A group has none. */
  readonly picture?: Picture;
  /** The size of the file that its picture came from, and the picture's corner there, if that is not the drawing. */
  readonly canvas?: Placed;
  /** An index into the drawing's parts. */
  readonly parent?: number;
  readonly hidden?: boolean;
  readonly opacity?: number;
}

/** What an import found, before it is a puppet. */
export interface Drawing<Picture = PlacedPixels> {
  readonly width: number;
  readonly height: number;
  /** Bottom first. */
  readonly parts: readonly DrawnPart<Picture>[];
  readonly warnings: readonly string[];
}

/** A picture that has become a file of the piece. */
export type StoredPicture = Placed & { readonly source: string };

/** Its message is for the user, in their language. */
export class DrawingError extends Error {}

export const stemOf = (fileName: string): string => fileName.replace(/(?<=.)\.\w+$/, '').normalize('NFC');

export function damaged(name: string, t: Translate): DrawingError {
  return new DrawingError(t('{name} is damaged or cut short.', { name }));
}

/** The drawing with each picture replaced. */
export function withPictures<From, To>(
  drawing: Drawing<From>,
  change: (picture: From, index: number) => To,
): Drawing<To> {
  const parts = drawing.parts.map((part, index) => ({ ...part, picture: part.picture && change(part.picture, index) }));
  return { ...drawing, parts };
}
