// What a farm's machines tell one another. None of it is a path: a worker works those out from its own store.
import { LIMITS, STEM_NAMES } from '@moyun/core';
import { FORMATS, frameRangeSchema, takesPass } from '@moyun/core/bridge';
import { FORMAT_NAMES, PASS_NAMES, QUALITY_NAMES } from '@moyun/core/delivery';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { version } from '../../../package.json';
import { buildName } from '../exports/renderEnvironment';
import { canSplit } from './planChunks';

export const ORDER_ID = /^job-[0-9a-f]{12}$/;

/** The same UUID gives the same id, by which a studio finds its job again after a restart. */
export function orderId(uuid: string = randomUUID()): string {
  return `job-${uuid.slice(-12)}`;
}

/** Two builds of one version may draw differently. */
export const farmVersion = async (): Promise<string> => `${version}+${await buildName()}`;

/** Where a studio finds its farm. The address holds no password. */
export const farmPlaceSchema = z.object({ redis: z.string(), store: z.string() });
export type FarmPlace = z.infer<typeof farmPlaceSchema>;

const text = z.string().max(1000);
const side = z.int().min(LIMITS.minPixelsPerSide).max(LIMITS.pixelsPerSide);

/** One file to make. It lies in the store, beside the piece. */
export const orderSchema = z
  .object({
    /** The submitter's. An order of Moyun 0.1 has none. */
    version: text.optional(),
    /** The piece's file, for messages. */
    name: text,
    /** The last part of the output's path, for messages. */
    output: text,
    task: frameRangeSchema.extend({
      format: z.enum(FORMAT_NAMES),
      width: side,
      height: side,
      layout: text.optional(),
      pass: z.enum(PASS_NAMES).optional(),
      quality: z.enum(QUALITY_NAMES).optional(),
      stem: z.enum(STEM_NAMES).optional(),
      allowMissing: z.boolean().optional(),
    }),
    chunks: z.array(frameRangeSchema),
  })
  .refine(({ task }) => takesPass(task.format, task.pass ?? 'picture'), 'its format cannot hold its pass')
  .refine(({ task, chunks }) => {
    if (!canSplit(task.format)) return !chunks.length;
    const ends = [task.firstFrame, ...chunks.map(({ firstFrame, frameCount }) => firstFrame + frameCount)];
    return chunks.every(({ firstFrame }, at) => firstFrame === ends[at]) && ends.at(-1) === ends[0] + task.frameCount;
  }, 'its chunks do not make up its frames');
export type Order = z.infer<typeof orderSchema>;

/** One job in BullMQ. A step is a chunk, by its index; the sound; or the result, which waits for those. */
export const jobDataSchema = z.object({
  version: text,
  order: z.string().regex(ORDER_ID),
  step: z.union([z.int().nonnegative(), z.enum(['sound', 'result'])]),
  /** These two are for whoever looks at the farm. */
  output: text,
  frameCount: z.int().positive(),
});
export type JobData = z.infer<typeof jobDataSchema>;
export type Step = JobData['step'];

/** The steps that the result waits for. The sound comes first, so that it is not what all wait for at the end. */
export function partsOf({ task, chunks }: Order): Step[] {
  return [...(chunks.length && FORMATS[task.format].hasSound ? (['sound'] as const) : []), ...chunks.keys()];
}

export function describeStep({ chunks }: Order, step: Step): string {
  if (step === 'sound') return 'the sound';
  if (step === 'result') return chunks.length ? 'joining' : 'the whole file';
  const { firstFrame, frameCount } = chunks[step];
  return `frames ${firstFrame}-${firstFrame + frameCount - 1}`;
}
