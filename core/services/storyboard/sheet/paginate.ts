import { wrapText } from '../../../materials/type/wrapText';
import { Column } from './Column';
import { type MeasureText, PAGE, type SheetItem, type SheetLayout, TEXT_STYLES } from './items';

const ROOM = PAGE.height - 2 * PAGE.margin;
/** A picture takes this much of its caption with it to the next page. */
const CAPTION_ROOM = 40;
const FOOT = { y: PAGE.height - 42, titleWidth: 700 };

export interface SheetPage {
  readonly height: number;
  readonly items: readonly SheetItem[];
}

const lowered = (items: readonly SheetItem[], by: number): SheetItem[] =>
  items.map((item) => ({ ...item, y: item.y + by }));

/** The strip whole, as one tall page. */
export function onePage({ items, height }: SheetLayout): SheetPage {
  return { height: Math.ceil(height + 2 * PAGE.margin), items: lowered(items, PAGE.margin) };
}

/** The tops of items that no other item lies across, in order. */
function cleanBreaks(items: readonly SheetItem[]): number[] {
  const breaks: number[] = [];
  let reached = 0;
  for (const { y, height, kind } of items.toSorted((a, b) => a.y - b.y)) {
    if (y >= reached) breaks.push(y);
    reached = Math.max(reached, y + height + (kind === 'text' ? 0 : CAPTION_ROOM));
  }
  return breaks;
}

/** A page ends before a shot, unless that shot is too tall for any page and has to be broken anyway. */
function pageTops({ items, height, sections }: SheetLayout): number[] {
  const breaks = [...cleanBreaks(items), ...sections].sort((a, b) => a - b);
  const tops = [0];
  for (let top = 0; top + ROOM < height; tops.push(top)) {
    const [from, limit] = [top, top + ROOM];
    const last = sections.findLastIndex((y) => y > from && y <= limit);
    const isWholeOverleaf = last >= 0 && (sections[last + 1] ?? height) - sections[last] <= ROOM;
    top = isWholeOverleaf ? sections[last] : (breaks.findLast((y) => y > from && y <= limit) ?? limit);
  }
  return tops;
}

/** Cuts the strip into pages, each with the title and its number at the foot. */
export function paginate(layout: SheetLayout, title: string, measure: MeasureText): SheetPage[] {
  const tops = pageTops(layout);
  const style = TEXT_STYLES.small;
  const [shortTitle] = wrapText(title, (line) => measure(line, style) <= FOOT.titleWidth);
  return tops.map((top, page) => {
    const own = layout.items.filter(({ y }) => y >= top && y < (tops[page + 1] ?? Infinity));
    const items = lowered(own, PAGE.margin - top);
    const foot = new Column({ items, measure }, PAGE.margin, FOOT.y, PAGE.width - 2 * PAGE.margin);
    foot.aside(`${page + 1} / ${tops.length}`, style).text(shortTitle, style);
    return { height: PAGE.height, items };
  });
}
