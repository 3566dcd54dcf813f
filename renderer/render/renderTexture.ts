import { isDrawnMap, type RenderServices, type TextureTask } from '@moyun/core/bridge';
import { textureFrames, texturePng, textureSvg } from '@moyun/core/craft';
import { writeInParts } from './writeInParts';

export async function renderTexture(task: TextureTask, host: RenderServices): Promise<void> {
  const { texture, width, height, refit, format, map, frames } = task;
  const size = { width, height, refit };
  if (isDrawnMap(map) && frames) {
    let frame = 0;
    for await (const png of textureFrames(texture, size, frames, map)) {
      await host.write(frame++, 0, png);
      await host.reportProgress(frame / frames);
    }
  } else if (isDrawnMap(map) && format === 'svg') {
    await writeInParts(new TextEncoder().encode(textureSvg(texture, size, map)), host);
  } else {
    await writeInParts(await texturePng(texture, size, task), host);
  }
}
