import { withDirections } from '../../../basics/i18n/direction';
import { wrapText } from '../../../materials/type/wrapText';
import type { Still } from '../stills';
import type { MeasureText, SheetItem, TextStyle } from './items';

/** What the columns of one sheet share. */
export interface Strip {
  readonly items: SheetItem[];
  readonly measure: MeasureText;
}

/** Sets text and pictures one below another. */
export class Column {
  constructor(
    private readonly strip: Strip,
    readonly x: number,
    public y: number,
    readonly width: number,
  ) {}

  /** Empty text takes no room, and nor does the space before it. */
  text(text: string | undefined, style: TextStyle, spaceBefore = 0): this {
    if (!text?.trim()) return this;
    const { items, measure } = this.strip;
    this.y += spaceBefore;
    for (const { text: paragraph, isRightToLeft } of withDirections(text.trim().split(/\r?\n/))) {
      for (const line of wrapText(paragraph, (candidate) => measure(candidate, style) <= this.width)) {
        const width = measure(line, style);
        const box = { x: this.x + (isRightToLeft ? this.width - width : 0), y: this.y, width, height: style.leading };
        if (line) items.push({ kind: 'text', text: line, isRightToLeft, style, ...box });
        this.y += style.leading;
      }
    }
    return this;
  }

  /** One line against the right edge, which leaves the column where it is. */
  aside(text: string, style: TextStyle, drop = 0): this {
    const width = this.strip.measure(text, style);
    const box = { x: this.x + this.width - width, y: this.y + drop, width, height: style.leading };
    this.strip.items.push({ kind: 'text', text, isRightToLeft: false, style, ...box });
    return this;
  }

  picture(height: number, still: () => Still): this {
    this.strip.items.push({ kind: 'picture', still, x: this.x, y: this.y, width: this.width, height });
    this.y += height;
    return this;
  }

  fill(colour: string, height: number): this {
    this.strip.items.push({ kind: 'fill', colour, x: this.x, y: this.y, width: this.width, height });
    this.y += height;
    return this;
  }
}
