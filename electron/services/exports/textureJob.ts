import type { TextureTask } from '@moyun/core/bridge';
import { SourceGrants } from '../files/SourceGrants';
import { fileDestination, framesDestination } from './outputs';
import type { RenderJob } from './runRender';

export function textureJob(task: TextureTask, output: string): RenderJob & { readonly task: TextureTask } {
  const destination = task.frames
    ? framesDestination(output, { firstFrame: 0, frameCount: task.frames }, true)
    : fileDestination(output);
  return { name: task.texture.kind, task, sources: new SourceGrants(), destination };
}
