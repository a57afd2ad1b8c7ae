import { expect, test } from "vitest";
import { cardlab, readText, scratch } from "../support/cli.js";

/** Notes each file that the main thread compiles or requires, and whether V8 took its bytecode. */
const SPY = `const vm = require("node:vm"), lines = [];
  vm.Script = class extends vm.Script {
    constructor(code, options) { super(code, options); lines.push(options.filename + " " + this.cachedDataRejected); }
  };
  process.on("exit", () => require("node:fs").writeFileSync("loaded.txt", [...lines, ...Object.keys(require.cache)].join("\\n")));`;

async function loadedBy(command: string) {
  const cwd = scratch({ "spy.cjs": SPY });
  const env = { ...process.env, NODE_OPTIONS: "--require ./spy.cjs" };
  expect((await cardlab(command, { cwd, env })).status).toBe(0);
  const files = readText(cwd, "loaded.txt");
  return { files, packages: [...new Set(files.match(/(?<=node_modules\/|chunks\/packages\/)[^/.]+/g))] };
}

test("--help loads neither Vega nor a pool", async () => {
  const { packages } = await loadedBy("--help");
  expect(packages).toContain("commander");
  expect(packages.filter((name) => /vega|piscina|zod|jstat|seedrandom/.test(name))).toEqual([]);
});

test("a small run starts no pool and no queue, and compiles none of its code", async () => {
  const { files, packages } = await loadedBy("bench scat random --games 2");
  expect(packages).toContain("vega");
  expect(packages.filter((name) => /bullmq|ioredis|piscina/.test(name))).toEqual([]);
  expect(new Set(files.match(/(?<=chunks\/.*\.cjs )\w+/g))).toEqual(new Set(["false"]));
});
