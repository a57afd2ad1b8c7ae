// The files that `export` writes, and what an app's tools make of them.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { rolldown } from "rolldown";
import { describe, expect, test } from "vitest";
import { pack, unpack } from "../../src/export/runtime/weights.js";
import { bundleFile } from "../../src/run/load/bundle.js";
import { botFile } from "../support/bots.js";
import { cardlab, ROOT, readText, scratch } from "../support/cli.js";
import { exported, library, moduleIn, node, presetsUnder } from "./support.js";

const BUNDLERS = {
  esbuild: async (app: string) =>
    buildSync({ entryPoints: [app], bundle: true, minify: true, format: "esm", write: false }).outputFiles[0]
      .text,
  rolldown: async (app: string) => (await (await rolldown({ input: app })).generate()).output[0].code,
};

function appOf(cwd: string, name: string): string {
  writeFileSync(join(cwd, "app.mjs"), `export { ${name} } from "./ai/ai.mjs";`);
  return join(cwd, "app.mjs");
}

test.each([
  ["golf4", ["Scat", "Scoundrel", "weaponReach"]],
  ["golf6", ["Scat", "Scoundrel", "weaponReach"]],
  ["scat", ["Golf", "Scoundrel", "weaponReach"]],
  ["scoundrel", ["Golf", "Scat"]],
])("a %s module stands alone, holds only its game, and has true types", async (game, foreign) => {
  const { cwd } = await exported(game, game === "golf4" ? { players: 4, rounds: 1 } : {});
  const code = readText(cwd, "ai/ai.js");
  for (const word of [...foreign, ROOT, "node:", "jStat"]) expect(code.includes(word), word).toBe(false);
  const call = game === "scoundrel" ? "hint" : "createBot";
  if (call === "createBot")
    expect((await BUNDLERS.esbuild(appOf(cwd, call))).length).toBeLessThan(code.length - 10_000);

  const usage = [...readText(cwd, "ai/README.md").matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block);
  const mistakes = `// @ts-expect-error\n() => ${call}("nightmare", recorder.log());\n// @ts-expect-error\n() => review({});`;
  writeFileSync(join(cwd, "ai/usage.mts"), usage.join("") + mistakes);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(await node(cwd, tsc, "--strict", "--module", "nodenext", "ai/usage.mts")).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(await node(cwd, "ai/usage.mjs")).toMatchObject({ status: 0 });
});

test.each(Object.entries(BUNDLERS))("%s drops what an app does not import", async (_, bundle) => {
  const { cwd } = await exported("scoundrel");
  const marks = {
    weights: /\S{100000}/,
    solver: "needs a fixed future",
    review: "flees too much",
    levels: /\btarget"?: ?0?\.\d/,
  };
  const keptFor = async (name: string) => {
    const code = await bundle(appOf(cwd, name));
    writeFileSync(join(cwd, `${name}.mjs`), code);
    return [
      code.length < 50_000,
      ...Object.entries(marks).flatMap(([part, mark]) => (code.match(mark) ? part : [])),
    ];
  };
  expect(await keptFor("levels")).toEqual([true, "levels"]);
  expect(await keptFor("createRecorder")).toEqual([true]);
  expect(await keptFor("winnableDeal")).toEqual([expect.any(Boolean), "solver"]);
  expect(await keptFor("advise")).toEqual([false, "weights"]);
  expect(await keptFor("review")).toEqual([false, "weights", "review"]);
  const [whole, shaken] = await Promise.all([moduleIn(cwd), moduleIn(cwd, "winnableDeal.mjs")]);
  expect(shaken.winnableDeal(1)).toBe(whole.winnableDeal(1));
});

test("weights of any size and sign come back from their text", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (data) => {
      expect(unpack(undefined as never, data.length, pack(data)).data).toEqual(data);
    }),
    { seed: 1 },
  );
});

describe("a level made from a user's file", () => {
  const common = (opening: string, ending = "module.exports") => `${opening}
const { defineStrategy, scat } = require("cardlab/bot");
${ending} = defineStrategy(scat, { name: "mine", create: () => ({ choose: (_, legal) => legal[1] }) });`;

  async function withLevelOf(name: string, code: string) {
    const presets = presetsUnder("scat", { lives: 1 });
    const cwd = scratch({ [name]: code });
    const { bundle: _, ...source } = await bundleFile(join(cwd, name));
    const bot = { label: name, name: "mine", version: 1, params: {}, source };
    const levels = [{ ...presets.levels[0], bot }];
    writeFileSync(join(cwd, "presets.json"), JSON.stringify({ ...presets, fit: [], levels }));
    const run = (options = {}) =>
      library.exportLevels({ presets: cwd, out: join(cwd, "ai"), allowCode: true, workers: 1, ...options });
    return { cwd, run };
  }

  test("is exported only with --allow-code, and no file is lost", async () => {
    const { cwd, run } = await withLevelOf("bot.ts", botFile("scat"));
    await expect(run({ allowCode: false })).rejects.toThrow("--allow-code");
    writeFileSync(join(cwd, "README.md"), "mine");
    await expect(run({ out: cwd })).rejects.toThrow("README.md would be overwritten");
    expect(readText(cwd, "README.md")).toBe("mine");
    expect(await cardlab("export presets.json --out . --allow-code --force", { cwd })).toMatchObject({
      status: 0,
    });
    expect(readText(cwd, "README.md.orig")).toBe("mine");
    expect(await node(cwd, "example.mjs")).toMatchObject({ status: 0 });
  });

  test.each([
    ["is CommonJS", "bot.cjs", common("")],
    [
      "has exports.default, and can do without Node",
      "bot.cjs",
      common('try { require("node:os"); } catch {}', "exports.default"),
    ],
    ["calls methods newer than ES2020", "bot.mjs", botFile("scat", "return legal.toReversed().at(-2);")],
  ])("plays in the module if it %s", async (_, name, code) => {
    const { cwd, run } = await withLevelOf(name, code);
    await run();
    const bot = (await moduleIn(cwd)).createBot("easy");
    bot.tell({ event: "deal", botStarts: true, cards: ["5C", "KH", "9H"], discard: "9D" });
    expect(bot.choose()).toBe("take");
  });

  test.each([
    ['require("node:os");', "cannot require node:os"],
    ["structuredClone(0);", "structuredClone is not defined"],
    ["process.cwd();", "process is not defined"],
  ])("is refused, with nothing written, if it runs %s", async (statement, cause) => {
    const { cwd, run } = await withLevelOf("bot.cjs", common(statement));
    await expect(run()).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(cause),
    });
    expect(existsSync(join(cwd, "ai"))).toBe(false);
  });
});
