import { drawPixels, fitSize, premultiplied } from '../sources/pictures/pixels';
import { type Stencil, stencilSide } from '../sources/stencil';
import { type Lettering, type Span, typeset } from './typeset';

/** Type is measured and drawn at this size, then scaled, so that hinting never moves it. */
const EM_PIXELS = 400;
/** The share of ink that the white of a colour glyph takes, so that a cloud or a white heart still shows. */
const PALEST = 0.14;

/** A colour glyph's tones, as greys. Plain letters are drawn in black, so they take all the ink. */
function tonesOf(rgba: Uint8Array): Uint8Array {
  const coverage = new Uint8Array(rgba.length / 4);
  for (let i = 0, at = 0; at < rgba.length; i++, at += 4) {
    const lightness = (0.21 * rgba[at] + 0.72 * rgba[at + 1] + 0.07 * rgba[at + 2]) / 255;
    coverage[i] = rgba[at + 3] * (1 - (1 - PALEST) * lightness) + 0.5;
  }
  return coverage;
}

/** What stays the same in black type and in white is a glyph's own colour. */
function ownColours(inBlack: Uint8Array, inWhite: Uint8Array): Uint8Array {
  const colours = premultiplied(inBlack);
  for (let at = 0; at < colours.length; at += 4) if (inWhite[at] - inBlack[at] > 127) colours.fill(0, at, at + 4);
  return colours;
}

/** `family` is as CSS takes it. */
export function textStencil(lettering: Lettering, family: string, weight: number): Stencil {
  const setFor = (context: OffscreenCanvasRenderingContext2D, { tracking, isRightToLeft }: Span): typeof context =>
    Object.assign(context, {
      font: `${Math.round(weight)} ${EM_PIXELS}px ${family}, serif`,
      letterSpacing: `${tracking * EM_PIXELS}px`,
      textRendering: 'geometricPrecision',
      direction: isRightToLeft ? 'rtl' : 'ltr',
      textAlign: 'left',
    });
  const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
  const { runs, box, heading } = typeset(lettering, (span) => {
    const size = setFor(ruler, span).measureText(span.text);
    const [left, top] = [-size.actualBoundingBoxLeft / EM_PIXELS, -size.actualBoundingBoxAscent / EM_PIXELS];
    const [right, bottom] = [size.actualBoundingBoxRight / EM_PIXELS, size.actualBoundingBoxDescent / EM_PIXELS];
    return { advance: size.width / EM_PIXELS, ink: [left, top, right, bottom] };
  });
  const [across, down] = [box[2] - box[0], box[3] - box[1]];
  const side = stencilSide(across, down);
  const [width, height] = fitSize(across, down, side);
  const pixelsPerEm = side / Math.max(across, down);
  const drawIn = (colour: string): Uint8Array =>
    drawPixels([width, height], (context) => {
      context.fillStyle = colour;
      for (const run of runs) {
        const scale = pixelsPerEm / EM_PIXELS;
        context.setTransform(scale, 0, 0, scale, (run.x - box[0]) * pixelsPerEm, (run.y - box[1]) * pixelsPerEm);
        if (run.isSideways) context.rotate(Math.PI / 2);
        setFor(context, run).fillText(run.text, 0, 0);
      }
    }).rgba;
  const rgba = drawIn('#000');
  const hasColour = new Uint32Array(rgba.buffer).some((pixel) => pixel & 0xffffff);
  const colours = hasColour ? ownColours(rgba, drawIn('#fff')) : undefined;
  return { width, height, coverage: tonesOf(rgba), colours, isLettering: true, heading };
}
