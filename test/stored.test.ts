// Files that this release wrote. They are never made again: every later release must open them as they are.
// The presets, the playtest record and the training checkpoint are opened beside their own readers' tests.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { findWeights } from "../src/run/load/weights.js";
import { cardlab, cardlabJson, csvFiles, ROOT, readCsv, readText, scratch } from "./support/cli.js";

const STORED = join(ROOT, "test/stored");
const RUN = "bench golf4 random greedy --rules rounds=1 --seed stored --record";

function withStoredRun(): string {
  const cwd = scratch();
  cpSync(join(STORED, "run-1"), join(cwd, "run"), { recursive: true });
  return cwd;
}

test("a stored run is replayed and reported", async () => {
  const cwd = withStoredRun();
  const { steps } = await cardlabJson("replay run --game 4 --bot random", { cwd });
  const row = readCsv(cwd, "run/games.csv").find(({ bot, game }) => bot === "random" && game === "4");
  expect(steps.map(({ move }: { move: string }) => move).join(" ")).toBe(row?.moves);
  expect((await cardlab("report run", { cwd })).status).toBe(0);
  expect(readText(cwd, "run/report.html")).toContain("Four-card Golf");
});

test("a stored checkpoint is extended to the bytes of a new run", async () => {
  const cwd = withStoredRun();
  expect((await cardlab(`${RUN} --games 4 --out run --resume`, { cwd })).stderr).toContain(
    "already played 6 games",
  );
  const { status, stderr } = await cardlab(`${RUN} --games 20 --out run --resume`, { cwd });
  // That release noted no hashes, so its finished files cannot be told from a user's.
  expect([status, stderr.replace(/.* is kept as \S*\.orig\.\n/g, "")]).toEqual([0, ""]);
  expect(readText(cwd, "run/summary.csv.orig")).toBe(readText(STORED, "run-1/summary.csv"));
  await cardlabJson(`${RUN} --games 20 --out new`, { cwd });
  expect(csvFiles(cwd, "run")).toEqual(csvFiles(cwd, "new"));
});

test("a run from a newer release is refused with that reason", async () => {
  const cwd = scratch({
    "run/run.json": readText(STORED, "run-1/run.json").replace('"format": 1', '"format": 99'),
  });
  expect(await cardlab("replay run --game 1", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("newer cardlab"),
  });
});

test("shipped weights keep their names and their bytes", () => {
  const released: Record<string, string> = JSON.parse(readText(STORED, "weights.json"));
  expect(Object.fromEntries(Object.keys(released).map((name) => [name, findWeights(name).hash]))).toEqual(
    released,
  );
});

test("a saved bot and saved adaptive difficulty are restored by a new export", async () => {
  const cwd = scratch();
  await cardlabJson("export scat --out ai", { cwd });
  const { restoreBot, createAdaptive } = await import(pathToFileURL(join(cwd, "ai/ai.mjs")).href);
  const bot = restoreBot(readText(STORED, "saved-bot-1.json"));
  // It lost a round to a dealt 31, and has just drawn the card that makes its own.
  expect([bot.totals, bot.choose()]).toEqual([{ bot: 1, player: 0 }, "2C"]);
  const saved = readText(STORED, "saved-adaptive-1.json");
  expect(createAdaptive({ winRate: 0.5, saved }).save()).toMatchObject({ ...JSON.parse(saved), format: 2 });
});
