import { isDrawnMap, type RenderServices, type TextureTask } from '@moyun/core/bridge';
import { textureFrames, texturePng, textureSvg } from '@moyun/core/craft';

/** One message to the host carries no more than this. */
const PART_BYTES = 8_000_000;

async function writeFile(bytes: Uint8Array, host: RenderServices): Promise<void> {
  for (let at = 0; at < bytes.length; at += PART_BYTES) await host.write(0, at, bytes.slice(at, at + PART_BYTES));
}

export async function renderTexture(task: TextureTask, host: RenderServices): Promise<void> {
  const { texture, width, height, format, map, frames } = task;
  const size = { width, height };
  if (isDrawnMap(map) && frames) {
    let frame = 0;
    for await (const png of textureFrames(texture, size, frames, map)) {
      await host.write(frame++, 0, png);
      await host.reportProgress(frame / frames);
    }
  } else if (isDrawnMap(map) && format === 'svg') {
    await writeFile(new TextEncoder().encode(textureSvg(texture, size, map)), host);
  } else {
    await writeFile(await texturePng(texture, size, task), host);
  }
}
