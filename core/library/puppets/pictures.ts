import type { Sources } from '../../basics/Sources';
import { decodePixels } from '../../materials/sources/decodeShape';
import type { Pixels } from '../../materials/sources/pictures/pixels';
import type { PartCut } from './rig/cut';

/** By source, each at its own size. */
export type Pictures = Readonly<Record<string, Pixels>>;

type WithStates = Pick<PartCut, 'states'>;

export function picturesIn(cuts: readonly WithStates[]): string[] {
  return [...new Set(cuts.flatMap(({ states }) => states.map(({ source }) => source)))];
}

/** The picture of every state. They are shared between callers: copy them to a worker, never transfer. Runs in the page. */
export async function gatherPictures(cuts: readonly WithStates[], sources: Sources): Promise<Pictures> {
  const pictureOf = (source: string): Promise<Pixels> =>
    sources.decoded(source, 'pixels', async () => decodePixels(source, await sources.bytes(source))).result;
  return Object.fromEntries(await Promise.all(picturesIn(cuts).map(async (name) => [name, await pictureOf(name)])));
}
