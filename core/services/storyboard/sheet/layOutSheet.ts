import { completePalette } from '../../../basics/colour/palette';
import { pigmentNamed } from '../../../basics/colour/pigments';
import type { Translate } from '../../../basics/i18n/english';
import type { Piece } from '../../../piece/schema';
import { placeShots } from '../../../piece/timing';
import { pieceFacts } from '../labels';
import { soundLists } from '../soundLists';
import { Column } from './Column';
import { type MeasureText, PAGE, type SheetLayout, TEXT_STYLES as STYLES } from './items';
import { layOutRhythm } from './layOutRhythm';
import { type Board, layOutShot } from './layOutShot';

const WORDS_WIDTH = 680;
const SWATCH = { side: 18, gap: 4, inRow: 8, most: 32 };
const GAP = { words: 10, rhythm: 34, end: 40 };

/** The eight colours, with the pigments in rows beneath them. Gives where they end. */
function layOutSwatches(board: Board, right: number, top: number): number {
  const { palette } = board.piece;
  const pigments = Object.keys(palette.pigments ?? {}).map((name) => pigmentNamed(palette, name)!.colour);
  const colours = [...Object.values(completePalette(palette)), ...pigments].slice(0, SWATCH.most);
  const { side, gap, inRow } = SWATCH;
  for (const [place, colour] of colours.entries()) {
    const [column, row] = [place % inRow, Math.floor(place / inRow)];
    new Column(board, right + gap - (inRow - column) * (side + gap), top + row * (side + gap), side).fill(colour, side);
  }
  return top + Math.ceil(colours.length / inRow) * (side + gap) - gap;
}

function layOutHeading(board: Board): number {
  const { piece, t } = board;
  const right = PAGE.width - PAGE.margin;
  new Column(board, 0, 0, right).aside(pieceFacts(piece, t), STYLES.aside);
  const words = new Column(board, PAGE.margin, 0, WORDS_WIDTH).text(t('Storyboard'), STYLES.aside);
  const swatchBottom = layOutSwatches(board, right, words.y + GAP.words);
  words
    .text(piece.title, STYLES.title, GAP.words / 2)
    .text(piece.thesis, STYLES.thesis, GAP.words)
    .text(piece.brief, STYLES.body, GAP.words);
  return layOutRhythm(board, Math.max(words.y, swatchBottom) + GAP.rhythm) + GAP.end;
}

/** The one layout that the PNG sheet and the PDF share. Muted beats are left out, as they are from the film. */
export function layOutSheet(piece: Piece, t: Translate, measure: MeasureText): SheetLayout {
  const board: Board = { piece, t, measure, items: [], sounds: soundLists(piece, t) };
  const sections: number[] = [];
  let y = layOutHeading(board);
  for (const placed of placeShots(piece)) {
    sections.push(y);
    y = layOutShot(board, placed, y);
  }
  return {
    items: board.items,
    height: board.items.reduce((low, item) => Math.max(low, item.y + item.height), 0),
    sections,
  };
}
