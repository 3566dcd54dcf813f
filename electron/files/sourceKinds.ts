import type { SourceKind } from '@moyun/core';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { readLimited } from './readLimited';

interface KindOfFile {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly limitBytes: number;
}

export const SOURCE_KINDS: Record<SourceKind, KindOfFile> = {
  picture: { name: 'Pictures', extensions: ['svg', 'png', 'jpg', 'jpeg', 'webp'], limitBytes: 100e6 },
  svg: { name: 'SVG drawings', extensions: ['svg'], limitBytes: 100e6 },
  font: { name: 'Fonts', extensions: ['ttf', 'otf', 'ttc', 'woff', 'woff2'], limitBytes: 100e6 },
  sound: {
    name: 'Sound',
    extensions: ['wav', 'wave', 'mp3', 'flac', 'ogg', 'oga', 'opus', 'm4a', 'aac', 'aif', 'aiff'],
    // Holds the longest piece as a 24-bit stereo WAV.
    limitBytes: 600e6,
  },
};

/** Gives the file behind any links, and throws unless it is of the kind: a piece cannot be made to read a secret. */
export async function realSource(file: string, kind: SourceKind): Promise<string> {
  const { extensions } = SOURCE_KINDS[kind];
  const real = await realpath(file);
  if (extensions.includes(path.extname(real).slice(1).toLowerCase())) return real;
  throw new Error(`its name must end in ${extensions.map((extension) => `.${extension}`).join(', ')}`);
}

export async function readSourceFile(file: string, kind: SourceKind): Promise<Uint8Array> {
  return readLimited(await realSource(file, kind), SOURCE_KINDS[kind].limitBytes);
}
