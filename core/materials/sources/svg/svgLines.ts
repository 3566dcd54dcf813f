import svgpath from 'svgpath';
import { withDirections } from '../../../basics/i18n/direction';
import { boundsOf, padRect, type Point, type Rect, transformPoint, unionOf } from '../../../basics/math/affine';
import { clamp } from '../../../basics/math/scalar';
import { clipLine } from '../../../basics/paths/clipLine';
import { flattenPathData, type Polyline } from '../../../basics/paths/polylines';
import { SourceError, type Sources } from '../../../basics/Sources';
import { drawPixels, fitSize } from '../pictures/pixels';
import { findFrame } from './rasteriseSvg';
import { frameOf, readSvg, refuseGarbledLettering } from './readSvg';
import { displayedElements, paints, type SvgContext } from './svgElements';
import { svgOutline } from './svgOutline';
import { MARKERS_ONLY, NO_MARKERS, SvgProbe } from './SvgProbe';
import { styleReader } from './svgStyles';

const MAX_ELEMENTS = 20_000;
const MAX_POINTS = 1_000_000;
const LETTERING = ['text', 'foreignObject'];
const MARKERS = ['marker-start', 'marker-mid', 'marker-end'] as const;
const COVER_PIXELS = 1024;
/** A line is hidden only if it is covered at this many pixels to each side, so one along the edge of a shape stays. */
const COVER_MARGIN = 1.5;

/** An element, and the lines that its markup gives. Lettering gives none. */
interface Shape extends SvgContext {
  readonly element: Element;
  readonly lines: readonly Polyline[];
}

/** The lines to brush for an element, and the outlines within which it hides what lies under it. */
interface Shown {
  readonly lines: readonly Polyline[];
  readonly cover?: Pick<Shape, 'lines' | 'paint'>;
}

function readShapes(source: string, elements: Iterable<[Element, SvgContext]>): Shape[] {
  const shapes: Shape[] = [];
  let [count, points] = [0, 0];
  for (const [element, context] of elements) {
    if (++count > MAX_ELEMENTS) throw new SourceError(source, `is over the limit of ${MAX_ELEMENTS} elements`);
    const { toRoot, viewport, paint } = context;
    if (LETTERING.includes(element.localName) && paint.visibility === 'visible' && element.textContent.trim()) {
      shapes.push({ ...context, element, lines: [] });
    }
    if (!paints(paint, 'fill') && !paints(paint, 'stroke')) continue;
    const data = svgOutline(element, viewport);
    const { err } = svgpath(data) as { err?: string };
    if (err)
      throw new SourceError(source, `has a ${element.localName} that cannot be read: ${err.replace(/^\w+: /, '')}`);
    const lines = flattenPathData(data).map((line) => line.map(([x, y]) => transformPoint(toRoot, [x, y])));
    points += lines.reduce((sum, line) => sum + line.length, 0);
    if (points > MAX_POINTS) throw new SourceError(source, `is over the limit of ${MAX_POINTS} points`);
    if (lines.length) shapes.push({ ...context, element, lines });
  }
  return shapes;
}

const pixelOf = ([left, top, right, bottom]: Rect): number => Math.max(right - left, bottom - top) / COVER_PIXELS;

/** For a drawing that states no frame, and so shows all that it holds. */
async function frameAround(source: string, root: Element, shapes: readonly Shape[]): Promise<Rect> {
  const known = shapes.filter(({ lines, isPlaced }) => lines.length && isPlaced);
  const boxes = known.map(({ lines }) => boundsOf(lines.flat()));
  const box = unionOf(
    known.length && known.length === shapes.length ? boxes : [...boxes, await findFrame(source, root)],
  );
  return padRect(box, 8 * pixelOf(box) || 1);
}

/** Whether a line runs round the frame, or outside it. */
function surrounds(line: Polyline, frame: Rect): boolean {
  const [inner, box] = [padRect(frame, -pixelOf(frame)), boundsOf(line)];
  const reaches = box[0] <= inner[0] && box[1] <= inner[1] && box[2] >= inner[2] && box[3] >= inner[3];
  return reaches && !clipLine(line, inner, pixelOf(frame), () => true).length;
}

/** A shape keeps its own lines unless the browser cuts it or puts it elsewhere. Then what it paints is traced. */
async function shownOf(shape: Shape, isCut: boolean, probe: SvgProbe, frame: Rect): Promise<Shown> {
  const { element, ancestors, paint, lines, isPlaced, isOpaque } = shape;
  if (!lines.length) {
    const [{ isRightToLeft }] = withDirections([element.textContent.trim()]);
    return { lines: (await probe.alone(element, ancestors, ''))?.handwriting(isRightToLeft) ?? [] };
  }
  const isFilled = paints(paint, 'fill') && element.localName !== 'line';
  if (isPlaced && !isCut) return { lines, cover: isOpaque && isFilled ? shape : undefined };
  // A pattern would be traced in place of the shape that it fills.
  const painted = await probe.alone(element, ancestors, NO_MARKERS + (isFilled ? ';fill:#000!important' : ''));
  if (!painted) return { lines: [] };
  const outlines = isFilled ? painted.outlines() : [];
  const cover =
    isOpaque && painted.isSolid ? { lines: outlines, paint: { ...paint, 'fill-rule': 'evenodd' } } : undefined;
  if (isFilled && !(isPlaced && paints(paint, 'stroke'))) return { lines: outlines, cover };
  if (!isPlaced) return { lines: painted.handwriting(false) };
  const near = padRect(frame, pixelOf(frame));
  const step = Math.max(painted.grain, pixelOf(frame) / 4);
  return { lines: lines.flatMap((line) => clipLine(line, near, step, (point) => painted.touches(point))), cover };
}

/** A test of whether a point lies under the solid fill of a shape later than the one at `index`. */
function covering(shown: readonly Shown[], frame: Rect): (index: number, point: Point) => boolean {
  const pixel = pixelOf(frame);
  const size = fitSize(frame[2] - frame[0], frame[3] - frame[1], COVER_PIXELS);
  // Each shape is painted in a colour that spells its index.
  const { width, height, rgba } = drawPixels(size, (context) => {
    context.setTransform(1 / pixel, 0, 0, 1 / pixel, -frame[0] / pixel, -frame[1] / pixel);
    for (const [index, { cover }] of shown.entries()) {
      // A canvas gives a colour back in hex only if it is opaque.
      context.fillStyle = 'transparent';
      context.fillStyle = cover?.paint.fill ?? '';
      if (!context.fillStyle.startsWith('#')) continue;
      context.fillStyle = `rgb(${index >> 8} ${index & 255} 0)`;
      context.beginPath();
      for (const line of cover!.lines) line.forEach(([x, y], at) => (at ? context.lineTo(x, y) : context.moveTo(x, y)));
      context.fill(cover!.paint['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero');
    }
  });
  return (index, [x, y]) =>
    [0, 1, 2, 3].every((corner) => {
      const column = Math.floor((x - frame[0]) / pixel + COVER_MARGIN * (corner & 1 ? 1 : -1));
      const row = Math.floor((y - frame[1]) / pixel + COVER_MARGIN * (corner & 2 ? 1 : -1));
      const at = 4 * (clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1));
      return rgba[at + 3] === 255 && 256 * rgba[at] + rgba[at + 1] > index;
    });
}

async function readLines(source: string, bytes: Uint8Array): Promise<Polyline[]> {
  const root = readSvg(source, bytes);
  refuseGarbledLettering(source, root);
  const style = styleReader(root);
  const shapes = readShapes(source, displayedElements(root, style));
  const stated = frameOf(root);
  const frame = stated ?? (await frameAround(source, root, shapes));
  const probe = new SvgProbe(source, root, frame, style);
  const isVeiledIn = shapes.some(({ isVeiled }) => isVeiled) ? await probe.veiling() : undefined;
  const shown: Shown[] = [];
  for (const shape of shapes) {
    const { element, ancestors, paint, lines, isVeiled } = shape;
    const own = await shownOf(shape, isVeiled && lines.length > 0 && isVeiledIn!(boundsOf(lines.flat())), probe, frame);
    const isGround = (line: Polyline): boolean =>
      !paints(paint, 'stroke') && (stated ? surrounds(line, frame) : element.getAttribute('width') === '100%');
    shown.push({ ...own, lines: own.lines.filter((line) => !isGround(line)) });
    if (MARKERS.some((name) => paint[name].startsWith('url('))) {
      shown.push({ lines: (await probe.alone(element, ancestors, MARKERS_ONLY))?.outlines() ?? [] });
    }
  }
  const [isCovered, near] = [covering(shown, frame), padRect(frame, pixelOf(frame))];
  const lines = shown.flatMap(({ lines }, index) =>
    lines.flatMap((line) => clipLine(line, near, pixelOf(frame), (point) => !isCovered(index, point))),
  );
  if (!lines.length) throw new SourceError(source, 'has no visible path, shape or text');
  return lines;
}

/**
 * The lines of what the browser shows of a drawing, in document order and in the units of its viewBox: the centre lines
 * of paths, basic shapes and lettering. A background that fills the frame is left out. Runs in the page.
 */
export function svgLines(sources: Sources, source: string): Promise<Polyline[]> {
  return sources.decoded(source, 'traced', async (files) => readLines(source, await files.bytes(source))).result;
}
