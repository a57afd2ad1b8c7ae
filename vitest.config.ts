import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "cardlab/bot": fileURLToPath(new URL("src/bot.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Many tests wait for other processes, so more files than cores run at once.
    maxWorkers: availableParallelism() + 1,
    // No test measures time, so the limit only has to catch a hang on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
