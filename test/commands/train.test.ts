import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SERVER_PROGRAM } from "../../scripts/bench/server.js";
import { train } from "../../src/commands/train/command.js";
import { readTraining } from "../../src/commands/train/released-checkpoint.js";
import { decodeWeights } from "../../src/core/weights.js";
import { bench, loadWeights } from "../../src/index.js";
import { botFile } from "../support/bots.js";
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
import { startServer } from "../support/server.js";

const SMALL = { game: "scoundrel", games: 2200, workers: 1, network: "scoundrel-1" };

test("the bytes are the same for any number of workers, also when it is interrupted and resumed", async () => {
  const out = scratch();
  const whole = await train(SMALL);
  const interruption = new AbortController();
  const onProgress = ({ done }) => done >= 1000 && interruption.abort();
  const part = await train({ ...SMALL, out, signal: interruption.signal, onProgress });
  expect(part.partial).toBe(true);
  expect(part.games).toBeGreaterThanOrEqual(1000);
  expect(part.games).toBeLessThan(2200);
  expect(part.weights).not.toEqual(whole.weights);

  const resumed = await train({ ...SMALL, out, resume: true, workers: 3 });
  expect(resumed).toMatchObject({ partial: false, games: 2200, curve: whole.curve });
  expect(readFileSync(join(out, "weights.bin")).equals(whole.weights)).toBe(true);
  await expect(train({ ...SMALL, out, resume: true, games: 3000 })).rejects.toThrow(/games was 2200/);
});

test("two workers learn other rules, and the weights load without a warning", async () => {
  const cwd = scratch();
  const rules = "--rules health=25,wear=loose";
  const { curve } = await cardlabJson(
    `train scoundrel --network scoundrel-1 --games 12k --workers 2 --out run ${rules}`,
    { cwd },
  );
  expect(curve.at(-1).winRateLow).toBeGreaterThan(curve[0].winRateHigh);
  const last = { games: "12000", sample: String(curve.at(-1).sample) };
  expect(readCsv(cwd, "run/learning-curve.csv").at(-1)).toMatchObject(last);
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

test("--from goes on from the weights that it names", async () => {
  const from = "scoundrel-expectimax-1";
  const { curve, weights } = await train({ game: "scoundrel", games: 400, from, workers: 1 });
  const wins = curve.reduce((sum, { sample, winRate }) => sum + sample * winRate, 0);
  // An untrained network wins next to nothing in so few games, and these weights win 82%.
  expect(wins / 400).toBeGreaterThan(0.7);
  expect(decodeWeights(weights).data).not.toEqual(loadWeights(from).data);
});

test("--vs learns a reply, whose rate `bench` finds again", async () => {
  const out = scratch();
  const game = { game: "scat", rules: "lives=1", vs: "greedy:knockAt=10", workers: 1 };
  const { reply, weightsFile, measure } = await train({ ...game, games: 2000, out });
  const [again] = (await bench({ ...game, games: 2000, bots: [`expert:weights=${weightsFile}`] })).results;
  expect(measure).toBe("Win rate against greedy:knockAt=10");
  expect(reply).toMatchObject({ games: 2000, winRate: again.winRate, winRateLow: again.winRateLow });
  expect(reply.winRateLow).toBeGreaterThan(0.5);
});

test("a fault of the --vs bot stops the training, and names that bot", async () => {
  const folder = scratch({ "bot.ts": botFile("scat", 'if (roll < 0.01) throw new Error("oops");') });
  await expect(
    train({ game: "scat", games: 200, vs: join(folder, "bot.ts"), workers: 1 }),
  ).rejects.toMatchObject({
    fault: { culprit: "opponent", reason: expect.stringContaining("oops") },
  });
});

test.skipIf(SERVER_PROGRAM === undefined)(
  "a queue gives the bytes of a local run, calibration included",
  async () => {
    const { url } = await startServer();
    startCardlab(`worker --queue ${url} --workers 1`);
    const options = { game: "scoundrel", games: 200, positions: 8, from: "scoundrel-expectimax-1" };
    const [queued, local] = await Promise.all([
      train({ ...options, queue: url }),
      train({ ...options, workers: 1 }),
    ]);
    expect(decodeWeights(queued.weights).header.calibration).toHaveProperty("evaluate");
    expect(Buffer.compare(queued.weights, local.weights)).toBe(0);
    expect(queued.chances).toEqual(local.chances);
  },
);

test("a training that release 0.1.0 began goes on from its checkpoint", async () => {
  const out = scratch();
  cpSync(join(ROOT, "test/stored/0.1.0/training"), out, { recursive: true });
  const options = { game: "golf4", games: 600, rules: "rounds=1", workers: 1, out, resume: true };
  const checkpoint = readText(out, "training.json");
  writeFileSync(join(out, "training.json"), checkpoint.replace(/"parameters":"..../, '"parameters":"BBBB'));
  await expect(train(options)).rejects.toThrow(/training.json is damaged/);

  writeFileSync(join(out, "training.json"), checkpoint);
  const seen: number[] = [];
  const resumed = await train({ ...options, onProgress: ({ done }) => seen.push(done) });
  expect(resumed).toMatchObject({ partial: false, games: 600, network: "golf4-1" });
  expect(seen[0]).toBeGreaterThan(300);
  expect(resumed.curve.slice(0, 3)).toMatchObject([
    { games: 100, sample: 10, winRate: 0.8 },
    { games: 200, sample: 10, winRate: 0.5 },
    { games: 300, sample: 10, winRate: 0.75 },
  ]);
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
  [{ network: "scoundrel-forgetful-1", bot: "expectimax" }, /not one of expectimax's/],
  [{ from: "scat-1" }, /holds weights for scat/],
  [{ from: "scoundrel-casual-1" }, /needs scoundrel-1/],
  [{ vs: "greedy" }, /one player/],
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
