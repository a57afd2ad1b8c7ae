import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatCards, scoundrel } from "../../../src/bot.js";
import { hasMoved } from "../../../src/commands/tune/check.js";
import type { TuneOptions } from "../../../src/commands/tune/options.js";
import { Random } from "../../../src/core/random.js";
import { defaultsOf } from "../../../src/core/settings.js";
import { bench, tune } from "../../../src/index.js";
import { wilson } from "../../../src/stats/wilson.js";
import { cardlab, ROOT, readCsv, readText, scratch } from "../../support/cli.js";
import { noisyRate, shareOf } from "./truth.js";

const DARE = join(ROOT, "test/commands/tune/dare.ts");
/** The player dares half the time, so it scores 3/4 - q/2 against a bot that dares with chance q. */
const DARING = { game: DARE, player: "daring", bot: "daring", workers: 1 };
const truth = (nerve: unknown) => 0.75 - Number(nerve) / 2;

/** The `remove` switch that leaves only these cards in Scoundrel's deck. */
function allBut(kept: string) {
  const deck = formatCards(scoundrel.deck(defaultsOf(scoundrel.switches))).split(" ");
  return deck.filter((card) => !kept.includes(card)).join("+");
}

test("a switch is turned only as far as the other rules allow", async () => {
  const options = {
    game: "scoundrel",
    player: "greedy",
    target: { easy: 0.9 },
    tolerance: 0.1,
    also: [],
    workers: 1,
  };
  const { levels } = await tune({ ...options, rules: "maxHealth=22" });
  expect(levels[0].reached).toBe(false);
});

describe("a user's game with known win rates", () => {
  test("levels are truly at their targets, and their intervals and curve tell the truth", async () => {
    const result = await tune({ ...DARING, vary: "nerve", target: { easy: "70%", normal: 0.5, hard: 0.3 } });
    expect(result.games).toBeLessThanOrEqual(50_000);
    for (const { target, value, reached, winRate, winRateLow, winRateHigh } of result.levels) {
      expect(reached).toBe(true);
      expect(Math.abs(truth(value) - Number(target))).toBeLessThan(0.015);
      expect(Math.abs(winRate - truth(value))).toBeLessThan(winRateHigh - winRateLow);
    }
    const { curve, fit } = result.presets;
    const covering = curve.filter(
      (point) => point.winRateLow <= truth(point.value) && truth(point.value) <= point.winRateHigh,
    );
    expect(covering.length / curve.length).toBeGreaterThan(0.8);
    for (const [index, { value, winRate }] of fit.entries()) {
      expect(Math.abs(winRate - truth(value))).toBeLessThan(0.06);
      expect(winRate).toBeLessThan(fit[index - 1]?.winRate ?? 1);
    }
    const [weaker, stronger] = [0, 3].map((row) => result.otherPlayers[row + 1].winRate);
    expect([weaker < 0.45, stronger > 0.55]).toEqual([true, true]);
  });

  test("a target out of reach fails the command, which gives the range and still writes every level", async () => {
    const cwd = scratch();
    const flags =
      "--player daring --bot daring --vary nerve --target fair=0.5,cruel=0.1 --tolerance 0.04 --workers 1 --out out --json";
    const { status, stdout, stderr } = await cardlab(["tune", DARE, ...flags.split(" ")], { cwd });
    const { levels, range } = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(stderr).toContain("not reached: cruel");
    expect(levels).toMatchObject([
      { name: "fair", target: 0.5, reached: true },
      { name: "cruel", target: 0.1, reached: false, outcome: "out-of-range", value: 1 },
    ]);
    expect(range.lowest.winRate).toBeCloseTo(0.25, 1);
    expect(range.highest.winRate).toBeCloseTo(0.75, 1);
    expect(JSON.parse(readText(cwd, "out/presets.json")).levels).toMatchObject([
      { reached: true },
      { reached: false },
    ]);
    expect(readCsv(cwd, "out/levels.csv").map(({ reached }) => reached)).toEqual(["true", "false"]);
    expect(readText(cwd, "out/curve.svg")).toContain("cruel (not reached)");
    expect(readText(cwd, "out/players.svg")).toContain("daring (tuned for)");

    // The confirmation is played once, on a seed that the search never used.
    const { parts } = JSON.parse(readText(cwd, "out/run.json"));
    const seeds = parts.map(({ seed }: { seed: string }) => seed.split("/")[1]);
    expect(seeds.join(" ")).toMatch(/^(curve )+(confirm ){3}(others ?)+$/);
  });

  test("--check passes levels that are true, and fails those that an edit has moved", async () => {
    const cwd = scratch({ "dare.ts": readText(DARE) });
    const [game, out] = [join(cwd, "dare.ts"), join(cwd, "out")];
    await tune({ ...DARING, game, vary: "nerve", target: "kind=0.7,fair=0.5", also: [], out });
    const check = () => tune({ check: out, allowCode: true, workers: 1 });
    expect((await check()).levels).toMatchObject([{ reached: true }, { reached: true }]);

    const path = join(out, "presets.json");
    const presets = JSON.parse(readText(path));
    presets.levels[0].bot.params.nerve = 0.3;
    writeFileSync(path, JSON.stringify(presets));
    writeFileSync(game, `${readText(DARE)}\nconsole.assert(true);`);
    const { status, stdout } = await cardlab(
      "tune --check out/presets.json --allow-code --workers 1 --json --out checked",
      { cwd },
    );
    const { levels } = JSON.parse(stdout);
    expect([status, levels]).toMatchObject([1, [{ reached: false, outcome: "moved" }, { reached: true }]]);
    expect(levels[0].winRate).toBeCloseTo(truth(0.3), 1);
  });

  test("a target between whole steps or options is not called reached", async () => {
    const options = { ...DARING, bot: "daring:nerve=1", tolerance: 0.03 };
    // The steps give 25%, 37.5%, 50%, 62.5% and 75%. The moods give 25%, 65% and 45%.
    expect((await tune({ ...options, vary: "doubts", target: "on=0.625,off=0.42" })).levels).toMatchObject([
      { value: 3, reached: true },
      { value: 1, reached: false, outcome: "between-steps" },
    ]);
    expect((await tune({ ...options, vary: "mood", target: "on=0.45,off=0.58" })).levels).toMatchObject([
      { value: "wary", reached: true },
      { value: "timid", reached: false, outcome: "between-steps" },
    ]);
  });

  test("--maximize finds the best setting, and measures its gain on fresh games", async () => {
    const options = {
      game: DARE,
      workers: 1,
      maximize: true,
      bot: "daring:doubts=1,mood=wary",
      vs: "daring",
      games: "30k",
    };
    const { maximum, levels, games } = await tune(options);
    const { nerve, doubts, mood } = maximum?.champion.params ?? {};
    expect([Number(nerve) > 0.95, doubts, mood]).toEqual([true, 0, "plain"]);
    // The start dares with chance 0.5 * 0.75 * 0.6.
    expect(maximum?.gain).toBeCloseTo((Number(nerve) - 0.225) / 2, 1);
    expect(maximum?.crowned).toBe(true);
    expect(levels).toMatchObject([{ name: "best", setting: maximum?.champion.setting }]);
    expect(games).toBeLessThanOrEqual(30_000);
  });

  test("--maximize crowns no champion that is no better", async () => {
    const { maximum, presets } = await tune({
      game: DARE,
      workers: 1,
      maximize: true,
      bot: "daring",
      vary: "hat",
      games: 2000,
    });
    expect(maximum).toMatchObject({ gain: 0, crowned: false });
    expect(presets.levels[0].bot?.label).toBe("daring");
  });

  test("a run that is interrupted writes no levels, and resumes to the same bytes on other workers", async () => {
    const [whole, broken] = [join(scratch(), "out"), join(scratch(), "out")];
    const options = { ...DARING, vary: "nerve", target: "fair=0.5", tolerance: 0.05 };
    await tune({ ...options, out: whole });
    const stop = new AbortController();
    const onProgress = ({ label }: { label: string }) => label === "confirming" && stop.abort();
    await expect(tune({ ...options, out: broken, signal: stop.signal, onProgress })).rejects.toThrow(
      "interrupted",
    );
    expect(existsSync(join(broken, "presets.json"))).toBe(false);
    await expect(tune({ ...options, target: "fair=0.6", out: broken, resume: true })).rejects.toThrow(
      "fair=0.5",
    );
    await tune({ ...options, out: broken, resume: true, workers: 2, chunkSize: 14 });
    for (const file of ["presets.json", "levels.csv", "curve.csv", "players.csv"])
      expect(readText(broken, file)).toBe(readText(whole, file));
  });
});

test("a check seldom raises a false alarm, even at the edge of the tolerance, and seldom misses 6 points", () => {
  const random = new Random(3);
  const alarms = (truth: number) =>
    shareOf(Array(2000).fill(0), () => {
      return hasMoved(wilson(4000 * noisyRate(truth, 4000, random), 4000), 0.5, 0.02);
    });
  expect(alarms(0.52)).toBeLessThan(0.01);
  expect(alarms(0.44)).toBeGreaterThan(0.98);
});

test("at a table of four the usual targets are 1.5, 1 and 0.6 times a quarter, against three of one level", async () => {
  const table = { game: "golf4", rules: "players=4,rounds=3", workers: 1 };
  const { levels } = await tune({
    ...table,
    player: "greedy",
    bot: "greedy",
    vary: "knockAt=4..30",
    tolerance: 0.05,
    also: [],
  });
  expect(levels.map(({ target }) => target)).toEqual([0.375, 0.25, 0.15]);
  const { results } = await bench({ ...table, bots: ["greedy"], vs: levels[0].setting, games: 4000 });
  expect(Math.abs(results[0].winRate - 0.375)).toBeLessThan(0.05);
});

test("the shipped curve stands in for the scan, but only for the player that it measured", async () => {
  const options = { game: "scoundrel", target: "fair=0.5", tolerance: 0.1, also: [], workers: 1 };
  const { games, levels } = await tune(options);
  expect([games < 1000, levels[0].reached]).toEqual([true, true]);
  expect((await tune({ ...options, player: "greedy" })).games).toBeGreaterThan(1000);
});

describe("Scoundrel", () => {
  test("health is varied, and the nearest step does unless a tolerance is asked for", async () => {
    // These four monsters hit for 14, so every game is lost below health 15 and won from there on.
    const options = {
      game: "scoundrel",
      player: "random",
      also: [],
      workers: 1,
      rules: { remove: allBut("2S 3S 4S 5S") },
    };
    const { levels, presets, range } = await tune({ ...options, target: "near=0.96,far=0.7" });
    expect(levels).toMatchObject([
      { outcome: "between-steps", reached: true, winRate: 1 },
      { outcome: "between-steps", reached: false, winRate: 1 },
    ]);
    expect(presets.levels[1]).toMatchObject({ value: 15, rules: { health: 15 }, bot: undefined });
    expect([range?.lowest.winRate, range?.highest.winRate]).toEqual([0, 1]);
    expect((await tune({ ...options, target: "near=0.96", tolerance: 0.03 })).levels[0].reached).toBe(false);
  });

  test("a pack that the listed deals cannot make is out of range", async () => {
    // With one point of health to spare nothing can go wrong, in any order.
    const deals = ["2S 3S 4S 5S", "3S 2S 4S 5S", "5S 4S 3S 2S"];
    const rules = { health: 15, remove: allBut(deals[0]) };
    const result = await tune({
      game: "scoundrel",
      player: "random",
      also: [],
      workers: 1,
      rules,
      vary: "deals",
      deals,
      pack: 2,
      target: "a=0.5",
      tolerance: 0.1,
    });
    expect(result.levels).toMatchObject([{ reached: false, outcome: "out-of-range", winRate: 1 }]);
    expect(result.notes.join()).toContain("the same way on every try");
  });
});

test.for<[Partial<TuneOptions>, string]>([
  [{ target: "easy=75" }, "such as 0.75 or 75%"],
  [{ target: "easy=0,75" }, '"75" should be NAME=RATE'],
  [{ target: "0.5" }, "should be NAME=RATE"],
  [{ target: "" }, "from 1 to 20 levels"],
  [{ target: "a=0.5,A=0.6" }, "named twice"],
  [{ target: "../up=0.5" }, "cannot name a level"],
  [{ tolerance: "2" }, "--tolerance must be a number from 0.001 to 0.1"],
  [{ bot: "greedy" }, "Choose from: knockAt, takeAt"],
  [{ bot: "greedy", vary: "knokAt" }, 'Did you mean "knockAt"?'],
  [{ bot: "greedy", vary: "knockAt=9..3" }, "lower number first"],
  [{ bot: "greedy", vary: "knockAt=0..999" }, "from -200 to 200"],
  [{ bot: "greedy", vary: "knockAt,takeAt" }, "add --maximize"],
  [{ bot: "random" }, "declares no number or choice"],
  [{ vary: "weights" }, "neither a range of numbers nor a choice"],
  [{ vary: "deals" }, "--vary deals needs a one-player"],
  [{ games: 100 }, "It goes with --maximize"],
  [{ maximize: true }, "needs --bot"],
  [{ check: "golf4", player: "greedy" }, "--player does not go with --check"],
  [{ check: "scat" }, "name no game"],
  [{ game: undefined }, "name a game"],
  [{ maximize: true, bot: "greedy", target: "a=0.5" }, "--target does not go with --maximize"],
  [{ maximize: true, bot: "greedy", vary: "takeAt,takeAt" }, "twice"],
  [{ game: "scoundrel", player: "greedy", bot: "greedy" }, "Give only one"],
  [{ game: "scoundrel", player: "greedy", vary: "wear=1..2" }, "takes no range"],
  [{ game: "scoundrel", player: "greedy", vary: "deals", rules: "fleeOrder=shuffled" }, "fleeOrder"],
  [{ game: DARE, bot: "daring", vary: "nerve" }, "give --player"],
])("%j is refused before any game", async ([options, message]) => {
  await expect(tune({ game: "golf4", ...options })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});
