import type { SourceKind } from '@moyun/core';
import { isOfKind, SOURCE_KINDS } from '@moyun/core/bridge';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { t } from '../system/language';
import { readLimited } from './readLimited';

export function assertKind(file: string, kind: SourceKind): void {
  if (isOfKind(path.basename(file), kind)) return;
  const endings = SOURCE_KINDS[kind].extensions.map((extension) => `.${extension}`).join(', ');
  throw new Error(t('its name must end in {endings}', { endings }));
}

/** Throws unless the file behind any links is of the kind: a piece cannot be made to read a secret. */
export async function readSourceFile(file: string, kind: SourceKind): Promise<Uint8Array> {
  const real = await realpath(file);
  assertKind(real, kind);
  return readLimited(real, SOURCE_KINDS[kind].limitBytes);
}
