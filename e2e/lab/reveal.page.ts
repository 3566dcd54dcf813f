// The page side of the tests of users' pictures and fonts.
import { createPiece, Sources } from '@moyun/core';
import { checkSources } from '@moyun/core/picture';
import { decodeShape } from '../../core/sources/decodeShape';
import { svgLines } from '../../core/sources/svgLines';
import type { Fields } from './picture.page';

type File = string | Uint8Array;

function sourcesOf(files: Record<string, File>): Sources {
  return new Sources(async (name) => {
    const file = files[name] ?? (await Promise.reject(new Error('no such file')));
    return typeof file === 'string' ? new TextEncoder().encode(file) : file;
  });
}

export const shape = (file: File, side = 100, name = 'logo') => decodeShape(sourcesOf({ [name]: file }), name, side);
export const lines = (file: File) => svgLines(sourcesOf({ logo: file }), 'logo');
export const check = (fields: Fields, files: Record<string, File>) =>
  checkSources(createPiece(fields), sourcesOf(files));
