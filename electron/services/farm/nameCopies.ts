import { type Piece, relinkSource, type SourceUse, sourceUses } from '@moyun/core';
import { isOfKind, SOURCE_KINDS } from '@moyun/core/bridge';
import path from 'node:path';

/** No folder, and nothing that two systems might spell differently. */
export const COPY_NAME = /^source-\d+-[\w-]*\.\w+$/;
const STEM_CHARACTERS = 40;

interface Copy extends SourceUse {
  readonly copy: string;
}

function endingFor({ source, kind }: SourceUse): string {
  // This takes either slash.
  const { name, ext, base } = path.win32.parse(source);
  const stem = name.replace(/[^\w-]+/g, '_').slice(0, STEM_CHARACTERS);
  return stem + (isOfKind(base, kind) ? ext : `.${SOURCE_KINDS[kind].extensions[0]}`);
}

/** The piece as it lies in the store, with a plain name for each of its files, and without its reference picture. */
export function nameCopies(piece: Piece): { stored: Piece; copies: Copy[] } {
  let stored: Piece = { ...piece, reference: undefined };
  const uses = sourceUses(stored);
  const taken = new Set(uses.map(({ source }) => source));
  const copies: Copy[] = [];
  let count = 0;
  for (const source of taken) {
    const own = uses.filter((use) => use.source === source);
    const use = own.find(({ ownerId }) => ownerId) ?? own[0];
    let copy: string;
    do copy = `source-${++count}-${endingFor(use)}`;
    while (taken.has(copy));
    stored = relinkSource(stored, source, copy);
    copies.push({ ...use, copy });
  }
  return { stored, copies };
}
