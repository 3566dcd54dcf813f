import type { Piece } from './schema';

/** A list of numbers alone. JSON strings hold no raw line break, so this cannot match inside one. */
const NUMBER_LIST = /\[\n[-+\d.e,\s]+\]/g;

/** The text of a piece file, with each point or Bézier on one line. */
export function writePiece(piece: Piece): string {
  const text = JSON.stringify(piece, null, 2);
  return `${text.replace(NUMBER_LIST, (list) => list.replace(/\s/g, '').replaceAll(',', ', '))}\n`;
}
