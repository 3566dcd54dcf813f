/** Every buffer under the typed arrays of some plain data, once each. */
export function buffersIn(data: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(data)) found.add(data.buffer as ArrayBuffer);
  else if (data && typeof data === 'object') for (const part of Object.values(data)) buffersIn(part, found);
  return found;
}

export function bytesIn(data: unknown): number {
  return [...buffersIn(data)].reduce((sum, buffer) => sum + buffer.byteLength, 0);
}
