import { type Affine, compose, invert, padRect, type Rect, transformRect } from '../../../basics/math/affine';
import { SourceError } from '../../../basics/Sources';
import { drawPixels, fitSize, paintedBox, type Pixels } from '../pictures/pixels';
import { svgImage } from './rasteriseSvg';
import { Silhouette } from './Silhouette';
import type { StyleReader } from './svgStyles';

const PIXELS = { search: 384, trace: 1024 };
const MARGIN_PIXELS = 2;
const MAX_TRACED = 2000;
/** In levels of 255. */
const LEAST_CHANGE = 16;
const MARK = 'data-moyun';

const UNVEILED =
  '*{clip-path:none!important;mask:none!important;overflow:visible!important;stroke-dasharray:none!important}';
/** Shadows and grounds are no part of a shape. What masks and patterns are made of must stay in sight. */
const ALL_HIDDEN =
  '*{filter:none!important;background:none!important}:root{visibility:hidden!important;--by-0:visible}' +
  'clipPath,mask,pattern,marker{visibility:visible}';
export const MARKERS_ONLY = 'fill-opacity:0!important;stroke-opacity:0!important';
export const NO_MARKERS = 'marker:none!important';

/** Asks the browser what it shows of a drawing, where that cannot be read from its markup. Rewrites the drawing. */
export class SvgProbe {
  private readonly marks = new Map<Element, string>();
  private readonly hiding: string;
  private traced = 0;

  constructor(
    private readonly source: string,
    private readonly root: Element,
    private readonly frame: Rect,
    style: StyleReader,
  ) {
    const insistent = [...root.querySelectorAll('*')].filter((element) => style(element, 'visibility') === 'visible');
    this.hiding =
      ALL_HIDDEN + insistent.map((element) => `${this.selector(element)}{visibility:inherit!important}`).join('');
  }

  /** A test of whether clipping, masks or dashes change anything within a box. */
  async veiling(): Promise<(box: Rect) => boolean> {
    const [{ pixels, toPixels }, { pixels: plain }] = [
      this.look(await this.image(''), this.frame, PIXELS.trace),
      this.look(await this.image(UNVEILED), this.frame, PIXELS.trace),
    ];
    const { width, height, rgba } = pixels;
    const changed = new Uint8Array(width * height);
    for (let at = 0; at < rgba.length; at++) {
      const [alpha, plainAlpha] = at % 4 < 3 ? [rgba[at | 3], plain.rgba[at | 3]] : [255, 255];
      if (Math.abs(rgba[at] * alpha - plain.rgba[at] * plainAlpha) > 255 * LEAST_CHANGE) changed[at >> 2] = 1;
    }
    return (box) => {
      const [left, top, right, bottom] = padRect(transformRect(toPixels, box), 1).map((edge, side) =>
        Math.round(Math.min(Math.max(edge, 0), side % 2 ? height : width)),
      );
      for (let y = top; y < bottom; y++)
        if (changed.subarray(y * width + left, y * width + right).includes(1)) return true;
      return false;
    };
  }

  /** What one element paints, in the one place that `ancestors` lead to. Undefined if that is nothing. */
  async alone(element: Element, ancestors: readonly Element[], declarations: string): Promise<Silhouette | undefined> {
    if (++this.traced > MAX_TRACED) {
      throw new SourceError(this.source, `is over the limit of ${MAX_TRACED} texts and clipped or dashed shapes`);
    }
    // An element may be used many times. Each `use` on the way hands a variable on to the next, and any other drops it.
    const uses = ancestors.filter(({ localName }) => localName === 'use').map((use) => this.selector(use));
    const dropped = [...uses.keys(), uses.length].map((step) => `--by-${step}:initial`).join(';');
    const image = await this.image(
      this.hiding +
        `use${uses.map((use) => `:not(${use})`).join('')}{${dropped}}` +
        uses.map((use, step) => `${use}{--by-${step + 1}:var(--by-${step})}`).join('') +
        `${this.selector(element)}{visibility:var(--by-${uses.length})!important;${declarations}}`,
    );
    const rough = this.look(image, this.frame, PIXELS.search);
    const box = paintedBox(rough.pixels);
    if (!box) return undefined;
    const { pixels, toPixels } = this.look(image, transformRect(invert(rough.toPixels), padRect(box, 1)), PIXELS.trace);
    return new Silhouette(pixels, toPixels);
  }

  private selector(element: Element): string {
    if (!this.marks.has(element)) {
      element.setAttribute(MARK, String(this.marks.size));
      this.marks.set(element, `[${MARK}="${this.marks.size}"]`);
    }
    return this.marks.get(element)!;
  }

  private image(css: string): Promise<HTMLImageElement> {
    const [left, top, right, bottom] = this.frame;
    return svgImage(this.source, this.root, this.frame, fitSize(right - left, bottom - top, PIXELS.trace), css);
  }

  /** A box of the drawing, with a clear margin. */
  private look(image: HTMLImageElement, box: Rect, longSide: number): { pixels: Pixels; toPixels: Affine } {
    const [across, down] = [box[2] - box[0], box[3] - box[1]];
    const [width, height] = fitSize(across, down, longSide);
    const toPixels = compose(
      [width / across, 0, 0, height / down, MARGIN_PIXELS, MARGIN_PIXELS],
      [1, 0, 0, 1, -box[0], -box[1]],
    );
    const [left, top, right, bottom] = transformRect(toPixels, this.frame);
    const pixels = drawPixels([width + 2 * MARGIN_PIXELS, height + 2 * MARGIN_PIXELS], (context) =>
      context.drawImage(image, left, top, right - left, bottom - top),
    );
    return { pixels, toPixels };
  }
}
