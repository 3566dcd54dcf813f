import { create } from 'zustand';

/** Something in the piece that has an id, or a page that concerns the whole. */
export type Selected =
  | { readonly kind: 'beat' | 'shot' | 'cue' | 'track' | 'marker'; readonly id: string }
  | { readonly kind: 'piece' | 'mixer' | 'markers'; readonly id?: undefined };

/** Passing state: it is neither saved nor undone, and may name something that an edit has removed. */
export const useSelection = create<{ selected: Selected }>(() => ({ selected: { kind: 'piece' } }));

export const currentSelection = (): Selected => useSelection.getState().selected;

export function select(selected: Selected): void {
  const { kind, id } = currentSelection();
  if (kind !== selected.kind || id !== selected.id) useSelection.setState({ selected });
}

export function useIsSelected({ kind, id }: Selected): boolean {
  return useSelection(({ selected }) => selected.kind === kind && selected.id === id);
}
