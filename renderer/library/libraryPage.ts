import { create } from 'zustand';

export type LibraryPage = 'Gestures' | 'Presets' | 'Sound';

export const useLibraryPage = create<{ page: LibraryPage }>(() => ({ page: 'Gestures' }));

export function showLibraryPage(page: LibraryPage): void {
  useLibraryPage.setState({ page });
}
