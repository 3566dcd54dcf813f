import { compose, invert, padRect, type Rect, transformRect } from '../../../basics/math/affine';
import { SourceError } from '../../../basics/Sources';
import { drawPixels, fitSize, paintedBox, type Pixels } from '../pictures/pixels';
import { frameOf, refuseGarbledLettering, SVG_NAMESPACE, svgLength } from './readSvg';

const SEARCH_FRAME: Rect = [-4096, -4096, 12288, 12288];
const SEARCH_PIXELS = 1024;
const SEARCH_ROUNDS = 3;

/** As an image, a drawing runs no script and loads nothing from outside itself. `css` is added to it. Rewrites its root. */
export async function svgImage(
  source: string,
  root: Element,
  frame: Rect,
  size: [number, number],
  css = '',
): Promise<HTMLImageElement> {
  const [left, top, right, bottom] = frame;
  root.setAttribute('viewBox', `${left} ${top} ${right - left} ${bottom - top}`);
  root.setAttribute('width', String(size[0]));
  root.setAttribute('height', String(size[1]));
  root.setAttribute('preserveAspectRatio', 'none');
  // As text, since the page's content policy refuses a style element, even in an inert document.
  const sheet = `<style xmlns="${SVG_NAMESPACE}">${css}</style>`;
  const markup = new XMLSerializer().serializeToString(root).replace(/<\/[^<>]+>$/, (end) => sheet + end);
  const image = new Image();
  // From a blob, a drawing with a foreignObject would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode().catch(() => {
    throw new SourceError(source, 'is an SVG drawing that cannot be drawn');
  });
  return image;
}

async function drawFrame(source: string, root: Element, frame: Rect, size: [number, number]): Promise<Pixels> {
  const image = await svgImage(source, root, frame, size);
  return drawPixels(size, (context) => context.drawImage(image, 0, 0, ...size));
}

function sizeOf([left, top, right, bottom]: Rect, longSide: number): [number, number] {
  return fitSize(right - left, bottom - top, longSide);
}

/** Closes in on whatever a drawing with neither viewBox nor size paints. */
export async function findFrame(source: string, root: Element): Promise<Rect> {
  let frame = SEARCH_FRAME;
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const pixels = await drawFrame(source, root, frame, sizeOf(frame, SEARCH_PIXELS));
    const painted = paintedBox(pixels);
    if (!painted) break;
    const [left, top, right, bottom] = frame;
    const toUnit = invert([pixels.width, 0, 0, pixels.height, 0, 0]);
    frame = transformRect(compose([right - left, 0, 0, bottom - top, left, top], toUnit), padRect(painted, 1));
  }
  return frame;
}

/** Draws the frame of a parsed drawing. Rewrites its root. */
export async function rasteriseSvg(source: string, root: Element, longSidePixels: number): Promise<Pixels> {
  refuseGarbledLettering(source, root);
  const [width, height] = ['width', 'height'].map((name) => svgLength(root.getAttribute(name)));
  const isStretched = root.getAttribute('preserveAspectRatio') === 'none' && width > 0 && height > 0;
  const frame = frameOf(root) ?? (await findFrame(source, root));
  return drawFrame(source, root, frame, sizeOf(isStretched ? [0, 0, width, height] : frame, longSidePixels));
}
