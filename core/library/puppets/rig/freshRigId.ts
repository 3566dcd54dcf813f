const MAX_STEM_LETTERS = 40;

/** An id after `wanted` that no part, bone, brush or tail has. */
export function freshRigId(
  rig: Partial<Record<'parts' | 'bones' | 'brushes' | 'tails', readonly { readonly id: string }[]>>,
  wanted: string,
): string {
  const taken = new Set([rig.parts, rig.bones, rig.brushes, rig.tails].flatMap((list) => list?.map(({ id }) => id)));
  const words = wanted.match(/[\p{L}\p{N}]+/gu) ?? ['part'];
  const stem = [...words.join('-')].slice(0, MAX_STEM_LETTERS).join('');
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}
