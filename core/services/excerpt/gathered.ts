// A player carries what its gestures gathered from files and fonts: shapes and pixels, with no metadata, no hidden
// layers and no letters but those that show. So it also looks the same whatever fonts its viewer has.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate';
import { Sources } from '../../basics/Sources';
import { markRequest } from '../../engine/baking/requests';
import { gatherPiece, shotPlan } from '../../scene/shotPlan';
import type { Excerpt } from './excerptOf';

const ARRAYS = [Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array];
/** As in a PNG, each byte is stored against that of the pixel before, which deflates far better. */
const PIXEL_BYTES = 4;

const extensionCodec = new ExtensionCodec();
for (const [type, TypedArray] of ARRAYS.entries()) {
  extensionCodec.register({
    type,
    encode(value) {
      if (!(value instanceof TypedArray)) return null;
      const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
      for (let at = bytes.length - 1; at >= PIXEL_BYTES; at--) bytes[at] -= bytes[at - PIXEL_BYTES];
      return bytes;
    },
    decode(differences) {
      const bytes = differences.slice();
      for (let at = PIXEL_BYTES; at < bytes.length; at++) bytes[at] += bytes[at - PIXEL_BYTES];
      return new TypedArray(bytes.buffer);
    },
  });
}

/** Gathers for each mark of an excerpt from the original's files, and gives the bytes by name. Runs in the page. */
export async function packGathered(
  { piece, framing, files }: Excerpt,
  originals: Sources,
): Promise<Map<string, Uint8Array>> {
  const read = (alias: string): Promise<Uint8Array> => originals.bytes(files.get(alias)!);
  const [packs, unrecorded] = [new Map<string, Uint8Array>(), new Sources(read)];
  const sources = new Sources(read, async (name, work) => {
    const made = await work(unrecorded);
    if (!packs.has(name)) packs.set(name, deflateSync(encode(made, { extensionCodec, ignoreUndefined: true })));
    return made;
  });
  const view = { ...framing, sources };
  await gatherPiece(piece, view);
  for (const index of piece.shots.keys()) {
    for (const { plan } of shotPlan(piece, index, view).beats) await markRequest(plan).message('full');
  }
  return packs;
}

/** Sources that have no files, but all that was made from them. */
export function packedSources(packOf: (name: string) => Uint8Array): Sources {
  return new Sources(
    () => Promise.reject(new Error('a player carries no files')),
    async <Value>(name: string) => decode(inflateSync(packOf(name)), { extensionCodec }) as Value,
  );
}
