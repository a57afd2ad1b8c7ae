import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RolloutEvaluator } from "../../src/ai/rollout-evaluator.js";
import { adaptDuring } from "../../src/commands/train/adapt.js";
import { withRun } from "../../src/commands/train/alone.js";
import { playsBetter } from "../../src/commands/train/retrain.js";
import { covers, givesChances } from "../../src/core/weights.js";
import { loadEvaluator } from "../../src/run/load/evaluator.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { findWeights, loadWeights, type Use } from "../../src/run/load/weights.js";
import { cacheFolder } from "../../src/run/store/cache.js";
import { scratch } from "../support/cli.js";

let cache: string;
beforeEach(() => {
  cache = scratch();
  vi.stubEnv("CARDLAB_CACHE", cache);
});
afterEach(() => vi.unstubAllEnvs());

/** A few games' worth, since these tests are of what is kept and not of how well it plays. */
async function adapted(
  rules: string,
  { use = "play" as Use, adapt = false, skipTraining = false, workers = 1, name = "scat-1" } = {},
) {
  const shipped = findWeights(name);
  const game = await resolveGame(loadWeights(name).header.game, rules);
  const [labels, warnings] = [new Set<string>(), [] as string[]];
  const options = {
    workers,
    onProgress: ({ label }) => labels.add(label),
    onWarning: (text) => warnings.push(text),
  };
  return withRun(game, options, async (run) => {
    const weights = await adaptDuring(run, { adapt, skipTraining, budget: 0.002 }).weights(
      shipped,
      game.spec,
      use,
    );
    const trained = [...labels].some((label) => label.startsWith("adapting"));
    return { ...game, shipped, weights, trained, warnings, notes: run.notes };
  });
}

test("weights are adapted unasked to rules that they do not cover, and only once", async () => {
  const { game, spec, weights, trained, notes } = await adapted("lives=1");
  expect(trained).toBe(true);
  expect(notes).toEqual([expect.stringContaining("adapted to lives=1")]);
  expect(covers(loadWeights(weights), game, spec.rules)).toBe(true);
  expect(covers(loadWeights(weights), game, { ...spec.rules, lives: 4 })).toBe(false);
  expect(await adapted("lives=1")).toMatchObject({ trained: false, weights: { hash: weights.hash } });
});

test.each(["play", "chances"] as const)("--skip-training adapts nothing for %s, and says so", async (use) => {
  const { weights, shipped, notes } = await adapted("lives=1", { use, skipTraining: true });
  expect(weights).toEqual(shipped);
  expect(notes).toEqual([expect.stringContaining("not adapted")]);
});

test("weights give chances under other rules only once they are calibrated there", async () => {
  const playing = await adapted("lives=1");
  const { game, spec, shipped } = playing;
  for (const unchecked of [shipped, playing.weights])
    expect((await loadEvaluator(spec, unchecked)).evaluator).toBeInstanceOf(RolloutEvaluator);
  const { weights, trained } = await adapted("lives=1", { use: "chances" });
  expect(trained).toBe(false);
  expect(loadWeights(weights).data).toEqual(loadWeights(playing.weights).data);
  expect(givesChances(loadWeights(weights), game, spec.rules)).toBe(true);
  expect((await loadEvaluator(spec, weights)).evaluator).not.toBeInstanceOf(RolloutEvaluator);
});

test("a kept file that is changed, cut or swapped is made again, on any number of workers", async () => {
  const { weights } = await adapted("lives=1");
  const whole = readFileSync(weights.name);
  const another = readFileSync((await adapted("lives=1,trips=none")).weights.name);
  for (const damaged of [Buffer.from(whole).fill(7, 9000, 9004), whole.subarray(0, 5000), another]) {
    writeFileSync(weights.name, damaged);
    const workers = damaged === another ? 2 : 1;
    expect(await adapted("lives=1", { workers })).toMatchObject({
      trained: true,
      weights: { hash: weights.hash },
    });
  }
});

test("weights that cover the rules are left alone, unless adapting is asked for", async () => {
  const { weights, shipped } = await adapted("potionBonus=true", {
    name: "scoundrel-expectimax-1",
    use: "chances",
  });
  expect(weights).toEqual(shipped);
  expect(readdirSync(cache)).toEqual([]);
  expect((await adapted("", { adapt: true })).trained).toBe(true);
});

test("one training serves every health that a level may have", async () => {
  const name = "scoundrel-expectimax-3";
  const rules = "remove=2C+3C+4C+5C+6C+7C+8C";
  const { game, spec, weights, trained } = await adapted(`${rules},health=12`, { name });
  expect(trained).toBe(true);
  expect(await adapted(`${rules},health=31`, { name })).toMatchObject({
    trained: false,
    weights: { hash: weights.hash },
  });
  for (const other of [{ health: 41 }, { flee: "never" }, { remove: "none" }])
    expect(covers(loadWeights(weights), game, { ...spec.rules, ...other })).toBe(false);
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

test("a cache that cannot be written costs a warning, and not the run", async () => {
  vi.stubEnv("CARDLAB_CACHE", join(scratch({ file: "" }), "file"));
  const { trained, warnings } = await adapted("lives=1");
  expect(trained).toBe(true);
  expect(warnings[0]).toMatch(/could not be kept.*CARDLAB_CACHE/);
});

test.runIf(process.platform === "linux")("a relative XDG_CACHE_HOME is ignored", () => {
  vi.stubEnv("CARDLAB_CACHE", "");
  vi.stubEnv("XDG_CACHE_HOME", "relative/cache");
  expect(cacheFolder()).toContain(join(homedir(), ".cache/cardlab"));
  vi.stubEnv("XDG_CACHE_HOME", cache);
  expect(cacheFolder()).toContain(join(cache, "cardlab"));
});
