import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { cardlab, readText, scratch } from "../support/cli.js";

/** The packages that a command imports in its main thread. */
async function packagesOf(command: string): Promise<string[]> {
  const cwd = scratch({
    "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `import { appendFileSync } from "node:fs";
      export function load(url, context, next) { appendFileSync("loaded.txt", url + "\\n"); return next(url, context); }`,
  });
  const env = { ...process.env, NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, "register.mjs"))}` };
  expect((await cardlab(command, { cwd, env })).status).toBe(0);
  return [...new Set(readText(cwd, "loaded.txt").match(/(?<=node_modules\/|dist\/packages\/)[^/.]+/g))];
}

test("--help loads neither Vega nor a pool", async () => {
  const packages = await packagesOf("--help");
  expect(packages).toContain("commander");
  expect(packages.filter((name) => /vega|piscina|zod|jstat|seedrandom/.test(name))).toEqual([]);
});

test("a small run starts no pool and no queue", async () => {
  const packages = await packagesOf("bench scat random --games 2");
  expect(packages).toContain("vega");
  expect(packages.filter((name) => /bullmq|ioredis|piscina/.test(name))).toEqual([]);
});
