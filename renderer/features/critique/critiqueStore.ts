import type { Remark } from '@moyun/core/critique';
import { create } from 'zustand';

interface CritiqueState {
  /** Dismissed ones too. Undefined until the open piece has first been judged. */
  readonly remarks?: readonly Remark[];
  /** The piece has changed since they were made. */
  readonly isStale: boolean;
  readonly skippedShots: number;
  readonly isOpen: boolean;
}

export const useCritique = create<CritiqueState>(() => ({ isStale: true, skippedShots: 0, isOpen: false }));

export function showCritique(isOpen: boolean): void {
  useCritique.setState({ isOpen });
}
