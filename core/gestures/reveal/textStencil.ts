import { drawPixels, fitSize } from '../../sources/pixels';
import { type Stencil, stencilSide } from './stencil';
import { type Lettering, typeset } from './typeset';

/** Type is measured and drawn at this size, then scaled, so that hinting never moves it. */
const EM_PIXELS = 400;

/** `family` is as CSS takes it. */
export function textStencil(lettering: Lettering, family: string, weight: number): Stencil {
  const type = {
    font: `${Math.round(weight)} ${EM_PIXELS}px ${family}, serif`,
    letterSpacing: `${lettering.tracking * EM_PIXELS}px`,
    textRendering: 'geometricPrecision',
  };
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, type);
  const { runs, box } = typeset(lettering, (text) => {
    const size = ruler.measureText(text);
    const [left, top] = [-size.actualBoundingBoxLeft / EM_PIXELS, -size.actualBoundingBoxAscent / EM_PIXELS];
    const [right, bottom] = [size.actualBoundingBoxRight / EM_PIXELS, size.actualBoundingBoxDescent / EM_PIXELS];
    return { advance: size.width / EM_PIXELS, ink: [left, top, right, bottom] };
  });
  const [across, down] = [box[2] - box[0], box[3] - box[1]];
  const side = stencilSide(across, down);
  const pixelsPerEm = side / Math.max(across, down);
  const { width, height, rgba } = drawPixels(fitSize(across, down, side), (context) => {
    Object.assign(context, type);
    for (const { text, x, y, isSideways } of runs) {
      const scale = pixelsPerEm / EM_PIXELS;
      context.setTransform(scale, 0, 0, scale, (x - box[0]) * pixelsPerEm, (y - box[1]) * pixelsPerEm);
      if (isSideways) context.rotate(Math.PI / 2);
      context.fillText(text, 0, 0);
    }
  });
  const coverage = new Uint8Array(width * height);
  for (let i = 0; i < coverage.length; i++) coverage[i] = rgba[4 * i + 3];
  return { width, height, coverage };
}
