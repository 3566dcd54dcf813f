import type { TextureTask } from '@moyun/core/bridge';
import { create } from 'zustand';
import { host } from '../../base/host/host';
import { clearNotice, reportFailure } from '../../base/notices/notices';
import type { NamedTexture } from './currentTexture';
import type { SwatchView } from './swatch';

interface Output extends Pick<TextureTask, 'format' | 'map' | 'normals'> {
  readonly label: string;
  readonly help: string;
  readonly view: SwatchView;
  readonly grows?: boolean;
}

const png = { format: 'png', normals: 'opengl' } as const;
const colour = { ...png, map: 'color', view: 'colour' } as const;
const alpha = { ...png, map: 'alpha', view: 'alpha' } as const;
const normal = { ...png, map: 'normal', view: 'normal' } as const;

const OUTPUTS = {
  picture: {
    ...colour,
    label: 'Picture (PNG)',
    help: 'Every export holds its seed and settings. Drop it on the studio to restore them.',
  },
  vectors: { ...colour, format: 'svg', label: 'Vectors (SVG)', help: 'Editable paths, grouped by their role.' },
  growth: {
    ...colour,
    grows: true,
    label: 'Growing sequence (PNG folder)',
    help: 'Numbered frames, from the bare ground to the finished texture.',
  },
  alpha: { ...alpha, label: 'Alpha (PNG)', help: 'The threads, cracks or rings alone, on nothing.' },
  alphaVectors: {
    ...alpha,
    format: 'svg',
    label: 'Alpha (SVG)',
    help: 'The threads, cracks or rings alone, as editable paths.',
  },
  alphaGrowth: {
    ...alpha,
    grows: true,
    label: 'Growing alpha (PNG folder)',
    help: 'Numbered frames of the threads, cracks or rings alone, to lay over footage.',
  },
  height: {
    ...png,
    map: 'height',
    view: 'height',
    label: 'Height (16-bit PNG)',
    help: 'For displacement. White is high.',
  },
  opengl: {
    ...normal,
    label: 'Normals, OpenGL (PNG)',
    help: 'Green points up, as Blender, Unity and three.js expect.',
  },
  directx: {
    ...normal,
    normals: 'directx',
    label: 'Normals, DirectX (PNG)',
    help: 'Green points down, as Unreal Engine and 3ds Max expect.',
  },
} satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;
export const TEXTURE_OUTPUTS: Readonly<Record<OutputName, Output>> = OUTPUTS;

/** What was last chosen, which the next export starts from. */
export const useTextureExport = create(() => ({
  output: 'picture' as OutputName,
  width: 2048,
  height: 2048,
  refit: false,
  frames: 90,
}));

export function exportTexture({ name, texture }: NamedTexture): Promise<void> {
  const { output, width, height, refit, frames } = useTextureExport.getState();
  const { format, map, normals, grows } = TEXTURE_OUTPUTS[output];
  const suggestedName = [name, map !== 'color' && map, map === 'normal' && normals].filter(Boolean).join(' ');
  return reportFailure('export', 'The export could not start', async () => {
    clearNotice('export');
    const task = { texture, width, height, refit, format, map, normals, frames: grows ? frames : undefined };
    await host.startTextureExport({ suggestedName, task });
  });
}
