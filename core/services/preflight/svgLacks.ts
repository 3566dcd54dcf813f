// The browser draws an SVG as an image: it loads nothing that the drawing links to, and says nothing of it.
import type { Translate } from '../../basics/i18n/english';
import { XLINK_NAMESPACE } from '../../materials/sources/svg/readSvg';
import { type StyleReader, styleReader } from '../../materials/sources/svg/svgStyles';
import { cssFamily, isFontInstalled } from '../../materials/type/fonts';
import { lettersWithNoFont, noFontHas } from '../../materials/type/lettersWithNoFont';

const UNDRAWN = ['title', 'desc', 'metadata', 'style', 'script'];
const FAMILY = /\s*(?:"([^"]*)"|'([^']*)'|([^,]+))/g;
/** Names that ask for a kind of type, and so for no font in particular. */
const GENERIC =
  /^(serif|sans|sans-serif|monospace|cursive|fantasy|math|emoji|fangsong|system-ui|ui-.*|-apple-system)$/i;
const INHERITS = /^(inherit|unset|)$/;

const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);

function familiesIn(list: string): string[] {
  return [...list.matchAll(FAMILY)].map(([, double, single, bare]) => (double ?? single ?? bare).trim());
}

function embeddedFamilies(root: Element): Set<string> {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([...root.querySelectorAll('style')].map(({ textContent }) => textContent).join('\n'));
  const faces = [...sheet.cssRules].filter((rule) => rule instanceof CSSFontFaceRule).map(({ style }) => style);
  const held = faces.filter((face) => /url\(["']?data:/i.test(face.getPropertyValue('src')));
  return new Set(held.flatMap((face) => familiesIn(face.getPropertyValue('font-family').toLowerCase())));
}

function isDisplayed(element: Element, style: StyleReader): boolean {
  const line = lineage(element);
  const visibility = line.map((each) => style(each, 'visibility')).find((value) => !INHERITS.test(value));
  return (
    visibility !== 'hidden' &&
    !line.some((each) => UNDRAWN.includes(each.localName) || style(each, 'display') === 'none')
  );
}

/** All the words of a drawing, by the list of families that they are set in. */
function wordsByFont(root: Element, style: StyleReader): Map<string, string> {
  const words = new Map<string, string>();
  for (const element of root.querySelectorAll('text, text *, foreignObject *')) {
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
    if (!own.trim() || !isDisplayed(element, style)) continue;
    const lists = lineage(element).map((each) => style(each, 'font-family'));
    const list = lists.find((value) => !INHERITS.test(value)) ?? 'serif';
    words.set(list, (words.get(list) ?? '') + own);
  }
  return words;
}

/** A list of families is met by any that it names before its generic one. */
export function svgFontLacks(source: string, root: Element, t: Translate): string[] {
  const embedded = embeddedFamilies(root);
  return [...wordsByFont(root, styleReader(root))].flatMap(([list, words]) => {
    const families = familiesIn(list);
    if (families.some((name) => embedded.has(name.toLowerCase()))) return [];
    const named = GENERIC.test(families[0]) ? [] : families.filter((name) => !GENERIC.test(name));
    if (named.length && !named.some(isFontInstalled)) {
      const names = { source, font: named[0] };
      return t('"{source}" needs the font "{font}"; install it, or convert the text to outlines', names);
    }
    const letters = lettersWithNoFont(words, families.map(cssFamily).join());
    return letters.length ? `"${source}": ${noFontHas(letters, t)}` : [];
  });
}

/** A drawing that is brushed shows none of its pictures, linked or not. */
export function svgLinkLacks(source: string, root: Element, showsPictures: boolean, t: Translate): string[] {
  const style = styleReader(root);
  return [...root.querySelectorAll(showsPictures ? 'use, image, feImage, img' : 'use')].flatMap((element) => {
    const [href, src] = ['href', 'src'].map((name) => element.getAttribute(name));
    const link = (href ?? element.getAttributeNS(XLINK_NAMESPACE, 'href') ?? src ?? '').trim();
    if (/^(#|data:|$)/i.test(link) || !isDisplayed(element, style)) return [];
    return t('"{source}" links to "{link}", which is not drawn; embed it in the drawing', { source, link });
  });
}
