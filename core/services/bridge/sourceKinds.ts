import { z } from 'zod';
import type { SourceKind } from '../../basics/params/spec';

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
    extensions: ['wav', 'wave', 'mp3', 'flac', 'ogg', 'oga', 'opus', 'm4a', 'aac'],
    // Holds the longest piece as a 24-bit stereo WAV.
    limitBytes: 600e6,
  },
};

export const sourceKindSchema = z.enum(Object.keys(SOURCE_KINDS) as SourceKind[]);

/** A dropped file crosses the bridge whole, in one message. */
export const MAX_DROPPED_BYTES = 300e6;

export function isOfKind(fileName: string, kind: SourceKind): boolean {
  return SOURCE_KINDS[kind].extensions.includes(/.\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '');
}
