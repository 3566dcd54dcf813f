import { encode } from 'fast-png';

export interface PngRequest {
  readonly picture: ImageData;
  readonly hasAlpha: boolean;
}

/** Higher levels take several times as long for a few per cent. */
const DEFLATE_LEVEL = 3;

async function toPng({ picture, hasAlpha }: PngRequest): Promise<Uint8Array> {
  const { width, height, data } = picture;
  // A canvas is quicker, but premultiplies, which ruins the colour of faint ink.
  if (hasAlpha) return encode({ width, height, data, channels: 4 }, { zlib: { level: DEFLATE_LEVEL } });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', { alpha: false, willReadFrequently: true })!.putImageData(picture, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Answers each picture with its PNG, or with an error. */
onmessage = async ({ data }: MessageEvent<PngRequest>) => {
  try {
    const png = await toPng(data);
    postMessage(png, { transfer: [png.buffer] });
  } catch (error) {
    postMessage(new Error(`a PNG could not be made: ${(error as Error).message}`));
  }
};
