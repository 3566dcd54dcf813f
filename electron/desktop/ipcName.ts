/** The one IPC channel. What travels on it is checked against the bridge's contracts. */
export const IPC_NAME = 'moyun';
