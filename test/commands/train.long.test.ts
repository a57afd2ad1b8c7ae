// Trainings at their real length.
import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import dungeon from "../../examples/dungeon.js";
import { adaptDuring } from "../../src/commands/train/adapt.js";
import { withRun } from "../../src/commands/train/alone.js";
import { advise, bench, train } from "../../src/index.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { findWeights } from "../../src/run/load/weights.js";
import { cardlab, cardlabJson, ROOT, readCsv, scratch } from "../support/cli.js";

let cache: string;
beforeEach(() => {
  cache = scratch();
  vi.stubEnv("CARDLAB_CACHE", cache);
  vi.stubEnv("CARDLAB_SKIP_TRAINING", "");
});
afterEach(() => vi.unstubAllEnvs());

test("weights for the default rules are adapted to a game with no flight, and the run keeps them", async () => {
  const game = { game: "scoundrel", rules: "flee=never" };
  const weights = "scoundrel-expectimax-2";
  const position = "room=KS+9C+7D+4H,health=20";
  const [{ moves }] = (await advise({ ...game, weights, position })).positions;
  // Played out 3,000 times by other weights, which cover this rule, 7D wins 20.3% (18.9 to 21.8). Unadapted, these say 93%.
  expect(moves[0].move).toBe("7D");
  expect(Math.abs(moves[0].winChance - 0.203)).toBeLessThan(0.05);

  const folder = scratch();
  const [out, moved] = [join(folder, "run"), join(folder, "moved")];
  await bench({ ...game, bots: [`expectimax:depth=0,weights=${weights}`], games: 4, record: true, out });
  rmSync(cache, { recursive: true });
  renameSync(out, moved);
  const [file] = readdirSync(moved).filter((name) => name.startsWith("adapted-"));
  const { scores } = await cardlabJson("replay moved --game 3", { cwd: folder });
  expect(scores[0]).toBe(Number(readCsv(moved, "games.csv")[2].score));
  rmSync(join(moved, file));
  expect((await cardlab("replay moved --game 3", { cwd: folder })).stderr).toContain(file);
});

test("adapted weights beat the shipped ones that they were made from", async () => {
  const [rules, name] = ["lastTurn=true", "golf6-2"];
  const game = await resolveGame("golf6", rules);
  const adapted = await withRun(game, { workers: 1 }, (run) =>
    adaptDuring(run, { budget: 0.15 }).weights(findWeights(name), game.spec, "play"),
  );
  const players = { bots: [`expert:depth=0,weights=${adapted.name}`], vs: `expert:depth=0,weights=${name}` };
  const { results } = await bench({ game: "golf6", rules, ...players, games: 600, skipTraining: true });
  expect(results[0].winRateLow).toBeGreaterThan(0.5);
});

test("a small game's expert is trained on first use, stops early, beats greedy and gives the advice", async () => {
  const game = join(ROOT, "examples/twenty-one.ts");
  const { results, notes } = await bench({ game, bots: ["expert"], games: 20_000, workers: 1 });
  expect(results[0].winRateLow).toBeGreaterThan(0.5);
  expect(notes.join()).toMatch(/expert learned this game from [\d,]{6,7} games.*no further rise/);

  const labels = new Set<string>();
  const advice = await advise({
    ...{ game, rules: "target=30", position: "deal=TS+??+6C+5H,moves=hit+hit" },
    onProgress: ({ label }) => labels.add(label),
  });
  expect([...labels].join()).not.toMatch(/training|adapting/);
  expect(advice.assumes).toMatch(/^expert play/);
  // With 16, no card can pass 30.
  expect(advice.positions[0].best).toBe("hit");

  const [{ moves }] = (await advise({ game, position: "deal=TS+??+8C+5H,moves=hit+hit" })).positions;
  // The expert never hits on 18. Only the twos and threes are safe, which are 8 of the 49 unseen cards.
  expect(moves[1].move).toBe("hit");
  expect(moves[1].winChance).toBeLessThan(8 / 49 + 0.05);
});

test("a game with no bot of its own is learned too", async () => {
  const { weightsFile } = await train({ game: dungeon, games: "12k", positions: 0, out: scratch() });
  const bots = [`expert:weights=${weightsFile}`];
  const { results } = await bench({ game: dungeon, bots, games: 300 });
  // Its file's `greedy`, which is left out here, wins 10%.
  expect(results[0].winRateLow).toBeGreaterThan(0.15);
});

test("one short training of the trick-taking game beats greedy at every size of table", async () => {
  const game = join(ROOT, "examples/tricks.ts");
  const { weightsFile } = await train({ game, games: "40k", positions: 0, out: scratch() });
  for (const players of [2, 3, 4]) {
    const bots = [`expert:weights=${weightsFile}`];
    const { results } = await bench({ game, rules: `players=${players}`, bots, games: 12_000 });
    expect(results[0].winRateLow).toBeGreaterThan(1 / players + 0.01);
  }
});

test("--vs learns a reply, whose rate `bench` finds again", async () => {
  const game = { game: "scat", rules: "lives=1", vs: "greedy:knockAt=10" };
  const { reply, weightsFile, measure } = await train({ ...game, games: 2000, out: scratch() });
  const [again] = (await bench({ ...game, games: 2000, bots: [`expert:weights=${weightsFile}`] })).results;
  expect(measure).toBe("Win rate against greedy:knockAt=10");
  expect(reply).toMatchObject({ games: 2000, winRate: again.winRate, winRateLow: again.winRateLow });
  expect(reply.winRateLow).toBeGreaterThan(0.5);
});

test("a network learns other rules from nothing", async () => {
  const game = { game: "scoundrel", rules: "health=25,wear=loose" };
  const { curve, weightsFile } = await train({ ...game, games: "12k", positions: 0, out: scratch() });
  expect(curve.at(-1).winRateLow).toBeGreaterThan(curve[0].winRateHigh);
  const bots = ["greedy", `expectimax:depth=0,weights=${weightsFile}`];
  const { results, notes } = await bench({ ...game, bots, games: 500 });
  expect(results[1].winRateLow).toBeGreaterThan(results[0].winRateHigh);
  expect(notes).toEqual([]);
});
