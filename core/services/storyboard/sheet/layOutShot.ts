import type { Translate } from '../../../basics/i18n/english';
import type { Piece } from '../../../piece/schema';
import { TRANSITION_SETTINGS } from '../../../piece/settings';
import type { PlacedShot } from '../../../piece/timing';
import { beatLabel, marksLabel, shotLabel, shotNumber, spanLabel } from '../labels';
import { shownEntries } from '../showings';
import { entryStill, shotStill } from '../stills';
import { Column, type Strip } from './Column';
import { PAGE, SHEET_COLOURS, TEXT_STYLES as STYLES } from './items';

const SHOT_PICTURE = { width: 400, height: 262 };
const BEAT_PICTURE = { width: 180, height: 136 };
/** Narrower than this, a caption is hard to read. */
const LEAST_CARD_WIDTH = 120;
const GAP = { rule: 20, columns: 36, cards: 16, caption: 7, end: 28 };
/** Room for the number before a shot's name, and for its times after. */
const HEADING_ROOM = { number: 11, times: 130 };

export interface Board extends Strip {
  readonly piece: Piece;
  readonly sounds: ReadonlyMap<string, string>;
  readonly t: Translate;
}

function pictureSize({ width, height }: Piece, room: typeof SHOT_PICTURE): number[] {
  const scale = Math.min(room.width / width, room.height / height);
  return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
}

function soundLine({ sounds, t }: Board, id: string): string | undefined {
  return sounds.has(id) ? t('Sound: {sounds}', { sounds: sounds.get(id)! }) : undefined;
}

function transitionLine({ t }: Board, { shot: { transition }, index }: PlacedShot): string | undefined {
  if (index === 0) return undefined;
  const values = {
    kind: t(TRANSITION_SETTINGS.kind.options[transition.kind]),
    seconds: Number(transition.duration.toFixed(2)),
  };
  return transition.kind === 'cut' ? t('Transition: {kind}', values) : t('Transition: {kind}, {seconds} s', values);
}

function layOutBeats(board: Board, { shot, index, start }: PlacedShot, column: Column): void {
  const { piece, t } = board;
  const [width, height] = pictureSize(piece, BEAT_PICTURE);
  const cardWidth = Math.max(width, LEAST_CARD_WIDTH);
  const perRow = Math.floor((column.width + GAP.cards) / (cardWidth + GAP.cards));
  const entries = shownEntries(shot);
  for (let first = 0; first < entries.length; first += perRow) {
    const top = column.y + GAP.cards;
    for (const [place, entry] of entries.slice(first, first + perRow).entries()) {
      const { beat } = entry;
      const facts = [spanLabel(start + entry.start, entry.duration), marksLabel(entry, t)].filter(Boolean);
      const x = column.x + place * (cardWidth + GAP.cards);
      const picture = new Column(board, x, top, width).picture(height, () => entryStill(piece, index, entry));
      const caption = new Column(board, x, picture.y + GAP.caption, cardWidth)
        .text(beatLabel(beat, t), STYLES.name)
        .text(facts.join('  ·  '), STYLES.small)
        .text(soundLine(board, beat.id), STYLES.small)
        .text(beat.notes, STYLES.note);
      column.y = Math.max(column.y, caption.y);
    }
  }
}

/** The shot's picture on the left, and on the right its words and its beats. Gives where it ends. */
export function layOutShot(board: Board, placed: PlacedShot, y: number): number {
  const { piece, t } = board;
  const { shot, index, start } = placed;
  const top = new Column(board, PAGE.margin, y, PAGE.width - 2 * PAGE.margin).fill(SHEET_COLOURS.rule, 1).y + GAP.rule;
  const [width, height] = pictureSize(piece, SHOT_PICTURE);
  const left = new Column(board, PAGE.margin, top, width).picture(height, () => shotStill(piece, placed));

  const x = left.x + left.width + GAP.columns;
  const right = new Column(board, x, top, PAGE.width - PAGE.margin - x);
  const number = shotNumber(index);
  const indent = (number.length + 1) * HEADING_ROOM.number;
  new Column(board, x, top, right.width).text(number, STYLES.number);
  const name = new Column(board, x + indent, top, right.width - indent - HEADING_ROOM.times);
  name.text(shotLabel(placed, t), STYLES.heading);
  right.aside(spanLabel(start, shot.duration), STYLES.body, (STYLES.heading.leading - STYLES.body.leading) / 2);
  right.y = name.y;
  const facts = [transitionLine(board, placed), soundLine(board, shot.id)].filter(Boolean).join('     ');
  right.text(shot.notes, STYLES.body, GAP.caption / 2).text(facts, STYLES.aside, GAP.caption / 2);
  layOutBeats(board, placed, right);
  return Math.max(left.y, right.y) + GAP.end;
}
