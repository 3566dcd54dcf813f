import { crc32 } from 'node:zlib';

/** A PNG, a JPEG or an extended WebP, with EXIF data that holds this orientation. */
export function withTurn(picture: Uint8Array, turn: number): Uint8Array {
  const file = Buffer.from(picture);
  const hex = (text: string): Buffer => Buffer.from(text, 'hex');
  const isLittle = turn % 2;
  const tiff = hex(
    isLittle
      ? `49492a0008000000010012010300010000000${turn}00000000000000`
      : `4d4d002a0000000800010112000300000001000${turn}000000000000`,
  );
  const insert = (at: number, ...pieces: Buffer[]): Uint8Array =>
    new Uint8Array(Buffer.concat([file.subarray(0, at), ...pieces, file.subarray(at)]));
  if (file[0] === 0xff) return insert(2, hex('ffe10022457869660000'), tiff);
  if (file[0] === 0x89) {
    const body = Buffer.concat([Buffer.from('eXIf'), tiff]);
    return insert(33, hex('0000001a'), body, hex(crc32(body).toString(16).padStart(8, '0')));
  }
  file.writeUInt32LE(file.length + tiff.length, 4);
  file[20] |= 8;
  return insert(file.length, Buffer.from('EXIF'), hex('1a000000'), tiff);
}
