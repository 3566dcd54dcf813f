import { create } from 'zustand';

export type LibraryPage = 'Gestures' | 'Presets' | 'Sound';

export const useLibraryPage = create<{ page: LibraryPage; seen: readonly LibraryPage[] }>(() => ({
  page: 'Gestures',
  seen: ['Gestures'],
}));

export function showLibraryPage(page: LibraryPage): void {
  useLibraryPage.setState(({ seen }) => ({ page, seen: [...new Set([...seen, page])] }));
}
