export interface Member {
  readonly id: string;
  readonly parent?: string;
}

/** A part or a bone, its parent, that one's parent, and so on. A loop is followed once. */
export function lineage<Item extends Member>(items: readonly Item[], id: string | undefined): Item[] {
  const line: Item[] = [];
  const find = (wanted: string | undefined): Item | undefined => items.find((item) => item.id === wanted);
  for (let item = find(id); item && !line.includes(item); item = find(item.parent)) line.push(item);
  return line;
}

/** Whether a part or a bone is one of `ancestors`, or lies under one. */
export function isUnder(items: readonly Member[], id: string, ancestors: readonly string[]): boolean {
  return lineage(items, id).some((item) => ancestors.includes(item.id));
}
