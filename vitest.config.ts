import { defineConfig } from 'vitest/config';
import { selectedBrowsers } from './test/e2e/harness/selection.ts';

/** Each folder needs more than Node, and has a project and an npm script of its own. */
const NOT_UNIT = ['e2e', 'release', 'roundcube', 'thunderbird'];

const inBrowser = (name: string) => ({
  test: {
    name: `e2e-${name}`,
    include: ['test/e2e/**/*.test.ts'],
    env: { WHERETO_BROWSERS: name },
    globalSetup: 'test/e2e/harness/setup.ts',
    // A worker keeps its browser from one file to the next.
    isolate: false,
    // The guard's deadlines are real time, and more browsers at once would starve each other of it.
    maxWorkers: 2,
    sequence: { groupOrder: 1 },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: NOT_UNIT.map((folder) => `test/${folder}/**`),
          // The default leaves a core free, which on two cores is half of them.
          maxWorkers: '100%',
          // Loading the core anew for each file would take as long as the tests.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      ...selectedBrowsers().map(inBrowser),
      {
        test: {
          name: 'roundcube',
          include: ['test/roundcube/*.test.ts'],
          globalSetup: 'test/e2e/harness/setup.ts',
          sequence: { groupOrder: 2 },
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'thunderbird',
          include: ['test/thunderbird/*.test.ts'],
          sequence: { groupOrder: 3 },
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'release',
          include: ['test/release/*.test.ts'],
          sequence: { groupOrder: 4 },
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
