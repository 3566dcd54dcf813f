import { MAX_DROPPED_BYTES } from '@moyun/core/bridge';
import { t } from '../i18n/translate';

/** Refuses a file that is too large before reading any of it. */
export async function bytesOf(file: File, limitBytes: number): Promise<Uint8Array> {
  const limit = Math.min(limitBytes, MAX_DROPPED_BYTES);
  const { name } = file;
  if (file.size > limit)
    throw new Error(t('{name} is over the limit of {limit} MB for a dropped file.', { name, limit: limit / 1e6 }));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(t('{name} cannot be read. It may be a folder.', { name }));
  });
  return new Uint8Array(buffer);
}
