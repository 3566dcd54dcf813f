import { z } from 'zod';

/** An object that keeps the keys it does not know, so that they survive a save, though its type names only the rest. */
export function openObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

export function numberField(min: number, max: number, noun = 'a number'): z.ZodNumber {
  return z
    .number({ error: `${noun} from ${min} to ${max}` })
    .min(min)
    .max(max);
}

export function wholeField(min: number, max: number, noun = 'a whole number'): z.ZodNumber {
  return numberField(min, max, noun).int();
}

export const seedField = wholeField(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).describe('Picks a variation.');

/** Reading a piece fills in the ids that its file leaves out. */
export const idField = z.string().max(100).default('').describe('A stable name, unique in the piece.');

export const seedIdField = z.string().max(100).optional().describe('A copy varies as the item with this id did.');

export const nameField = z.string().max(500);

export const notesField = z.string().max(20_000);

export const lockedField = z.boolean().optional().describe('The studio will not drag, retime or delete it.');
