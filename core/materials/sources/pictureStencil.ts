import type { Sources } from '../../basics/Sources';
import { decodePixels, decodeShape } from './decodeShape';
import type { TakesInk } from './pictures/readPicture';
import { type Stencil, stencilSide } from './stencil';

const PROBE_PIXELS = 256;

function premultiplied(rgba: Uint8Array): Uint8Array {
  const colours = rgba.slice();
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] === 255) continue;
    for (let channel = at; channel < at + 3; channel++) colours[channel] = (rgba[channel] * rgba[at + 3]) / 255 + 0.5;
  }
  return colours;
}

export async function pictureStencil(sources: Sources, source: string, takesInk: TakesInk): Promise<Stencil> {
  const probe = await decodePixels(source, await sources.bytes(source), PROBE_PIXELS);
  const shape = await decodeShape(sources, source, stencilSide(probe.width, probe.height), takesInk);
  const { width, height, subject, enlargement, highlight } = shape;
  // Water runs through the whole of a photograph, and bleeds only from its outline.
  const coverage = highlight ? shape.coverage.map((_, i) => subject[4 * i + 3]) : shape.coverage;
  return { width, height, coverage, enlargement, highlight, colours: premultiplied(subject) };
}
