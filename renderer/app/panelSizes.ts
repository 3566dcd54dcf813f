import type { Arrangement } from '@moyun/core/bridge';
import { create } from 'zustand';
import { host } from '../base/host/host';

type PanelSizes = NonNullable<Arrangement['panels']>;

/** In pixels, for the panels that the user has resized. */
export const usePanels = create<PanelSizes>(() => ({}));

export function rememberPanels(panels: PanelSizes): void {
  usePanels.setState(panels, true);
  void host.remember({ panels });
}
