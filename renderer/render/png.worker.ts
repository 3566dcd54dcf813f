/** Answers each picture with its PNG, or with an error. */
onmessage = async ({ data: picture }: MessageEvent<ImageData>) => {
  try {
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext('2d', { alpha: false, willReadFrequently: true })!.putImageData(picture, 0, 0);
    const png = await (await canvas.convertToBlob()).arrayBuffer();
    postMessage(png, { transfer: [png] });
  } catch (error) {
    postMessage(new Error(`a PNG could not be made: ${(error as Error).message}`));
  }
};
