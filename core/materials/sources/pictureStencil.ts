import type { Sources } from '../../basics/Sources';
import { decodePixels, decodeShape } from './decodeShape';
import { premultiplied } from './pictures/pixels';
import type { TakesInk } from './pictures/readPicture';
import { type Stencil, stencilSide } from './stencil';

const PROBE_PIXELS = 256;

export async function pictureStencil(sources: Sources, source: string, takesInk: TakesInk): Promise<Stencil> {
  const probe = await decodePixels(source, await sources.bytes(source), PROBE_PIXELS);
  const shape = await decodeShape(sources, source, stencilSide(probe.width, probe.height), takesInk);
  const { width, height, subject, enlargement, highlight } = shape;
  // Water runs through the whole of a photograph, and bleeds only from its outline.
  const coverage = highlight ? shape.coverage.map((_, i) => subject[4 * i + 3]) : shape.coverage;
  return { width, height, coverage, enlargement, highlight, colours: premultiplied(subject) };
}
