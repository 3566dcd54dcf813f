import { BufferAttribute, BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import { type InkKey, WORDS } from '../KeyRecorder';

export interface KeyGeometry {
  readonly sheets: BufferGeometry;
  readonly threads: BufferGeometry;
}

export function keyGeometry({ words, triangles, lines }: InkKey): KeyGeometry {
  const asWords = new InterleavedBuffer(words, WORDS);
  const asBytes = new InterleavedBuffer(new Int8Array(words.buffer), 2 * WORDS);
  const geometryOf = (indices: Uint16Array): BufferGeometry =>
    new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute('position', new InterleavedBufferAttribute(asWords, 4, 0))
      .setAttribute('ending', new InterleavedBufferAttribute(asWords, 4, 4))
      .setAttribute('streak', new InterleavedBufferAttribute(asWords, 1, 8))
      .setAttribute('facing', new InterleavedBufferAttribute(asBytes, 4, 20, true))
      .setAttribute('clarity', new InterleavedBufferAttribute(asBytes, 4, 24, true));
  return { sheets: geometryOf(triangles), threads: geometryOf(lines) };
}
