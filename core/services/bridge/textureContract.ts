import { z } from 'zod';
import { MAX_TEXTURE_SIDE } from '../../library/textures/drawTexture';
import { TEXTURE_MAPS } from '../../library/textures/output/files';
import { textureSchema } from '../../library/textures/settings';
import { label, type Services } from './services';

export const MAX_TEXTURE_FRAMES = 3600;

const side = z.number().int().min(1).max(MAX_TEXTURE_SIDE);

/** Vectors and sequences are drawn from the marks, and a relief is not made of those. */
export const isDrawnMap = (map: string): map is 'color' | 'alpha' => map === 'color' || map === 'alpha';

export const textureTaskSchema = z
  .object({
    texture: textureSchema,
    width: side,
    height: side,
    refit: z.boolean().optional(),
    format: z.enum(['png', 'svg']),
    map: z.enum(TEXTURE_MAPS),
    normals: z.enum(['opengl', 'directx']),
    /** For a folder of PNGs of the texture growing. */
    frames: z.number().int().min(2).max(MAX_TEXTURE_FRAMES).optional(),
  })
  .refine(({ format, map, frames }) => (format === 'svg' ? isDrawnMap(map) && !frames : isDrawnMap(map) || !frames));

/** All that the render page needs to export a texture. */
export type TextureTask = z.output<typeof textureTaskSchema>;

export const TEXTURE_ARGUMENTS = {
  startTextureExport: z.tuple([z.object({ suggestedName: label, task: textureTaskSchema })]),
};

/** Asks where, then queues the export. Gives the job's id. */
export type TextureServices = Services<typeof TEXTURE_ARGUMENTS, { startTextureExport: string | null }>;
