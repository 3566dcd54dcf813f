import { pieceDuration, placeShots } from '../../../piece/timing';
import { shotNumber } from '../labels';
import { shownEntries } from '../showings';
import { Column } from './Column';
import { PAGE, SHEET_COLOURS, TEXT_STYLES } from './items';
import type { Board } from './layOutShot';

const BAND = { height: 18, cut: 3, beat: 4 };

/** The film's time from left to right: a band for each shot, inked where a gesture moves. Gives where it ends. */
export function layOutRhythm(board: Board, y: number): number {
  const perSecond = (PAGE.width - 2 * PAGE.margin + BAND.cut) / pieceDuration(board.piece);
  for (const { shot, index, start } of placeShots(board.piece)) {
    const [x, width] = [PAGE.margin + start * perSecond, shot.duration * perSecond - BAND.cut];
    if (width <= 0) continue;
    const band = new Column(board, x, y, width).fill(SHEET_COLOURS.band, BAND.height);
    const number = shotNumber(index);
    if (board.measure(number, TEXT_STYLES.small) <= width) band.text(number, TEXT_STYLES.small, BAND.cut);
    for (const entry of shownEntries(shot)) {
      const [from, to] = [entry.start, entry.start + entry.duration].map((time) => Math.min(width, time * perSecond));
      new Column(board, x + from, y + (BAND.height - BAND.beat) / 2, to - from).fill(SHEET_COLOURS.text, BAND.beat);
    }
  }
  return y + BAND.height + BAND.cut + TEXT_STYLES.small.leading;
}
