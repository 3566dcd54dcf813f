import '@fontsource-variable/inter';
import type { Piece } from '@moyun/core';
import type { MeasureText, TextStyle } from '@moyun/core/storyboard';

/** A canvas has no language, so the Simplified Chinese faces of each system are named. */
const FAMILIES = `'Inter Variable', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Noto Sans SC', sans-serif`;

export const fontOf = ({ weight, size }: TextStyle): string => `${weight} ${size}px ${FAMILIES}`;

/** A canvas does not wait for a font, so this loads the parts of Inter that the piece's words need. */
export async function loadSheetType(piece: Piece): Promise<MeasureText> {
  await document.fonts.load(`1em ${FAMILIES}`, [...new Set(JSON.stringify(piece))].join(''));
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  return (text, style) => {
    context.font = fontOf(style);
    return context.measureText(text).width;
  };
}
