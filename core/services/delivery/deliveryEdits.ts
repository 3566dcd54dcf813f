import {
  deliveriesSchema,
  type Delivery,
  type DeliveryOutput,
  deliverySchema,
  FORMAT_NAMES,
  outputSchema,
} from '../../piece/deliverySchema';
import { merged, parsed } from '../../piece/edits/change';
import { FORMATS, takesPass } from '../../piece/exportFormats';
import type { Piece } from '../../piece/schema';
import { framesOf } from './frames';

/** The piece's sets. One that has saved none starts with a film of each of its frames. */
export function deliveriesOf(piece: Piece): readonly Delivery[] {
  if (piece.deliveries?.length) return piece.deliveries;
  const layouts = framesOf(piece).map(({ layout }) => layout);
  return [{ ...parsed(deliverySchema, {})!, layouts }];
}

function withDeliveries(piece: Piece, sets: readonly Delivery[]): Piece {
  const deliveries = parsed(deliveriesSchema, sets);
  // The command line finds a set by its name.
  const isValid = deliveries && new Set(sets.map(({ name }) => name)).size === sets.length;
  return isValid ? merged(piece, { deliveries: sets.length ? deliveries : undefined }) : piece;
}

export function updateDelivery(piece: Piece, index: number, changes: Partial<Delivery>): Piece {
  const sets = deliveriesOf(piece);
  const changed = sets[index] && merged(sets[index], changes);
  return changed === sets[index] ? piece : withDeliveries(piece, sets.with(index, changed));
}

/** Puts a copy of a set at the end of the list. */
export function copyDelivery(piece: Piece, index: number): Piece {
  const sets = deliveriesOf(piece);
  const stem = sets[index].name.replace(/ \d+$/, '');
  let count = 2;
  while (sets.some(({ name }) => name === `${stem} ${count}`)) count++;
  return withDeliveries(piece, [...sets, { ...sets[index], name: `${stem} ${count}` }]);
}

export function removeDelivery(piece: Piece, index: number): Piece {
  return withDeliveries(piece, deliveriesOf(piece).toSpliced(index, 1));
}

/** Takes a layout into a set, or out of it. They stay in the piece's order. */
export function includeLayout(piece: Piece, index: number, layout: string | null, isIncluded: boolean): Piece {
  const { layouts: before } = deliveriesOf(piece)[index];
  const all = framesOf(piece).map((frame) => frame.layout);
  const layouts = all.filter((each) => (each === layout ? isIncluded : before.includes(each)));
  return updateDelivery(piece, index, { layouts });
}

/** Adds the first format that the set lacks. */
export function addOutput(piece: Piece, index: number): Piece {
  const { outputs } = deliveriesOf(piece)[index];
  const format = FORMAT_NAMES.find((name) => !outputs.some((output) => output.format === name)) ?? 'mp4';
  return updateDelivery(piece, index, { outputs: [...outputs, parsed(outputSchema, { format })!] });
}

/** What a new format cannot hold is dropped. */
export function updateOutput(piece: Piece, index: number, row: number, changes: Partial<DeliveryOutput>): Piece {
  const { outputs } = deliveriesOf(piece)[index];
  const wanted = merged(outputs[row], changes);
  const output = merged(wanted, {
    pass: takesPass(wanted.format, wanted.pass) ? wanted.pass : 'picture',
    stem: FORMATS[wanted.format].hasPicture ? undefined : wanted.stem,
  });
  return updateDelivery(piece, index, { outputs: outputs.with(row, output) });
}

export function removeOutput(piece: Piece, index: number, row: number): Piece {
  return updateDelivery(piece, index, { outputs: deliveriesOf(piece)[index].outputs.toSpliced(row, 1) });
}
