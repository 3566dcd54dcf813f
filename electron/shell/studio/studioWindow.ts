export const STUDIO_WINDOW = { width: 1440, height: 900, minWidth: 960, minHeight: 600, backgroundColor: '#1f1e1b' };
