import { join } from "node:path";
import { expect, test } from "vitest";
import { bench } from "../../../src/commands/bench/command.js";
import { resolveBot, withParams } from "../../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { cardlab, cardlabJson, scratch } from "../../support/cli.js";

const IMPORT = 'import { defineStrategy, scoundrel } from "cardlab/bot";';
const REQUIRE = 'const { defineStrategy, scoundrel } = require("cardlab/bot");';
const FLAGS = "--games 4 --workers 1";

function strategy(bot = "choose: (_, legal) => legal[0]") {
  return `defineStrategy(scoundrel, { name: "mine", create: () => ({ ${bot} }) })`;
}

test.each([
  [
    "modules in a CommonJS package, importing files, JSON and a package",
    "bot.js",
    {
      "package.json": '{"type": "commonjs"}',
      "node_modules/first/index.js": 'require("node:path"); module.exports = (list, place) => list[place];',
      "lib/place.json": "0",
      "lib/pick.ts": `import first from "first"; import place from "./place.json";
        export const pick = (legal: number[]): number => first(legal, place);`,
      "bot.js": `${IMPORT} import { pick } from "./lib/pick.js";
        export default ${strategy("choose: (_, legal) => pick(legal)")};`,
    },
  ],
  [
    "CommonJS that reads a file beside it",
    "bots/bot.cjs",
    {
      "bots/place.txt": "0",
      "bots/bot.cjs": `${REQUIRE} const place = Number(require("fs").readFileSync(__dirname + "/place.txt"));
        module.exports = ${strategy("choose: (_, legal) => legal[place]")};`,
    },
  ],
  ["CommonJS with a default export", "bot.js", { "bot.js": `${REQUIRE} exports.default = ${strategy()};` }],
  [
    "a module with its own require, an await and a timer",
    "bot.mjs",
    {
      "package.json": '{"type": "module"}',
      "bot.mjs": `${IMPORT} import { createRequire } from "node:module";
        const require = createRequire(import.meta.url); const __dirname = await require("node:os").tmpdir();
        setInterval(() => __dirname, 1000); export default ${strategy()};`,
    },
  ],
  [
    "UTF-16 with CRLF, named in capitals",
    "BOT.TS",
    { "BOT.TS": Buffer.from(`\ufeff${IMPORT}\r\nexport default ${strategy()};\r\n`, "utf16le") },
  ],
])("%s plays, with no cardlab in its folder", async (_, file, files) => {
  const { results } = await cardlabJson(`bench scoundrel ${file} ${FLAGS}`, { cwd: scratch(files) });
  expect(results).toMatchObject([{ bot: file, games: 4 }]);
});

/** A WebAssembly module whose one export, `one`, returns 1. */
const WASM = Buffer.from("0061736d010000000105016000017f03020100070701036f6e6500000a0601040041010b", "hex");

test.each([
  ["a shebang", "const one = 1;", {}, "#!/usr/bin/env node\n"],
  [
    "an import() of a name that it works out",
    'const name = "./lib/one.ts"; const { one } = await import(name);',
    { "src/lib/one.ts": 'import { ACE } from "cardlab/bot"; export const one: number = ACE / ACE;' },
  ],
  [
    "an import() of a package, beside the same words in a string",
    'const name = "one"; const one = (await import(name)).default + " import(x)".length - 10;',
    { "node_modules/one/index.js": "module.exports = 1;" },
  ],
  [
    "a .wasm file's exports",
    'import { one as get } from "./a.wasm"; const one = get();',
    { "src/a.wasm": WASM },
  ],
  [
    "a .wasm file's bytes",
    'import bytes from "./a.wasm"; const one = (await WebAssembly.instantiate(bytes)).instance.exports.one();',
    { "src/a.wasm": WASM },
  ],
  [
    "packages that read their own data",
    'import half from "old"; import other from "new"; const one = half + other;',
    {
      "node_modules/old/half.txt": "0.5",
      "node_modules/old/index.js": 'module.exports = +require("fs").readFileSync(__dirname + "/half.txt");',
      "node_modules/new/package.json": '{"type": "module"}',
      "node_modules/new/other.txt": "0.5",
      "node_modules/new/index.js": `import { readFileSync } from "node:fs";
        export default +readFileSync(new URL("other.txt", import.meta.url));`,
    },
  ],
  [
    "paths in a referenced tsconfig",
    'import { one } from "@/one";',
    {
      "tsconfig.json":
        '{ "files": [], "references": [{ "path": "./tools" }, /* app */ { "path": "./app.json" }] }',
      "tools/tsconfig.json": "{}",
      "app.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      "src/one.ts": "export const one = 1;",
    },
  ],
])("a file with %s plays", async (_, top, files, first = "") => {
  const code = `${first}${IMPORT}\n${top}\nexport default ${strategy("choose: (_, legal) => one === 1 && legal[0]")};`;
  const bot = join(scratch({ ...files, "src/bot.ts": code }), "src/bot.ts");
  const { results } = await bench({ game: "scoundrel", bots: [bot], games: 2, workers: 1 });
  expect(results).toMatchObject([{ games: 2, forfeits: 0 }]);
});

test.each([
  [
    "import()s what is not there",
    'const name = "./gone.js"; await import(name);',
    /find module '\.\/gone\.js'/,
  ],
  ["resolves a path", 'import.meta.resolve("./gone.js");', /gone\.js" from "your file"/],
  ["exits", "process.exit(0);", /bot\.ts exited with code 0 as it was loaded/],
  ["hangs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);", /took longer than 10 s/],
  ["awaits for ever", "await new Promise(() => {});", /took longer than 10 s/],
  ["throws", 'throw new Error("no table");', /no table \(at bot\.ts:2\)/],
  ["rejects a promise", 'Promise.reject(new Error("no table"));', /no table \(at bot\.ts:2\)/],
  ["imports what is not there", 'import "left-out";', /bot\.ts:2: Could not resolve "left-out"/],
  ["imports a name that cardlab lacks", 'import { FLY } from "cardlab/bot"; FLY();', /cardlab.*'FLY'/],
])("a file that %s at its top is bad input", async (_, top, message) => {
  const cwd = scratch({ "bot.ts": `${IMPORT}\n${top}\nexport default ${strategy()};` });
  const { status, stderr } = await cardlab(`bench scoundrel bot.ts ${FLAGS}`, { cwd });
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test.each([
  ["an async method", 'async observe() { throw new Error("too late"); }, choose: (_, legal) => legal[0]'],
  [
    "a callback",
    'choose(_, legal) { process.nextTick(() => { throw new Error("too late"); }); return legal[0]; }',
  ],
])("an error in %s stops the run, and names its line", async (_, bot) => {
  const cwd = scratch({ "bot.ts": `${IMPORT}\nexport default ${strategy(bot)};` });
  expect(await cardlab(`bench scoundrel bot.ts ${FLAGS}`, { cwd })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("too late (at bot.ts:2)"),
  });
});

test("a changed parameter replaces the old one in a bot's label", async () => {
  const { spec } = await resolveGame("golf4");
  const bot = await withParams(await resolveBot("greedy:knockAt=8,takeAt=2", spec), { knockAt: 5 }, spec);
  expect(bot).toMatchObject({ label: "greedy:takeAt=2,knockAt=5", params: { knockAt: 5, takeAt: 2 } });
});
