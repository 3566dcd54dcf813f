import type { Preset } from '@moyun/core';
import type { UserPreset } from '@moyun/core/bridge';
import { create } from 'zustand';

type Dialog =
  | { readonly name: 'palette' | 'shortcuts' | 'format' | 'exportTexture' | 'farm' | 'stagger' | 'stretch' }
  /** Without a kind, the selection suggests one. */
  | { readonly name: 'savePreset'; readonly kind?: Preset['kind'] }
  | { readonly name: 'editPreset'; readonly stored: UserPreset };

/** The studio's own dialog, if one is open. */
export const useDialog = create<{ dialog?: Dialog }>(() => ({}));

export const openDialog = (dialog: Dialog): void => useDialog.setState({ dialog });
export const closeDialog = (): void => useDialog.setState({ dialog: undefined });
