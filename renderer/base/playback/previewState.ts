import { create } from 'zustand';

interface PreviewState {
  /** False while the stage shows stand-ins for bakes. */
  readonly isComplete: boolean;
  /** It is dropping frames so as to draw a loop in full. */
  readonly isCaching: boolean;
}

export const IDLE_PREVIEW: PreviewState = { isComplete: true, isCaching: false };
export const usePreview = create<PreviewState>(() => IDLE_PREVIEW);

export function reportPreview(changes: Partial<PreviewState>): void {
  const now = usePreview.getState();
  if (Object.entries(changes).some(([name, value]) => Reflect.get(now, name) !== value)) usePreview.setState(changes);
}
