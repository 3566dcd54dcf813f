import type { Plugin } from 'vite';
import { defaultExclude, defineConfig } from 'vitest/config';

const ALL = ['{core,renderer,electron,build}/**/*.test.{ts,tsx}'];
/** A test that replaces a module or a global, or fills a store, needs modules of its own. */
const ISOLATED = [
  '**/{createStudioHost,documentStore,keyEdits,makeFolder,writeFilm,commands/keys,export/sets,export/stops,fileTurns,PuppetWorkers,Replay,oncePerFrame}.test.ts',
];

/** V8 turns a dictionary into a fast object once it is a prototype, and is looked up through. */
const SETTLE_EXPORTS = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
Object.create(__vite_ssr_exports__);`;

/**
 * Vitest reads an imported name through a getter at every use, which makes the loops of a bake far slower than they
 * are in a bundle. Where a module's exports can no longer change, they become plain values.
 */
const settleExports: Plugin = {
  name: 'settle-exports',
  enforce: 'post',
  transform: {
    filter: { id: /\/core\/.*\.ts$/, code: { exclude: /^export (let|[*{][^;]* from) /m } },
    handler: (code) => ({ code: code + SETTLE_EXPORTS, map: null }),
  },
};

export default defineConfig({
  plugins: [settleExports],
  test: {
    testTimeout: 60_000,
    setupFiles: 'core/library/index.ts',
    pool: 'threads',
    maxWorkers: '100%',
    projects: [
      // Core takes a second to load, so a worker keeps it from one file to the next.
      {
        extends: true,
        test: { name: 'shared', include: ALL, exclude: [...defaultExclude, ...ISOLATED], isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
