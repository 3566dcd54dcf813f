import { z } from 'zod';
import { idField, numberField, openObject } from '../params/fields';
import { LIMITS } from './limits';

const trackSchema = openObject({
  id: idField,
  source: z.string().min(1),
  start: numberField(0, LIMITS.seconds, 'seconds').default(0),
});

/** The fields that sound adds to a beat. */
export const beatSoundShape = {};

/** The fields that sound adds to a piece. */
export const pieceSoundShape = {
  tracks: z.array(trackSchema).default([]),
};
