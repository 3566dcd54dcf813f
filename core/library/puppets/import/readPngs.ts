import type { Translate } from '../../../basics/i18n/english';
import { type Drawing, DrawingError, type DrawingFile, type PlacedPixels, stemOf } from './Drawing';
import { splitIslands } from './islands';
import { layOut } from './layOut';
import { DRAWING_LIMITS, megapixelsOf, refuseTotal } from './limits';
import { boxAround, isOpaque, trimmed } from './patches';
import { decodePng, type PngHeader, readPngHeader } from './png';

/** Photoshop's "Layers to Files" numbers them from the top. */
const NUMBERED_FROM_TOP = /_\d{4}s?_/;

type Named = PlacedPixels & { readonly name: string; readonly canvas: PngHeader };

const isSameSize = (a: PngHeader, b: PngHeader): boolean => a.width === b.width && a.height === b.height;

/** Files come from a drop in no sure order. */
function bottomFirst(files: readonly DrawingFile[]): DrawingFile[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = [...files].sort((a, b) => compare(a.name, b.name));
  return files.every(({ name }) => NUMBERED_FROM_TOP.test(name)) ? sorted.reverse() : sorted;
}

function readParts(files: readonly DrawingFile[], t: Translate): { parts: Named[]; warnings: string[] } {
  const headers = files.map((file) => readPngHeader(file, t));
  refuseTotal(megapixelsOf(headers), DRAWING_LIMITS.totalMegapixels, t);
  const [parts, warnings]: [Named[], string[]] = [[], []];
  for (const [index, file] of files.entries()) {
    const [{ name }, canvas] = [file, headers[index]];
    const whole = { ...canvas, ...decodePng(file, t), x: 0, y: 0 };
    const patch = trimmed(whole);
    if (patch) parts.push({ ...patch, name: stemOf(name), canvas });
    else warnings.push(t('{name} is wholly transparent, so it makes no part.', { name }));
    if (isOpaque(whole)) warnings.push(t('{name} has no transparency, so it is one rectangle.', { name }));
    refuseTotal(megapixelsOf(parts), DRAWING_LIMITS.keptMegapixels, t);
  }
  if (!parts.length) throw new DrawingError(warnings[0]);
  return { parts, warnings };
}

/** Pictures on a canvas that most of them share keep their places on it. The rest are set beside it. */
function arrange(parts: readonly Named[]): Omit<Drawing, 'warnings'> {
  const shared = parts.find((a) => 2 * parts.filter((b) => isSameSize(a.canvas, b.canvas)).length > parts.length);
  const loose = parts.filter(({ canvas }) => !shared || !isSameSize(canvas, shared.canvas));
  const laid = layOut(loose, shared?.canvas.width);
  const placed = parts.map((part) => {
    const { name, canvas, ...picture } = laid[loose.indexOf(part)] ?? part;
    return { name, picture, canvas: { x: part.x, y: part.y, width: canvas.width, height: canvas.height } };
  });
  const [, , width, height] = boxAround(shared ? [...laid, { ...shared.canvas, x: 0, y: 0 }] : laid);
  return { width, height, parts: placed };
}

/** With `splits`, a lone picture of several islands gives a part for each. */
export function readPngs(files: readonly DrawingFile[], splits: boolean, t: Translate): Drawing {
  const { parts, warnings } = readParts(bottomFirst(files), t);
  const whole = { ...arrange(parts), warnings };
  if (!splits || files.length > 1) return whole;
  const [{ name, picture }] = whole.parts;
  const { islands, strayPixels: count } = splitIslands(picture!);
  if (islands.length === 1) return whole;
  refuseTotal(megapixelsOf(islands), DRAWING_LIMITS.keptMegapixels, t);
  if (count) warnings.push(t('Specks far from every part were left out ({count} px).', { count }));
  const [left, top, right, bottom] = boxAround(islands);
  return {
    width: right - left,
    height: bottom - top,
    parts: islands.map((island, index) => ({
      name: `${name} ${index + 1}`,
      picture: { ...island, x: island.x - left, y: island.y - top },
      canvas: { x: island.x, y: island.y, width: whole.width, height: whole.height },
    })),
    warnings,
  };
}
