/** The page's one IPC channel. What travels on it is checked against the bridge's contracts. */
export const IPC_NAME = 'moyun';

/** The preload script's own channel, which the page cannot write to: the paths of files that the user dropped. */
export const DROP_IPC_NAME = 'moyun-drop';
