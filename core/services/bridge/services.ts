import { z } from 'zod';
import { LIMITS } from '../../piece/limits';

/** The page never sees a path that it could hand back: a handle stands for a file that the user chose. */
export const handle = z.string().max(300);
export const pieceText = z.string().max(LIMITS.fileBytes);
export const label = z.string().max(1000);
export const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');

/**
 * Functions, from the schemas of their arguments and the types of their results.
 * Null means that the user cancelled a dialog. A failure rejects with a message that is fit to show.
 */
export type Services<
  Arguments extends Record<string, z.ZodType<unknown[]>>,
  Results extends Record<keyof Arguments, unknown>,
> = { [Name in keyof Arguments]: (...args: z.infer<Arguments[Name]>) => Promise<Results[Name]> };
