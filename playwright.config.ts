import { defineConfig } from '@playwright/test';

const specs = (...names: string[]): string[] => names.map((name) => `e2e/${name}.spec.ts`);

/** What `npm test` runs, but for the tests in them that are tagged `@long`. The longest come first, to end together. */
const STUDIO_JOURNEYS = specs('firstFilm', 'rough', 'studioEditing', 'studioFiles', 'studioPuppets');
const OTHER_MAIN = specs('cli', 'compositing', 'electron', 'export', 'exportPlayer', 'gestures', 'passes', 'shell');

/** `npm test` may have had only a browser, so where Electron is required, the long run takes what that left untried. */
const AGAIN_IN_ELECTRON = [
  { name: 'long-electron', testMatch: OTHER_MAIN, grep: /@electron/, grepInvert: /@long/ },
  { name: 'long-journeys', testMatch: STUDIO_JOURNEYS, grepInvert: /@long/ },
];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'main-journeys', testMatch: STUDIO_JOURNEYS, grepInvert: /@long/ },
    { name: 'main', testMatch: OTHER_MAIN, grepInvert: /@long/ },
    { name: 'long', testIgnore: [...STUDIO_JOURNEYS, ...OTHER_MAIN] },
    ...(process.env.MOYUN_REQUIRE_ELECTRON ? AGAIN_IN_ELECTRON : []),
    { name: 'long-tagged', testMatch: [...STUDIO_JOURNEYS, ...OTHER_MAIN], grep: /@long/ },
  ],
  globalSetup: './e2e/support/globalSetup.ts',
  // One page's software WebGL can take every core, but a test spends much of its time launching and waiting.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['./e2e/support/ElectronReporter.ts']],
});
