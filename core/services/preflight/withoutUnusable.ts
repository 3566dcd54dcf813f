import { produce } from 'immer';
import { holderOf } from '../../piece/holderOf';
import type { Piece } from '../../piece/schema';
import type { Lack } from './lacksOf';
import { drawnFields } from './neededFields';

/**
 * The piece to draw once the user has agreed to do without the files that cannot be used. An installed font stands in
 * for a font file, and a beat that lacks a picture is left out.
 */
export function withoutUnusable(piece: Piece, problems: readonly Lack[], layout?: string): Piece {
  const unusable = problems.filter(({ severity, use }) => severity === 'error' && use);
  const pictures = new Set(unusable.filter(({ use }) => use!.kind !== 'font').map(({ path }) => String(path)));
  return produce(piece, (draft) => {
    for (const { path, use } of unusable)
      if (use!.kind === 'font') Reflect.set(holderOf(draft, path), path.at(-1)!, '');
    for (const [index, { beats }] of piece.shots.entries()) {
      for (const [at, beat] of beats.entries()) {
        const fields = drawnFields(piece, beat, ['shots', index, 'beats', at], layout);
        if (fields.some((path) => pictures.has(String(path)))) draft.shots[index].beats[at].muted = true;
      }
    }
  });
}
