import { inVisualOrder, type SheetItem } from '@moyun/core/storyboard';
import * as pdf from 'pdf-lib';

const LETTERS_PER_FONT = 100;
const EM = 1000;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
const utf16 = (letter: string): string =>
  letter
    .split('')
    .map((unit) => hex(unit.charCodeAt(0), 4))
    .join('');

/** A font whose every glyph is blank and one em wide, and which says what letter each stands for. */
function blankFont({ context }: pdf.PDFDocument, letters: readonly string[]): pdf.PDFRef {
  const toUnicode = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Letters def /CMapType 2 def',
    '1 begincodespacerange <00> <ff> endcodespacerange',
    `${letters.length} beginbfchar`,
    ...letters.map((letter, code) => `<${hex(code, 2)}> <${utf16(letter)}>`),
    'endbfchar endcmap CMapName currentdict /CMap defineresource pop end end',
  ];
  const font = context.obj({
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, -EM / 4, EM, EM],
    FontMatrix: [1 / EM, 0, 0, 1 / EM, 0, 0],
    CharProcs: { blank: context.register(context.stream(`${EM} 0 d0`)) },
    Encoding: { Differences: [0, ...letters.map(() => 'blank')] },
    FirstChar: 0,
    LastChar: letters.length - 1,
    Widths: letters.map(() => EM),
    ToUnicode: context.register(context.stream(toUnicode.join('\n'))),
  });
  return context.register(font);
}

/**
 * Pages are pictures, so they look the same everywhere and in any script. This lays the same words over them unseen,
 * to be searched, copied and read aloud.
 */
export class TextLayer {
  private readonly codes: Map<string, number>;
  private readonly fonts: pdf.PDFRef[] = [];

  /** `items` are those of every page. */
  constructor(document: pdf.PDFDocument, items: readonly SheetItem[]) {
    const letters = [...new Set(items.flatMap((item) => (item.kind === 'text' ? [...item.text] : [])))];
    this.codes = new Map(letters.map((letter, index) => [letter, index]));
    for (let first = 0; first < letters.length; first += LETTERS_PER_FONT) {
      this.fonts.push(blankFont(document, letters.slice(first, first + LETTERS_PER_FONT)));
    }
  }

  /** `scale` is points to each of the layout's units. */
  layOver(page: pdf.PDFPage, items: readonly SheetItem[], scale: number): void {
    const names = this.fonts.map((font) => page.node.newFontDictionary('Letters', font));
    for (const item of items) {
      if (item.kind !== 'text') continue;
      // A reader takes letters from left to right, and turns right-to-left ones back itself.
      const letters = inVisualOrder(item).flatMap(({ text, isRightToLeft }) =>
        isRightToLeft ? [...text].reverse() : [...text],
      );
      const codes = letters.map((letter) => this.codes.get(letter)!);
      const baseline = page.getHeight() - scale * (item.y + (item.height + item.style.size) / 2);
      const stretch = item.width / item.style.size / codes.length;
      page.pushOperators(pdf.beginText(), pdf.setTextMatrix(stretch, 0, 0, 1, scale * item.x, baseline));
      for (const code of codes) {
        page.pushOperators(
          pdf.setFontAndSize(names[Math.floor(code / LETTERS_PER_FONT)], scale * item.style.size),
          pdf.showText(pdf.PDFHexString.of(hex(code % LETTERS_PER_FONT, 2))),
        );
      }
      page.pushOperators(pdf.endText());
    }
  }
}
