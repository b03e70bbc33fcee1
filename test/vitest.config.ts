import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const DIST = fileURLToPath(new URL('../dist/', import.meta.url));

export default defineConfig({
  // Tests name the source and run its build, which Node loads itself: through Vite, every imported call is slower.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\//, replacement: DIST }] },
  test: {
    server: { deps: { external: [/\/dist\//] } },
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    tags: [
      {
        name: 'slow',
        description: 'Sweeps, and long runs of the built command or the models. `npm run test:slow` runs them.',
      },
    ],
    setupFiles: ['test/helpers/setup.ts'],
    // Processes, since a thread cannot change its working folder.
    pool: 'forks',
    // Each process loads the library once, so a test must put back any global that it changes.
    isolate: false,
    maxWorkers: '100%',
    slowTestThreshold: 3000,
    // Only a guard against a hang: tests that start the command are slow on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
