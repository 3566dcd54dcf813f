import type { ItemKind } from '@moyun/core';
import { create } from 'zustand';

/** Something in the piece that has an id. */
export interface Item {
  readonly kind: ItemKind;
  readonly id: string;
}

/** An item, or a page that concerns the whole. */
export type Selected = Item | { readonly kind: 'piece' | 'mixer' | 'markers'; readonly id?: undefined };

interface SelectionState {
  /** What the inspector shows: the item chosen last. */
  readonly selected: Selected;
  /** Every selected item, that one too. */
  readonly items: readonly Item[];
}

/** Passing state: it is neither saved nor undone, and may name something that an edit has removed. */
export const useSelection = create<SelectionState>(() => ({ selected: { kind: 'piece' }, items: [] }));

export const currentSelection = (): Selected => useSelection.getState().selected;
export const selectedItems = (): readonly Item[] => useSelection.getState().items;

const isSame = (a: Selected, b: Selected): boolean => a.kind === b.kind && a.id === b.id;

const idSets = new WeakMap<readonly Item[], ReadonlySet<string>>();

/** No two items of a piece share an id, whatever their kinds. */
export function selectedIds(items = selectedItems()): ReadonlySet<string> {
  if (!idSets.has(items)) idSets.set(items, new Set(items.map(({ id }) => id)));
  return idSets.get(items)!;
}

export function select(selected: Selected): void {
  if (isSame(selected, currentSelection()) && selectedItems().length <= 1) return;
  useSelection.setState({ selected, items: selected.id === undefined ? [] : [selected] });
}

export function selectItems(items: readonly Item[]): void {
  useSelection.setState({ selected: items.at(-1) ?? { kind: 'piece' }, items });
}

export const addsToSelection = (event: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>): boolean =>
  event.shiftKey || event.ctrlKey || event.metaKey;

export function toggleSelected(item: Item): void {
  const others = selectedItems().filter((other) => !isSame(other, item));
  selectItems(others.length < selectedItems().length ? others : [...others, item]);
}

export function useIsSelected(candidate: Selected): boolean {
  return useSelection(
    ({ selected, items }) => isSame(selected, candidate) || selectedIds(items).has(candidate.id ?? ''),
  );
}
