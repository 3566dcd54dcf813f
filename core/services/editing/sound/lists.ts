import type { z } from 'zod';
import type { ParamSpecs } from '../../../basics/params/spec';
import { mergedIfValid, parsed, tidy } from '../../../piece/edits/change';
import { freshId } from '../../../piece/ids';
import type { Piece } from '../../../piece/schema';
import { cueSchema, markerSchema, trackSchema } from '../../../piece/soundSchema';
import { SOUND_LIMITS } from '../../../piece/soundSettings';

type ListName = keyof typeof SOUND_LIMITS;
type ItemOf<Name extends ListName> = Piece[Name][number];

const SCHEMAS: Record<ListName, z.ZodType> = { cues: cueSchema, tracks: trackSchema, markers: markerSchema };

/** Brings each declared number within its range. */
export function withinRanges<Values extends object>(specs: ParamSpecs, values: Values): Values {
  const entries = Object.entries(values).map(([name, value]) => {
    const spec = specs[name];
    return [name, spec?.kind === 'number' && typeof value === 'number' ? tidy(value, spec.min, spec.max) : value];
  });
  return Object.fromEntries(entries) as Values;
}

/** At the end of its list, under an id made from `stem`. */
export function addItem(piece: Piece, list: ListName, stem: string, fields: object): Piece {
  if (piece[list].length >= SOUND_LIMITS[list]) return piece;
  const item = parsed(SCHEMAS[list], { ...fields, id: freshId(piece, stem) });
  return item ? { ...piece, [list]: [...piece[list], item] } : piece;
}

export function updateItem<Name extends ListName>(
  piece: Piece,
  list: Name,
  id: string,
  changes: Partial<ItemOf<Name>>,
): Piece {
  const items: readonly ItemOf<Name>[] = piece[list];
  const index = items.findIndex((item) => item.id === id);
  if (index < 0) return piece;
  const changed = mergedIfValid(SCHEMAS[list], items[index], changes);
  // Parsing puts keys in order, and gives back its default to a field that was dropped.
  return changed === items[index]
    ? piece
    : { ...piece, [list]: items.with(index, parsed(SCHEMAS[list], changed) as never) };
}

export function removeItems<Name extends ListName>(
  piece: Piece,
  list: Name,
  goes: (item: ItemOf<Name>) => boolean,
): Piece {
  const items: readonly ItemOf<Name>[] = piece[list];
  const kept = items.filter((item) => !goes(item));
  return kept.length === items.length ? piece : { ...piece, [list]: kept };
}
