// A player carries what its gestures gathered from files and fonts: shapes and pixels, with no metadata, no hidden
// layers and no letters but those that show. So it also looks the same whatever fonts its viewer has.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate';
import type { MarkOrder } from '../baking/order';
import { shotPlan } from '../picture/scene/shotPlan';
import { Sources } from '../sources/Sources';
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

/** All that gathering depends on. */
export function gatherKey({ gesture, params, cut = [] }: MarkOrder): string {
  return JSON.stringify([gesture.name, params, cut.map(({ states }) => states.map(({ source }) => source))]);
}

/** Gathers for each mark of an excerpt from the original's files, and gives its key and its bytes. Runs in the page. */
export async function* packGathered(
  { piece, framing, files }: Excerpt,
  originals: Sources,
): AsyncGenerator<[string, Uint8Array]> {
  const sources = new Sources((alias) => originals.bytes(files.get(alias)!));
  const marks = piece.shots.flatMap((_, index) => shotPlan(piece, index, framing).marks);
  for (const [key, { gesture, params, cut }] of new Map(
    marks.map(({ member }) => [gatherKey(member.order), member.order]),
  )) {
    const gathered = await gesture.gather?.(params, sources, cut);
    if (gathered !== undefined) yield [key, deflateSync(encode(gathered, { extensionCodec, ignoreUndefined: true }))];
  }
}

export function unpackGathered(packed: Uint8Array): unknown {
  return decode(inflateSync(packed), { extensionCodec });
}
