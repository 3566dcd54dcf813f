import { z } from 'zod';
import { nameField, numberField, openObject, seedField } from '../basics/params/fields';
import { DEFAULT_QUALITY, type ExportFormat, FORMATS, QUALITIES, type QualityName, takesPass } from './exportFormats';
import { PASSES, type PassName } from './passes';
import { STEM_NAMES } from './soundSettings';

export const DELIVERY_LIMITS = { sets: 50, layouts: 50, outputs: 20, seeds: 100, files: 1000 } as const;
export const DEFAULT_PATTERN = '{title}_{layout}_{pass}';

export const FORMAT_NAMES = Object.keys(FORMATS) as ExportFormat[];
export const PASS_NAMES = Object.keys(PASSES) as PassName[];
export const QUALITY_NAMES = Object.keys(QUALITIES) as QualityName[];

export const outputSchema = openObject({
  format: z.enum(FORMAT_NAMES),
  pass: z.enum(PASS_NAMES).default('picture'),
  quality: z.enum(QUALITY_NAMES).default(DEFAULT_QUALITY),
  scale: numberField(0.1, 4).default(1).describe("Times the layout's size."),
  stem: z.enum(STEM_NAMES).optional().describe('For wav: one part of the mix in place of the whole.'),
}).refine(({ format, pass }) => takesPass(format, pass), { path: ['pass'], error: 'a pass that the format can hold' });

export const deliverySchema = openObject({
  name: nameField.min(1).default('Delivery'),
  layouts: z
    .array(z.string().nullable())
    .max(DELIVERY_LIMITS.layouts)
    .default([null])
    .describe("By name. Null is the piece's own frame."),
  outputs: z
    .array(outputSchema)
    .max(DELIVERY_LIMITS.outputs)
    .prefault([{ format: 'mp4' }]),
  seeds: z.array(seedField).max(DELIVERY_LIMITS.seeds).default([]).describe("With none, the piece's own."),
  pattern: nameField.default(DEFAULT_PATTERN).describe('How the files are named.'),
});

export const deliveriesSchema = z
  .array(deliverySchema)
  .max(DELIVERY_LIMITS.sets)
  .describe('Delivery sets: each makes a file for every layout, output and seed.');

export type DeliveryOutput = Readonly<z.output<typeof outputSchema>>;
export type Delivery = Readonly<z.output<typeof deliverySchema>>;
