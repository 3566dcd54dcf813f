const LENGTH_BYTES = 4;
const FIRST_COUNT_AT = 5;
const SEQUENCE_COUNT_BITS = 0x1f;

/** The parameter sets in an H.264 `avcC` record, as units that can stand before a keyframe in its packet. */
export function parameterSets(record: Uint8Array): Uint8Array {
  const units: number[] = [];
  let at = FIRST_COUNT_AT;
  // Sequence sets, then picture sets: each a count, and that many units after two bytes of length.
  for (const countBits of [SEQUENCE_COUNT_BITS, 0xff]) {
    for (let left = record[at++] & countBits; left > 0; left--) {
      const end = at + 2 + ((record[at] << 8) | record[at + 1]);
      units.push(...new Uint8Array(LENGTH_BYTES - 2), ...record.subarray(at, end));
      at = end;
    }
  }
  return Uint8Array.from(units);
}
