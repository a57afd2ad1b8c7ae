import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardlab, cardlabJson, ROOT, readCsv, readText, scratch } from "../support/cli.js";

const CODE = readText(ROOT, "examples/twenty-one.ts");

/** A folder with a copy of the game, in which `text` may be replaced. */
function withGame(text = "", replacement = "") {
  expect(CODE).toContain(text);
  return { cwd: scratch({ "game.ts": CODE.replace(text, replacement) }) };
}

test("the examples have no type errors", () => {
  const config = {
    extends: join(ROOT, "tsconfig.json"),
    compilerOptions: { noEmit: true, incremental: false, rootDir: ROOT, types: [] },
    include: [join(ROOT, "examples"), join(ROOT, "src/core")],
  };
  const folder = scratch({ "tsconfig.json": JSON.stringify(config) });
  const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(execFileSync(process.execPath, [compiler, "-p", folder], { encoding: "utf8" })).toBe("");
});

test("compare finds that thinking helps", async () => {
  const { verdict } = await cardlabJson("compare ./game.ts greedy random --workers 1", withGame());
  expect(verdict).toBe("stronger");
});

test("sweep turns the game's switch", async () => {
  const folder = withGame();
  await cardlabJson("sweep ./game.ts greedy --over target=15,40 --games 200 --workers 1 --out run", folder);
  const [low, high] = readCsv(folder.cwd, "run/sweep.csv").map((row) => Number(row.mean_score));
  expect(low).toBeLessThanOrEqual(15);
  expect(high).toBeGreaterThan(15);
});

test("tune finds a level, which another seed confirms", async () => {
  const folder = withGame();
  const tune =
    "tune ./game.ts --player greedy --bot greedy --vary care --target easy=0.6 --workers 1 --out levels";
  expect((await cardlabJson(tune, folder)).levels).toMatchObject([{ name: "easy", reached: true }]);
  const bench = "bench ./game.ts greedy --vs levels/presets.json#easy --seed other --games 20k --workers 1";
  const [{ winRate }] = (await cardlabJson(bench, folder)).results;
  expect(Math.abs(winRate - 0.6)).toBeLessThan(0.02);
});

test("the game passes the conformance suite", async () => {
  expect(await cardlabJson("check ./game.ts --games 50", withGame())).toMatchObject({ passed: true });
});

test.each([
  ["views hide cards", ".with(0, HIDDEN)", ""],
  ["games end", "this.turns++;", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"],
])("check fails a game that breaks the rule: %s", async (name, text, replacement) => {
  const limit = name === "games end" ? 3 : 60;
  const { status, stdout } = await cardlab(
    `check ./game.ts --games 5 --move-timeout ${limit}`,
    withGame(text, replacement),
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(new RegExp(`FAILED +${name}: .*\\n +Fix: `));
});
