import type { PointAddress } from '@moyun/core';
import { create } from 'zustand';

interface PathState {
  /** Which of a beat's paths the path tool was asked to work on, by its parameter. Otherwise it takes the first. */
  readonly chosen?: { readonly id: string; readonly param: string };
  /** The point that it has selected. */
  readonly point?: PointAddress & { readonly id: string; readonly param: string };
}

export const usePathChoice = create<PathState>(() => ({}));
