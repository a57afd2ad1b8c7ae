import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** These need no build and start no thread or process: the rules, the positions, the readers and the statistics. */
const QUICK = [
  "test/{core,stats,ai}/**/*.test.ts",
  "test/games/{golf,golf-scoring,scat,scoundrel}.test.ts",
  "test/games/*/{house-rules,memory,draws}.test.ts",
  "test/games/scoundrel/positions.test.ts",
  "test/strategies/greedy.test.ts",
  "test/run/{deal-file,input,records}.test.ts",
  "test/commands/*/{luck,pricing,peak-search,root-search}.test.ts",
];

/** Long statistical checks, and real trainings. */
const LONG = ["test/**/*.long.test.ts"];

/** These replace a module, which only Vitest's own loader can do. */
const MOCKING = ["test/run/{jobs,later-settings}.test.ts"];

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const FROM_SOURCE = { alias: { "cardlab/bot": pathOf("src/bot.ts") } };
/** Node runs the built modules itself. Under Vitest's loader every import is a getter, and games take several times as long. */
const FROM_BUILD = {
  alias: [
    { find: "cardlab/bot", replacement: pathOf("dist/src/bot.js") },
    {
      find: /^(?:\.\.\/)+((?:src|strategies|scripts)\/.*\.js)$/,
      replacement: pathOf("dist/$1"),
    },
  ],
};
const LONG_LIMITS = { testTimeout: 1_800_000, hookTimeout: 1_800_000 };

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    // Many tests wait for other processes, so more files than cores run at once.
    maxWorkers: availableParallelism() + 1,
    // No test measures time, so the limit only has to catch a hang on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Tests change nothing that outlasts them, so they share the modules that they load, and a warm pool.
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, resolve: FROM_SOURCE, test: { name: "quick", include: QUICK, exclude: LONG } },
      { extends: true, resolve: FROM_SOURCE, test: { name: "mocking", include: MOCKING, isolate: true } },
      {
        extends: true,
        resolve: FROM_BUILD,
        test: { name: "built", include: ["test/**/*.test.ts"], exclude: [...QUICK, ...MOCKING, ...LONG] },
      },
      { extends: true, resolve: FROM_BUILD, test: { name: "long", include: LONG, ...LONG_LIMITS } },
    ],
  },
});
