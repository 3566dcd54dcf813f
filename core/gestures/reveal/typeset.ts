import { padRect, type Rect, unionOf } from '../../math/affine';
import type { Values } from '../../params/spec';
import type { RevealSpecs } from './params';

export type Lettering = Pick<Values<RevealSpecs>, 'text' | 'tracking' | 'leading' | 'setting'>;

/** In ems, from the start of the baseline. The advance includes tracking after each letter. */
export type Measure = (text: string) => { readonly advance: number; readonly ink: Rect };

/** Text drawn in one go from a point on its baseline, in ems. A sideways run is turned a quarter clockwise. */
export interface Run {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly isSideways: boolean;
}

const UPRIGHT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\p{Emoji_Presentation}\u3000-\u3007・\ufe10-\ufe4f０-９Ａ-Ｚａ-ｚ]/u;
const LEVEL_MARKS = '，、。：；！？…（）｛｝〔〕【】《》〈〉「」『』';
const VERTICAL_MARKS = '︐︑︒︓︔︕︖︙︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄';
/** How far below the top of its square an ideograph's baseline lies. */
const BASELINE = 0.88;
const RANGING = { left: 0, centre: 0.5, right: 1 };
const MARGIN = 0.01;

function linesOf(text: string): string[] {
  return text.replaceAll('\t', ' ').split(/\r\n|[\r\n\u2028]/);
}

/** Typical proportions, for where no font is at hand. */
export function guessMeasure(tracking: number): Measure {
  return (text) => {
    const advance = [...text].reduce((sum, letter) => sum + (UPRIGHT.test(letter) ? 1 : 0.6) + tracking, 0);
    return { advance, ink: [0, -BASELINE, advance - tracking, 1 - BASELINE] };
  };
}

/** Ideographs and kana stand upright, each in its square; other scripts lie on their side, in unbroken runs. */
function setColumn(line: string, centre: number, tracking: number, measure: Measure): Run[] {
  const parts: { text: string; isSideways: boolean }[] = [];
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    const text = segment.length === 1 ? (VERTICAL_MARKS[LEVEL_MARKS.indexOf(segment)] ?? segment) : segment;
    const isSideways = !UPRIGHT.test(text);
    if (isSideways && parts.at(-1)?.isSideways) parts.at(-1)!.text += text;
    else parts.push({ text, isSideways });
  }
  let down = 0;
  return parts.map((part) => {
    const { advance } = measure(part.text);
    const top = down;
    down += part.isSideways ? advance : 1 + tracking;
    return part.isSideways
      ? { ...part, x: centre + 0.5 - BASELINE, y: top }
      : { ...part, x: centre - (advance - tracking) / 2, y: top + BASELINE };
  });
}

/** Lays text out, and gives the box round its ink. */
export function typeset({ text, tracking, leading, setting }: Lettering, measure: Measure): { runs: Run[]; box: Rect } {
  const runs = linesOf(text)
    .flatMap((line, index): Run[] => {
      if (setting === 'vertical') return setColumn(line, -index * leading, tracking, measure);
      const x = -RANGING[setting] * (measure(line.trimEnd()).advance - tracking);
      return [{ text: line.trimEnd(), x, y: index * leading, isSideways: false }];
    })
    .filter((run) => run.text.trim());
  const boxes = runs.map(({ text, x, y, isSideways }): Rect => {
    const [left, top, right, bottom] = measure(text).ink;
    return isSideways ? [x - bottom, y + left, x - top, y + right] : [x + left, y + top, x + right, y + bottom];
  });
  return { runs, box: padRect(unionOf(boxes), MARGIN) };
}
