import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import twentyOne from "../../examples/twenty-one.js";
import { SERVER_PROGRAM } from "../../scripts/bench/server.js";
import { train } from "../../src/commands/train/command.js";
import { flatFrom, isRising } from "../../src/commands/train/progress.js";
import { migrate } from "../../src/core/migrations/chain.js";
import { TRAINING_MIGRATIONS } from "../../src/core/migrations/training.js";
import { decodeWeights } from "../../src/core/weights.js";
import { loadWeights } from "../../src/index.js";
import { botFile } from "../support/bots.js";
import { cardlabJson, ROOT, readCsv, readText, scratch, startCardlab, until } from "../support/cli.js";
import { startServer } from "../support/server.js";

const SMALL = { game: "scoundrel", games: 600, workers: 1, mixes: true };

test("the bytes are the same for any number of workers, also when it is interrupted and resumed", async () => {
  const out = scratch();
  const whole = await train(SMALL);
  const interruption = new AbortController();
  const onProgress = ({ done }) => done >= 200 && interruption.abort();
  const part = await train({ ...SMALL, out, signal: interruption.signal, onProgress });
  expect(part.partial).toBe(true);
  expect(part.games).toBeGreaterThanOrEqual(200);
  expect(part.games).toBeLessThan(600);
  expect(part.weights).not.toEqual(whole.weights);

  const resumed = await train({ ...SMALL, out, resume: true, workers: 2 });
  expect(resumed).toMatchObject({ partial: false, games: 600, curve: whole.curve });
  expect(readFileSync(join(out, "weights.bin")).equals(whole.weights)).toBe(true);
  await expect(train({ ...SMALL, out, resume: true, games: 3000 })).rejects.toThrow(/games was 600/);
});

test("the command in a weights file makes that file again", async () => {
  const cwd = scratch();
  const rules = { fleeOrder: "shuffled", remove: "AS+AC" };
  const { weights } = await train({ game: "scoundrel", games: 40, seed: "again", rules });
  await cardlabJson([...decodeWeights(weights).header.command.split(" ").slice(1), "--out", "run"], { cwd });
  expect(readFileSync(join(cwd, "run/weights.bin")).equals(weights)).toBe(true);
  expect(readCsv(cwd, "run/learning-curve.csv").at(-1)).toMatchObject({ games: "40" });
  expect(readText(cwd, "run/learning-curve.svg")).toContain("fleeOrder=shuffled");
});

test("a game of your own is trained on mixes, and its weights state the range that they were checked on", async () => {
  const game = join(ROOT, "examples/twenty-one.ts");
  const { weights, openings, chances, strength } = await train({
    game,
    games: 1000,
    positions: 200,
    workers: 1,
  });
  const { range, calibration } = decodeWeights(weights).header;
  expect(range).toEqual({ target: { min: 11, max: 42 } });
  expect(calibration.evaluate).toHaveLength(1);
  expect(openings.map(({ rules }) => rules)).toEqual([
    expect.stringMatching(/^target=/),
    expect.stringMatching(/^target=/),
  ]);
  expect(chances.length).toBeGreaterThan(0);
  expect(strength).toMatchObject({ opponent: "greedy", games: 1000 });
});

test.each([
  { rates: [0.3, 0.5, 0.5, 0.5, 0.5], games: 50_000, flat: 3, rising: false },
  { rates: [0.1, 0.2, 0.3, 0.4, 0.5], games: 50_000, flat: undefined, rising: true },
  { rates: [0.5, 0.5, 0.5, 0.5, 0.5], games: 100, flat: undefined, rising: false },
  { rates: [0, 0, 0, 0, 0], games: 50_000, flat: undefined, rising: false },
])("a curve of $rates in stretches of $games is flat from $flat", ({ rates, games, flat, rising }) => {
  const stretches = rates.map((rate, place) => ({ end: place + 1, games, wins: rate * games, draws: 0 }));
  expect([flatFrom({ stretches }), isRising({ stretches })]).toEqual([flat, rising]);
});

test("a position may need hundreds of inputs, and one that needs too many is refused", async () => {
  const crowded = (length: number) => ({ ...twentyOne, inputs: () => Array(length).fill(true) });
  const { weights } = await train({ game: crowded(300), games: 2, positions: 0 });
  expect(decodeWeights(weights).header.details.survey.width).toBeGreaterThan(300);
  await expect(train({ game: crowded(5000), games: 2 })).rejects.toThrow(/takes 4096.*inputs\(view\)/);
});

test("it trains a two-player game's network too", async () => {
  const { weights, bot } = await train({ game: "golf4", games: 20, workers: 1 });
  expect([bot, decodeWeights(weights).header.game]).toEqual(["expert", "golf4"]);
});

test("--from goes on from the weights that it names", async () => {
  const from = "scoundrel-expectimax-1";
  const { strength, weights } = await train({ game: "scoundrel", games: 400, from, workers: 1 });
  // An untrained network wins next to nothing in so few games, and these weights win 82%.
  expect(strength.winRate).toBeGreaterThan(0.7);
  expect(decodeWeights(weights).data).not.toEqual(loadWeights(from).data);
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
    const options = { game: "scoundrel", games: 40, positions: 8, from: "scoundrel-expectimax-1" };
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
  expect(resumed).toMatchObject({ partial: false, games: 600 });
  expect(seen[0]).toBeGreaterThan(300);
  expect(resumed.curve.slice(0, 3)).toMatchObject([
    { games: 100, sample: 10, winRate: 0.8 },
    { games: 200, sample: 10, winRate: 0.5 },
    { games: 300, sample: 10, winRate: 0.75 },
  ]);
});

test("Ctrl-C saves the work so far, and prints how to resume", async () => {
  const cwd = scratch();
  const { child, finished } = startCardlab("train scoundrel --games 100M --workers 1 --out run", { cwd });
  await until(() => existsSync(join(cwd, "run/run.json")));
  child.kill("SIGINT");
  const { status, stderr } = await finished;
  expect(status).toBe(130);
  expect(stderr).toContain("cardlab train scoundrel --games 100M --workers 1 --out run --resume");
  expect(JSON.parse(readText(cwd, "run/run.json")).status).toBe("partial");
});

test.each([
  [{ bot: "expectimx" }, /expectimax/],
  [{ network: "scoundrel-9" }, /scoundrel-3/],
  [{ from: "scat-1" }, /holds weights for scat/],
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
  const stored = JSON.parse(readText(ROOT, "test/stored/training-1.json"));
  expect(migrate(stored, TRAINING_MIGRATIONS, "")).toMatchObject({
    done: 500,
    stretches: [{ end: 500, games: 500, wins: 7, draws: 0 }],
    parameters: Buffer.from(Float32Array.of(0.5, -1, 2).buffer).toString("base64"),
  });
});

test("a training that release 0.2.0 finished keeps its weights when it is resumed", async () => {
  const out = scratch();
  cpSync(join(ROOT, "test/stored/0.2.0/runs/train"), out, { recursive: true });
  const { game, rules, seed, settings } = JSON.parse(readText(out, "run.json"));
  const { weights } = await train({
    game: game.name,
    rules,
    seed,
    games: settings.games,
    workers: 1,
    out,
    resume: true,
  });
  expect(readFileSync(join(ROOT, "test/stored/0.2.0/runs/train/weights.bin")).equals(weights)).toBe(true);
});
