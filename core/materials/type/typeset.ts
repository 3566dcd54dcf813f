import { type DirectedText, inVisualOrder, withDirections } from '../../basics/i18n/direction';
import { padRect, type Rect, unionOf } from '../../basics/math/affine';

export interface Lettering {
  readonly text: string;
  /** In ems: the space added after each letter, and the step from one line to the next. */
  readonly tracking: number;
  readonly leading: number;
  readonly setting: 'left' | 'centre' | 'right' | 'vertical';
}

/** Text that is shaped in one go. */
export interface Span extends DirectedText {
  readonly tracking: number;
  readonly isUpright: boolean;
}

/** In ems, from the left end of the baseline. The advance includes tracking after each letter. */
export type Measure = (span: Span) => { readonly advance: number; readonly ink: Rect };

/** A span drawn from the left end of its baseline, in ems. A sideways run is turned a quarter clockwise. */
export interface Run extends Span {
  readonly x: number;
  readonly y: number;
  readonly isSideways: boolean;
}

export interface Typesetting {
  readonly runs: Run[];
  /** Round the ink. */
  readonly box: Rect;
  /** The way that its first line is read, in degrees clockwise from the right, if that is against the usual way. */
  readonly heading?: number;
}

const UPRIGHT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\p{Emoji_Presentation}\u3000-\u3007・\ufe10-\ufe4f０-９Ａ-Ｚａ-ｚ]|\ufe0f/u;
/** Scripts that are written touching, which tracking would tear apart. */
const JOINED =
  /^[\p{sc=Arabic}\u0640،؛؟\p{sc=Syriac}\p{sc=Nko}\p{sc=Mandaic}\p{sc=Adlam}\p{sc=Hanifi_Rohingya}\p{sc=Mongolian}\p{sc=Phags_Pa}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Gurmukhi}]/u;
const LEVEL_MARKS = '，、。：；！？…（）｛｝〔〕【】《》〈〉「」『』';
const VERTICAL_MARKS = '︐︑︒︓︔︕︖︙︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄';
/** How far below the top of its square an ideograph's baseline lies. */
const BASELINE = 0.88;
const RANGING = { left: 0, centre: 0.5, right: 1 };
const MARGIN = 0.01;

function linesOf(text: string): DirectedText[] {
  const lines = text.replaceAll('\t', ' ').split(/\r\n|[\r\n\u2028\u2029]/);
  return withDirections(lines.map((line) => line.trimEnd()));
}

/** Typical proportions, for where no font is at hand. */
export const guessMeasure: Measure = ({ text, tracking }) => {
  const advance = [...text].reduce((sum, letter) => sum + (UPRIGHT.test(letter) ? 1 : 0.6) + tracking, 0);
  return { advance, ink: [0, -BASELINE, advance - tracking, 1 - BASELINE] };
};

/** From left to right. A span ends where the direction or the tracking changes, and at each upright letter. */
function spansOf(line: DirectedText, lettering: Lettering): Span[] {
  const isVertical = lettering.setting === 'vertical';
  const spans: Span[] = [];
  for (const { text: typed, isRightToLeft } of inVisualOrder(line)) {
    const text = (isVertical && typed.length === 1 && VERTICAL_MARKS[LEVEL_MARKS.indexOf(typed)]) || typed;
    const isUpright = isVertical && UPRIGHT.test(text);
    const tracking = JOINED.test(text) ? 0 : lettering.tracking;
    const last = spans.at(-1);
    const continues = last?.isRightToLeft === isRightToLeft && last.tracking === tracking && !last.isUpright;
    const before = continues && !isUpright ? spans.pop()!.text : '';
    spans.push({ text: isRightToLeft ? text + before : before + text, isRightToLeft, tracking, isUpright });
  }
  return spans;
}

/** Where each span starts along its line, and the line's length, less the tracking after its last letter. */
function placeAlong(spans: readonly Span[], measure: Measure): { starts: number[]; length: number } {
  const starts = [0];
  for (const span of spans) starts.push(starts.at(-1)! + (span.isUpright ? 1 + span.tracking : measure(span).advance));
  return { starts, length: starts.at(-1)! - (spans.at(-1)?.tracking ?? 0) };
}

/** In a column, ideographs and kana stand upright, each in its square, and other scripts lie on their side. */
function inColumn(span: Span, centre: number, top: number, measure: Measure): Run {
  return span.isUpright
    ? { ...span, isSideways: false, x: centre - (measure(span).advance - span.tracking) / 2, y: top + BASELINE }
    : { ...span, isSideways: true, x: centre + 0.5 - BASELINE, y: top };
}

export function typeset(lettering: Lettering, measure: Measure): Typesetting {
  const { leading, setting } = lettering;
  const lines = linesOf(lettering.text).map((line) => {
    const spans = spansOf(line, lettering);
    return { ...line, spans, ...placeAlong(spans, measure) };
  });
  const longest = Math.max(...lines.map(({ length }) => length));
  const runs = lines
    .flatMap(({ spans, starts, length, isRightToLeft }, index) =>
      spans.map((span, at): Run => {
        // On its side, right-to-left writing is read upward, so its columns start at the foot.
        if (setting === 'vertical')
          return inColumn(span, -index * leading, starts[at] + (isRightToLeft ? longest - length : 0), measure);
        return { ...span, isSideways: false, x: starts[at] - RANGING[setting] * length, y: index * leading };
      }),
    )
    .filter((run) => run.text.trim());
  const boxes = runs.map((run): Rect => {
    const [{ x, y }, [left, top, right, bottom]] = [run, measure(run).ink];
    return run.isSideways ? [x - bottom, y + left, x - top, y + right] : [x + left, y + top, x + right, y + bottom];
  });
  const heading = lines[0].isRightToLeft ? (setting === 'vertical' ? -90 : 180) : undefined;
  return { runs, box: padRect(unionOf(boxes), MARGIN), heading };
}
