import envPaths from 'env-paths';
import path from 'node:path';

/** This module runs from dist/node. */
export const APP_FOLDER = path.resolve(__dirname, '..', '..');
export const PAGES_FOLDER = path.join(APP_FOLDER, 'dist', 'pages');
export const PRELOAD_SCRIPT = path.join(APP_FOLDER, 'dist', 'preload', 'preload.cjs');
export const EXAMPLES_FOLDER = path.join(APP_FOLDER, 'assets', 'examples');
export const FIRST_EXAMPLE = path.join(EXAMPLES_FOLDER, 'enso.moyun');

/** Settings, the user's presets and work kept for recovery. Both shells share it. */
export const USER_DATA_FOLDER = path.resolve(process.env.MOYUN_USER_DATA || envPaths('moyun', { suffix: '' }).data);
