import { z } from 'zod';
import { DELIVERY_LIMITS, deliverySchema, FORMAT_NAMES } from '../../piece/deliverySchema';
import { STEM_NAMES } from '../../piece/soundSettings';
import type { Order } from '../delivery/expandDelivery';
import { frameRangeSchema } from './renderContract';
import { bytes, handle, label, pieceText, type Services } from './services';

/** Another piece's file, chosen for a batch. It is read again when the batch is queued. */
export interface BatchPiece extends Pick<Order, 'piece' | 'fileName'> {
  readonly handle: string;
}

export interface FfmpegStatus {
  /** Where it is, for display. */
  readonly program?: string;
  /** What to do, if there is none. */
  readonly problem?: string;
  /** Whether the user has said where it is. */
  readonly isChosen: boolean;
}

export interface FarmStatus {
  /** Whether deliveries go to the farm. */
  readonly isUsed: boolean;
  /** As last used, with no password. */
  readonly redis?: string;
  readonly store?: string;
  /** Absent where Redis does not list its clients. */
  readonly workers?: number;
  readonly problem?: string;
}

const jobIds = z.array(handle);
/** The user has agreed to do without whatever the export would lack. */
const allowMissing = z.boolean().optional();

export const EXPORT_ARGUMENTS = {
  startExport: z.tuple([
    z.object({
      handle,
      text: pieceText,
      suggestedName: label,
      format: z.enum(FORMAT_NAMES),
      /** One of the piece's layouts, in place of its own frame. */
      layout: label.optional(),
      /** For WAV: one stem of the mix in place of the whole. */
      stem: z.enum(STEM_NAMES).optional(),
      range: frameRangeSchema.optional(),
      allowMissing,
    }),
  ]),
  startDelivery: z.tuple([
    z.object({
      handle,
      text: pieceText,
      delivery: deliverySchema,
      others: z.array(handle).max(DELIVERY_LIMITS.files),
      /** Of the open piece alone. */
      range: frameRangeSchema.optional(),
      allowMissing,
    }),
  ]),
  chooseBatchPiece: z.tuple([]),
  readBatchPiece: z.tuple([handle]),
  readBatchSource: z.tuple([handle, z.string().max(2000)]),
  cancelExports: z.tuple([jobIds]),
  retryExports: z.tuple([jobIds]),
  forgetExports: z.tuple([jobIds]),
  revealExport: z.tuple([handle]),
  findFfmpeg: z.tuple([z.enum(['look', 'choose', 'reset'])]),
  lookAtFarm: z.tuple([]),
  chooseFarmStore: z.tuple([]),
  connectFarm: z.tuple([label, label]),
  leaveFarm: z.tuple([]),
  savePicture: z.tuple([z.object({ handle, suggestedName: label, format: z.enum(['png', 'pdf']), bytes })]),
};

export type ExportServices = Services<
  typeof EXPORT_ARGUMENTS,
  {
    /** Asks where, then queues the piece as it is now. Gives the job's id. */
    startExport: string | null;
    /** Asks for a folder, then queues every file of a set. Gives the jobs' ids. */
    startDelivery: string[] | null;
    chooseBatchPiece: BatchPiece | null;
    /** Its text as it is now, so that the page can tell what it would lack. */
    readBatchPiece: string;
    readBatchSource: Uint8Array;
    cancelExports: void;
    /** Renders what was queued at the time, and asks before it replaces anything. */
    retryExports: void;
    /** Takes jobs that have ended off the list. Their files stay. */
    forgetExports: void;
    revealExport: void;
    /** `choose` asks where it is, and `reset` forgets the answer. */
    findFfmpeg: FfmpegStatus;
    lookAtFarm: FarmStatus;
    /** Gives the folder, for display. The next `connectFarm` uses it. */
    chooseFarmStore: string | null;
    /** Takes Redis's address and its password. If the farm answers, deliveries go to it from then on. */
    connectFarm: FarmStatus;
    leaveFarm: void;
    /** Asks where, then writes what the page has made. Gives the path, for display. */
    savePicture: string | null;
  }
>;
