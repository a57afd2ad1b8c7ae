import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { train } from "../../src/commands/train/command.js";
import { readTraining } from "../../src/commands/train/released-checkpoint.js";
import { decodeWeights } from "../../src/core/weights.js";
import {
  cardlab,
  cardlabJson,
  ROOT,
  readCsv,
  readText,
  scratch,
  startCardlab,
  until,
} from "../support/cli.js";

const SMALL = { game: "scoundrel", games: 2200, workers: 1 };

test("the bytes are the same for any number of workers, also when it is interrupted and resumed", async () => {
  const out = scratch();
  const whole = await train(SMALL);
  const interruption = new AbortController();
  const onProgress = ({ done }) => done >= 1000 && interruption.abort();
  const part = await train({ ...SMALL, out, signal: interruption.signal, onProgress });
  expect(part).toMatchObject({ partial: true, games: 1200 });
  expect(part.weights).not.toEqual(whole.weights);

  const resumed = await train({ ...SMALL, out, resume: true, workers: 3 });
  expect(resumed).toMatchObject({ partial: false, games: 2200, curve: whole.curve });
  expect(readFileSync(join(out, "weights.bin")).equals(whole.weights)).toBe(true);
  await expect(train({ ...SMALL, out, resume: true, games: 3000 })).rejects.toThrow(/games was 2200/);
});

test("two workers learn other rules, and the weights load without a warning", async () => {
  const cwd = scratch();
  const rules = "--rules health=25,wear=loose";
  const { curve } = await cardlabJson(`train scoundrel --games 12k --workers 2 --out run ${rules}`, { cwd });
  expect(curve.at(-1).winRateLow).toBeGreaterThan(curve[0].winRateHigh);
  expect(readCsv(cwd, "run/learning-curve.csv").at(-1)).toMatchObject({ games: "12000", sample: "250" });
  expect(readText(cwd, "run/learning-curve.svg")).toContain("Rules: health=25,wear=loose");

  const bench = `bench scoundrel greedy expectimax:depth=0,weights=run/weights.bin --games 500 --workers 1 ${rules} --json`;
  const { stdout, stderr } = await cardlab(bench, { cwd });
  const [greedy, trained] = JSON.parse(stdout).results;
  expect(trained.winRateLow).toBeGreaterThan(greedy.winRateHigh);
  expect(stderr).toBe("");
});

test("the command in a weights file makes that file again", async () => {
  const cwd = scratch();
  const rules = { fleeOrder: "shuffled", remove: "AS+AC" };
  const { weights } = await train({ game: "scoundrel", games: 300, seed: "again", rules });
  await cardlabJson([...decodeWeights(weights).header.command.split(" ").slice(1), "--out", "run"], { cwd });
  expect(readFileSync(join(cwd, "run/weights.bin")).equals(weights)).toBe(true);
});

test("it trains a two-player game's network too", async () => {
  const { weights, bot } = await train({ game: "golf4", games: 20, workers: 1 });
  expect([bot, decodeWeights(weights).header.game]).toEqual(["expert", "golf4"]);
});

test("Ctrl-C saves the work so far, and prints how to resume", async () => {
  const cwd = scratch();
  const { child, finished } = startCardlab(
    "train scoundrel --bot casual --games 100M --workers 1 --out run",
    { cwd },
  );
  await until(() => existsSync(join(cwd, "run/run.json")));
  child.kill("SIGINT");
  const { status, stderr } = await finished;
  expect(status).toBe(130);
  expect(stderr).toContain(
    "cardlab train scoundrel --bot casual --games 100M --workers 1 --out run --resume",
  );
  expect(JSON.parse(readText(cwd, "run/run.json")).status).toBe("partial");
});

test.each([
  [{ bot: "casul" }, /casual/],
  [{ games: 0 }, /--games/],
  [{ rules: "helth=3" }, /health/],
  [{ resume: true }, /--resume needs --out/],
])("bad input is refused: %j", async (options, message) => {
  await expect(train({ ...SMALL, ...options })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});

test("a stored checkpoint still opens", () => {
  const { parameters, ...progress } = readTraining(join(ROOT, "test/stored/training-1.json"), 1000, 1);
  expect(progress).toMatchObject({ done: 500, stretches: [{ games: 500, wins: 7, draws: 0 }] });
  expect([...parameters]).toEqual([0.5, -1, 2]);
});
