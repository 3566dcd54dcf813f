import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{core,renderer,electron,build}/**/*.test.{ts,tsx}'], testTimeout: 60_000, maxWorkers: '100%' },
});
