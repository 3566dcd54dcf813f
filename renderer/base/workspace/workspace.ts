import { create } from 'zustand';

export type Workspace = 'start' | 'storyboard' | 'stage' | 'textures' | 'puppets' | 'delivery';

/** What fills the window below the title bar. */
export const useWorkspace = create<{ workspace: Workspace }>(() => ({ workspace: 'stage' }));

export function showWorkspace(workspace: Workspace): void {
  useWorkspace.setState({ workspace });
}

export const inWorkspace = (workspace: Workspace): boolean => useWorkspace.getState().workspace === workspace;
