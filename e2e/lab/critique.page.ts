import { createPiece, Sources, translator } from '@moyun/core';
import { critique } from '@moyun/core/critique';
import { createBakery } from '../../renderer/base/baking/createBakery';
import { measurePiece } from '../../renderer/render/measurePiece';

const bakery = createBakery();

/** What `moyun check` measures and says, without a browser of its own for each piece. */
export async function examine(fields: object, files: Record<string, Uint8Array> = {}) {
  const piece = createPiece({ ...fields });
  bakery.sources = new Sources(async (source) => files[source]);
  const measures = await measurePiece(piece, bakery, async () => {});
  const remarks = critique(piece, measures, translator('en'));
  return { measures, remarks: remarks.map((remark) => ({ ...remark, rule: remark.rule.name })) };
}
