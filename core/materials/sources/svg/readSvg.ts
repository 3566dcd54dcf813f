import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Rect } from '../../../basics/math/affine';
import { SourceError } from '../../../basics/Sources';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
export const XLINK_NAMESPACE = 'http://www.w3.org/1999/xlink';

const UNDECODED = '\uFFFD';
const NOT_UTF_8 = 'is not UTF-8 text; save it as UTF-8';

const PIXELS_PER_UNIT: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  rem: 16,
};

/** In user units. NaN if it is absent, or a percentage with no `whole`. */
export function svgLength(text: string | null, whole = NaN): number {
  const [, number, unit = ''] = /^(.*?)([a-z%]*)$/s.exec(text?.trim().toLowerCase() ?? '') ?? [];
  return parseFloat(number) * (unit === '%' ? whole / 100 : PIXELS_PER_UNIT[unit]);
}

export function viewBoxOf(element: Element): Rect | undefined {
  const [x, y, width, height] = (element.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(parseFloat);
  return width > 0 && height > 0 && Number.isFinite(x + y) ? [x, y, x + width, y + height] : undefined;
}

/** The part of its own plane that a drawing shows, if it says. */
export function frameOf(root: Element): Rect | undefined {
  const [width, height] = ['width', 'height'].map((name) => svgLength(root.getAttribute(name)));
  return viewBoxOf(root) ?? (width > 0 && height > 0 ? [0, 0, width, height] : undefined);
}

/** Markup copied out of a web page leaves its namespaces behind. */
function withNamespaces(text: string): string {
  return text.replace(/<!--.*?-->|<svg(?=[\s>/])[^>]*/gs, (tag) => {
    if (tag.startsWith('<!--')) return tag;
    const svg = /\sxmlns\s*=/.test(tag) ? '' : ` xmlns="${SVG_NAMESPACE}"`;
    const xlink = /\sxmlns:xlink\s*=/.test(tag) ? '' : ` xmlns:xlink="${XLINK_NAMESPACE}"`;
    return `<svg${svg}${xlink}${tag.slice('<svg'.length)}`;
  });
}

/** Stray bytes in a comment or a layer's name do no harm, unless they make a used id the same as another. */
function hasGarbledLinks(root: Element, text: string): boolean {
  const ids = [...root.querySelectorAll('[id]')].map(({ id }) => id).filter((id) => id.includes(UNDECODED));
  return ids.some((id, index) => ids.indexOf(id) < index && text.includes(`#${id}`));
}

export function refuseGarbledLettering(source: string, root: Element): void {
  if ([...root.querySelectorAll('text')].some(({ textContent }) => textContent.includes(UNDECODED))) {
    throw new SourceError(source, NOT_UTF_8);
  }
}

/** Parses into an inert document, where nothing runs or loads. Never move its nodes into the page. */
export function readSvg(source: string, bytes: Uint8Array, expected = 'an SVG drawing'): Element {
  const text = legacyHookDecode(bytes, 'utf-8').trim();
  if (!text) throw new SourceError(source, 'is empty');
  if (/<\0+s\0+v\0+g/.test(text)) throw new SourceError(source, NOT_UTF_8);
  if (!text.startsWith('<') || !/<(\w+:)?svg[\s>/]/.test(text)) throw new SourceError(source, `is not ${expected}`);
  if (/^<(!doctype )?html/i.test(text)) throw new SourceError(source, `is a web page, not ${expected}`);
  const drawing = new DOMParser().parseFromString(withNamespaces(text), 'image/svg+xml');
  const failure = drawing.querySelector('parsererror');
  if (failure) {
    const cause = (failure.querySelector('div') ?? failure).textContent.split('\n')[0].replace(/ at column \d+/, '');
    throw new SourceError(source, `is not well-formed SVG: ${cause}`);
  }
  const root = drawing.documentElement;
  if (root.localName !== 'svg' || root.namespaceURI !== SVG_NAMESPACE) {
    throw new SourceError(source, `is not ${expected}`);
  }
  if (hasGarbledLinks(root, text)) throw new SourceError(source, NOT_UTF_8);
  return root;
}
