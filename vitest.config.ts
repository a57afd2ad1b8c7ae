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

export default defineConfig({
  resolve: { alias: { "cardlab/bot": fileURLToPath(new URL("src/bot.ts", import.meta.url)) } },
  test: {
    setupFiles: ["test/support/setup.ts"],
    // Many tests wait for other processes, so more files than cores run at once.
    maxWorkers: availableParallelism() + 1,
    // No test measures time, so the limit only has to catch a hang on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      // These change nothing that outlasts them, so they can share the modules that they load.
      { extends: true, test: { name: "quick", include: QUICK, exclude: LONG, isolate: false } },
      {
        extends: true,
        test: { name: "built", include: ["test/**/*.test.ts"], exclude: [...QUICK, ...LONG] },
      },
      {
        extends: true,
        test: { name: "long", include: LONG, testTimeout: 1_800_000, hookTimeout: 1_800_000 },
      },
    ],
  },
});
