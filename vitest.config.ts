import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,test}/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    maxWorkers: '100%',
    // Only a hang should reach these: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
