import { type Affine, compose, IDENTITY, placement, type Rect } from '../../../basics/math/affine';
import { frameOf, SVG_NAMESPACE, viewBoxOf, XLINK_NAMESPACE } from './readSvg';
import { lengthIn, type Viewport } from './svgOutline';
import type { StyleReader } from './svgStyles';

const INHERITED = {
  fill: 'black',
  'fill-opacity': '1',
  'fill-rule': 'nonzero',
  stroke: 'none',
  'stroke-opacity': '1',
  'stroke-dasharray': 'none',
  'marker-start': 'none',
  'marker-mid': 'none',
  'marker-end': 'none',
  visibility: 'visible',
};
type Paint = Readonly<typeof INHERITED>;

/** What an element takes from those round it. */
export interface SvgContext {
  readonly toRoot: Affine;
  readonly viewport: Viewport;
  readonly paint: Paint;
  readonly ancestors: readonly Element[];
  /** False if only the browser can tell where it lies, so that `toRoot` is wrong. */
  readonly isPlaced: boolean;
  /** Whether clipping, a mask or dashes may hide some of it. */
  readonly isVeiled: boolean;
  /** Whether a fill in a solid colour would hide what lies under it. */
  readonly isOpaque: boolean;
}

const VEILS = ['clip-path', 'mask', 'mask-image', '-webkit-mask-image'];
const PIVOTS = ['transform-origin', 'transform-box'];
const MOVES = ['translate', 'rotate', 'scale'];
const SEE_THROUGH = ['filter', 'mix-blend-mode'];
const UNSET = ['', 'none', 'normal'];
const GROUPS = ['svg', 'symbol', 'g', 'a', 'switch'];
const UNDRAWN = ['title', 'desc', 'metadata', 'defs', 'style'];
const CONDITIONS = ['requiredExtensions', 'systemLanguage'];
const DEFAULT_FRAME: Rect = [0, 0, 300, 150];
const CLEAR = /^(none|transparent|rgba\(.*,\s*0\s*\))$/;

export function paints(paint: Paint, kind: 'fill' | 'stroke'): boolean {
  return paint.visibility === 'visible' && !CLEAR.test(paint[kind]) && parseFloat(paint[`${kind}-opacity`]) !== 0;
}

/** Undefined for one that needs a layout to be known, by a relative unit or a variable. */
function cssMatrix(text: string): DOMMatrix | undefined {
  try {
    return new DOMMatrix(text);
  } catch {
    return undefined;
  }
}

/** Undefined if only a layout could tell. */
function transformOf(element: Element, style: StyleReader): Affine | undefined {
  const text = style(element, 'transform');
  const isCss = text && text !== element.getAttribute('transform')?.trim();
  const matrix = isCss ? cssMatrix(text) : (element as SVGGraphicsElement).transform?.baseVal.consolidate()?.matrix;
  if ((isCss && !matrix) || [...MOVES, ...(matrix ? PIVOTS : [])].some((name) => style(element, name)))
    return undefined;
  return matrix ? [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f] : IDENTITY;
}

/** Fits the viewBox of an inner `svg` or a `symbol` to the room that it is given. */
function enterViewport(element: Element, context: SvgContext): Pick<SvgContext, 'toRoot' | 'viewport'> {
  const parent = context.ancestors.at(-1);
  const sizers = parent?.localName === 'use' ? [parent, element] : [element];
  const [width, height] = ['width', 'height'].map(
    (name, axis) =>
      sizers.map((sizer) => lengthIn(context.viewport, sizer, name)).find(Boolean) ?? context.viewport[axis],
  );
  const [left, top, right, bottom] = viewBoxOf(element) ?? [0, 0, width, height];
  const fit = element.getAttribute('preserveAspectRatio') ?? '';
  const stretch = [width / (right - left), height / (bottom - top)];
  const even = fit.includes('slice') ? Math.max(...stretch) : Math.min(...stretch);
  const [scaleX, scaleY] = fit.includes('none') ? stretch : [even, even];
  const align = (axis: string): number => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5);
  const x = align('x') * (width - scaleX * (right - left)) - scaleX * left;
  const y = align('Y') * (height - scaleY * (bottom - top)) - scaleY * top;
  return { toRoot: compose(context.toRoot, [scaleX, 0, 0, scaleY, x, y]), viewport: [right - left, bottom - top] };
}

/** A `switch` shows its first child whose conditions hold. Only having none is sure to, on every machine. */
function isUnconditional(element: Element): boolean {
  return !UNDRAWN.includes(element.localName) && !CONDITIONS.some((name) => element.hasAttribute(name));
}

function childrenOf(element: Element): Element[] {
  if (element.localName === 'use') {
    const href = element.getAttribute('href') ?? element.getAttributeNS(XLINK_NAMESPACE, 'href');
    const target = href?.startsWith('#') && element.ownerDocument.getElementById(href.slice(1));
    return target ? [target] : [];
  }
  const children = GROUPS.includes(element.localName) ? [...element.children] : [];
  const drawn = children.filter(
    ({ localName, namespaceURI }) => namespaceURI === SVG_NAMESPACE && localName !== 'symbol',
  );
  return element.localName === 'switch' ? drawn.filter(isUnconditional).slice(0, 1) : drawn;
}

/** Every element that is displayed, in document order, once for each use. */
function* displayed(element: Element, outer: SvgContext, style: StyleReader): Generator<[Element, SvgContext]> {
  if (outer.ancestors.includes(element)) return;
  if (style(element, 'display') === 'none' || parseFloat(style(element, 'opacity')) === 0) return;
  const paint = Object.fromEntries(
    Object.entries(outer.paint).map(([name, above]) => [name, style(element, name).replace('inherit', '') || above]),
  ) as Paint;
  const setsAny = (names: readonly string[]): boolean => names.some((name) => !UNSET.includes(style(element, name)));
  const isFaint = [style(element, 'opacity'), paint['fill-opacity']].some((opacity) => parseFloat(opacity) < 1);
  const transform = transformOf(element, style);
  let context = {
    ...outer,
    paint,
    toRoot: compose(outer.toRoot, transform ?? IDENTITY),
    isPlaced: outer.isPlaced && transform !== undefined,
    isVeiled: outer.isVeiled || setsAny(VEILS) || paint['stroke-dasharray'] !== 'none',
    isOpaque: outer.isOpaque && !isFaint && !setsAny(SEE_THROUGH),
  };
  if (outer.ancestors.length && ['use', 'svg', 'symbol'].includes(element.localName)) {
    const [x, y] = ['x', 'y'].map((name) => lengthIn(outer.viewport, element, name) || 0);
    context.toRoot = compose(context.toRoot, placement(x, y));
    if (element.localName !== 'use') context = { ...context, ...enterViewport(element, context), isVeiled: true };
  }
  yield [element, context];
  const inner = { ...context, ancestors: [...outer.ancestors, element] };
  for (const child of childrenOf(element)) yield* displayed(child, inner, style);
}

export function displayedElements(root: Element, style: StyleReader): Iterable<[Element, SvgContext]> {
  const [left, top, right, bottom] = frameOf(root) ?? DEFAULT_FRAME;
  const viewport = [right - left, bottom - top] as const;
  const flags = { isPlaced: true, isVeiled: false, isOpaque: true };
  return displayed(root, { toRoot: IDENTITY, viewport, paint: INHERITED, ancestors: [], ...flags }, style);
}
