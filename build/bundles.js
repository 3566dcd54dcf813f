import path from 'node:path';
import { ROOT } from './checkout.js';

const at = (...names) => path.join(ROOT, ...names);
const shared = { configFile: false, root: ROOT, publicDir: false, logLevel: 'warn' };

/** The oldest runtime that the tests use, Electron 25, has these. */
const PAGE_TARGET = 'chrome114';
const NODE_TARGET = 'node18';
/** Pages load from the local disk, so their size matters little. */
const LARGE_CHUNK_KILOBYTES = 4000;

const output = (folder) => ({
  outDir: at('dist', folder),
  emptyOutDir: true,
  reportCompressedSize: false,
  chunkSizeWarningLimit: LARGE_CHUNK_KILOBYTES,
  license: { fileName: 'LICENSES.md' },
});
const checks = { pluginTimings: false, moduleLevelDirective: false };
/** The Vorbis decoder asks for these under Node, and never in a page. */
const external = ['fs', 'path'];
/** Vite leaves this to whoever bundles a library, but ours load straight into a page, which has no `process`. */
const standalone = { define: { 'process.env.NODE_ENV': '"production"' } };

const pages = {
  ...shared,
  root: at('renderer'),
  base: './',
  worker: { format: 'es', rolldownOptions: { checks, external } },
  build: {
    ...output('pages'),
    target: PAGE_TARGET,
    // The content policy takes no fonts from data addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks,
      external,
      input: [at('renderer/index.html'), at('renderer/render/index.html')],
    },
  },
};

/** One plain script, which goes inside every exported player. */
const player = {
  ...shared,
  ...standalone,
  build: {
    ...output('pages/player'),
    target: PAGE_TARGET,
    lib: { entry: 'renderer/player/main.ts', formats: ['iife'], name: 'player', fileName: () => 'player.js' },
    rolldownOptions: { checks },
  },
};

/** CommonJS, with every library inside but the two that locate binaries. */
const forNode = (folder, input) => ({
  ...shared,
  // Libraries come in their portable builds: those made for Node may want a newer one than Electron has.
  ssr: { noExternal: true, external: ['electron', 'playwright-core'], resolve: { conditions: ['module'] } },
  // The socket library would otherwise look for optional native helpers.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  build: {
    ...output(folder),
    ssr: true,
    target: NODE_TARGET,
    rolldownOptions: {
      checks,
      input,
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});

export const APP_BUNDLES = [
  pages,
  player,
  forNode('node', {
    main: 'electron/entries/app.ts',
    moyun: 'electron/entries/commandLine.ts',
    setUp: 'electron/entries/setUp.ts',
  }),
  // A sandboxed preload script cannot load a shared chunk.
  forNode('preload', { preload: 'electron/entries/preload.ts' }),
];

/** What `import … from 'moyun'` and its subpaths give. */
export const LIBRARY_ENTRIES = Object.fromEntries(
  ['index', 'picture', 'sound', 'textures'].map((name) => [name, `core/entries/public/${name}.ts`]),
);

export const LIBRARY_BUNDLE = {
  ...shared,
  ...standalone,
  base: './',
  worker: { format: 'es', rolldownOptions: { checks, external } },
  build: {
    ...output('core'),
    target: PAGE_TARGET,
    minify: false,
    lib: {
      formats: ['es'],
      entry: LIBRARY_ENTRIES,
    },
    rolldownOptions: { checks, external },
  },
};
