import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { advise } from "../../src/commands/advise/command.js";
import { storedScript } from "../../src/commands/replay/stored-game.js";
import { adaptDuring, gainOf, playsBetter } from "../../src/commands/train/adapt.js";
import { withRun } from "../../src/commands/train/alone.js";
import { findLearner } from "../../src/commands/train/learners.js";
import { bench, loadWeights, tune } from "../../src/index.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { findWeights } from "../../src/run/load/weights.js";
import { VERSION } from "../../src/run/package.js";
import { readCsv, readText, scratch } from "../support/cli.js";

const CASUAL = "casual:weights=scoundrel-casual-1";
/** It changes only the score, so adapting takes no training. */
const SCORING = { game: "scoundrel", rules: "potionBonus=true", workers: 1 };

let cache: string;
beforeEach(() => {
  cache = scratch();
  vi.stubEnv("CARDLAB_CACHE", cache);
});
afterEach(() => vi.unstubAllEnvs());

async function adapted(name: string, rules: string, budget: number, workers = 1) {
  const shipped = findWeights(name);
  const game = await resolveGame(loadWeights(name).header.game, rules);
  const labels = new Set<string>();
  return withRun(game, { workers, onProgress: ({ label }) => labels.add(label) }, async (run) => {
    const weights = await adaptDuring(run, budget).weights(shipped, game.spec);
    return { game, shipped, weights, trained: [...labels].some((label) => label.startsWith("adapting")) };
  });
}

test("adapted weights beat the shipped ones under a rule that changes play, and are made once", async () => {
  const asked = ["scoundrel-expectimax-1", "flee=never", 0.02] as const;
  const { game, shipped, weights, trained } = await adapted(...asked);
  const trial = {
    game,
    learner: await findLearner(game.spec, "scoundrel-1"),
    games: 10_000,
    seed: "fresh",
  };
  const gain = await withRun(game, { workers: 1 }, (run) => gainOf(run, trial, weights, shipped));
  expect(trained).toBe(true);
  expect(gain.low).toBeGreaterThan(0);
  expect(await adapted(...asked)).toMatchObject({ trained: false, weights: { hash: weights.hash } });
});

test("a cache that is damaged or gone gives the same weights again, on any number of workers", async () => {
  const asked = ["scat-1", "lives=1", 0.004] as const;
  const { weights } = await adapted(...asked);
  writeFileSync(weights.name, readFileSync(weights.name).subarray(0, 5000));
  expect(await adapted(...asked, 2)).toMatchObject({ trained: true, weights: { hash: weights.hash } });
  expect(loadWeights(weights.name).header.details.adaptedTo).toMatchObject({ lives: 1 });
});

test.each([
  { short: 0.05, long: -1, kept: true, trials: 1 },
  { short: -0.05, long: 1, kept: false, trials: 1 },
  { short: 0.01, long: -0.005, kept: false, trials: 2 },
  { short: -0.01, long: 0.005, kept: true, trials: 2 },
])("a gain of $short ± 0.02 is settled by $trials trials", async ({ short, long, kept, trials }) => {
  const lengths: number[] = [];
  const trial = async (lessons: number) => {
    const value = lengths.push(lessons) === 1 ? short : long;
    return { value, low: value - 0.02, high: value + 0.02 };
  };
  expect(await playsBetter(trial)).toBe(kept);
  expect(new Set(lengths).size).toBe(trials);
  expect(lengths.at(-1)).toBe(Math.max(...lengths));
});

test("weights that already fit are left alone", async () => {
  const { weights, shipped } = await adapted("golf4-1", "", 1);
  expect(weights).toEqual(shipped);
  expect(readdirSync(cache)).toEqual([]);
});

test("a run keeps its adapted weights, and replays without the cache after it is moved", async () => {
  const folder = scratch();
  const [out, moved] = [join(folder, "run"), join(folder, "moved")];
  const options = { ...SCORING, bots: [CASUAL], games: 4 };
  expect((await bench(options)).notes.join()).toMatch(/different rules.*--adapt/);
  const { notes } = await bench({ ...options, adapt: true, record: true, out });
  expect(notes).toEqual(["the scoundrel-forgetful-1 weights were adapted to potionBonus=true."]);
  const [file] = readdirSync(join(cache, VERSION));
  expect(JSON.parse(readText(out, "run.json")).files).toContain(file);
  expect(readText(out, "run.json").length).toBeLessThan(50_000);
  await expect(bench({ ...options, out, record: true, resume: true })).rejects.toThrow(/made with --adapt/);

  rmSync(join(cache, VERSION), { recursive: true });
  renameSync(out, moved);
  const { moves } = await storedScript(moved, { game: 3 });
  expect(moves.join(" ")).toBe(readCsv(moved, "games.csv")[2].moves);
  rmSync(join(moved, file));
  await expect(storedScript(moved, { game: 3 })).rejects.toThrow(file);
});

test("a cache that cannot be written costs a warning, and not the run", async () => {
  vi.stubEnv("CARDLAB_CACHE", join(scratch({ file: "" }), "file"));
  const warnings: string[] = [];
  const { results } = await bench({
    ...SCORING,
    bots: [CASUAL],
    games: 2,
    adapt: true,
    onWarning: (text) => warnings.push(text),
  });
  expect(results[0].games).toBe(2);
  expect(warnings[0]).toMatch(/could not be kept.*CARDLAB_CACHE/);
});

test("advice takes adapted weights too", async () => {
  const { notes } = await advise({ ...SCORING, position: "room=6S+KS+AS+2H,health=15", adapt: true });
  expect(notes).toEqual([expect.stringContaining("adapted to potionBonus=true")]);
});

test("tuned levels name the adapted weights that they were measured with", async () => {
  const out = scratch();
  const levels = { player: CASUAL, vary: "skill", target: "only=0.5", tolerance: 0.1 };
  await tune({ ...SCORING, ...levels, adapt: true, out });
  const [{ player }] = JSON.parse(readText(out, "presets.json")).levels;
  expect(loadWeights(join(out, player.weights.name)).header.details.adaptedTo).toMatchObject({
    potionBonus: true,
  });
});
