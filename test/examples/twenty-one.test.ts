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

test.each([
  ["TS 9D 8C 5H", "hit hit stand stand", [18, 14]],
  ["TS 9D 8C 5H 4S", "hit hit hit", [0, 14]],
])("the deal %s with the moves %s scores %j", async (deal, moves, scores) => {
  const words = ["replay", "./game.ts", "--short", "--deal", deal, "--moves", moves];
  expect(await cardlabJson(words, withGame())).toMatchObject({ over: true, scores });
});

test("bench plays the game's own bots and a new one, and replay finds a game again", async () => {
  const folder = withGame();
  await cardlabJson("new ./game.ts bots/mine.ts", folder);
  const bench = "bench ./game.ts random greedy bots/mine.ts --games 2000 --workers 1 --rows --out run";
  const [random, greedy, mine] = (await cardlabJson(bench, folder)).results;
  expect(random.winRateHigh).toBeLessThan(0.5);
  expect(mine.winRateHigh).toBeLessThan(0.5);
  // With the seats swapped, a bot without chance splits every pair with itself.
  expect(greedy.winRate).toBe(0.5);
  const row = readCsv(folder.cwd, "run/games.csv").find(({ bot, game }) => bot === "random" && game === "7");
  const { scores } = await cardlabJson("replay run --game 7 --allow-code", folder);
  expect(scores[0]).toBe(Number(row?.score));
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

test.each([
  ["a state that lacks a method", "  outcome(seat", "  result(seat", 2, "must return a GameState (outcome:"],
  ["bots that are not strategies", "strategies = [", "strategies = [1, ", 2, "must export `strategies`"],
  [
    "a game that never ends",
    "    const { seat } = this;",
    "    return; const { seat } = this;",
    1,
    "never ends",
  ],
])("%s is named", async (_, text, replacement, status, message) => {
  const finished = await cardlab(
    "bench ./game.ts random --vs random --workers 1",
    withGame(text, replacement),
  );
  expect(finished).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
