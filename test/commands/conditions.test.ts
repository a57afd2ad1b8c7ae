import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Host, Runnable } from "../../src/commands/define.js";
import {
  bench,
  compare,
  defineStrategy,
  grade,
  report,
  scat,
  scoundrel,
  solve,
  sweep,
  tournament,
  tune,
} from "../../src/index.js";
import { DealList } from "../../src/run/deals/list.js";
import { readText, scratch } from "../support/cli.js";

const HERE = { inThread: true } as const;
const FORFEIT = { onFault: "forfeit", ...HERE } as const;

/** What the terminal prints, and the finding that run.json and the report have. */
async function shown({ command }: { command: Runnable }, options: object) {
  const out = scratch();
  const { signal } = new AbortController();
  const host: Host = { typed: [], warn() {}, inform() {}, attend: (work) => work({ signal }) };
  const { text, afterwards } = await command.perform({ ...options, out }, host);
  await afterwards?.();
  const run = JSON.parse(readText(out, "run.json"));
  return {
    text,
    run,
    finding: run.finding as string,
    page: async () => readText((await report({ dirs: [out] })).file),
  };
}

const failing = (name: string, after = 0) =>
  defineStrategy(scat, {
    name,
    create() {
      let moves = 0;
      return {
        choose(_, legal) {
          if (moves++ >= after) throw new Error("no idea");
          return legal[0];
        },
      };
    },
  });

describe("equal deals are one sample", () => {
  // With 5 health, a bot that drinks first lives through the 7, and one that fights first does not.
  const TWO = ["7S 5H", "7C 6H"];
  const REPEATED = Array.from({ length: 200 }, (_, index) => TWO[index % 2]);
  const opening = (name: string, card: RegExp) =>
    defineStrategy(scoundrel, {
      name,
      create: () => ({
        choose: (_, legal) => legal.find((move) => card.test(scoundrel.formatMove(move))) ?? legal[0],
      }),
    });
  const [drinker, fighter] = [opening("drinker", /H/), opening("fighter", /7[SC]/)];
  const puzzles = { game: "scoundrel", rules: "health=5,maxHealth=20", short: true, ...HERE };
  // Wilson's lower bound for n of n is n / (n + 1.96^2).
  const TWO_OF_TWO = 2 / (2 + 3.841459);

  test("in bench, which still plays every line", async () => {
    const { results, conditions, notes } = await bench({ ...puzzles, bots: [drinker], deals: REPEATED });
    expect(results[0]).toMatchObject({
      games: 200,
      wins: 200,
      winRate: 1,
      winRateLow: expect.closeTo(TWO_OF_TWO, 4),
    });
    expect(conditions).toMatchObject({ listedDeals: 200, distinctDeals: 2 });
    expect(notes.join()).toContain("The 200 listed deals hold only 2 different deals");
  });

  test("in compare, as with --tries", async () => {
    const contest = { ...puzzles, a: drinker, b: fighter };
    const repeated = await compare({ ...contest, deals: REPEATED });
    const tried = await compare({ ...contest, deals: TWO, tries: 100 });
    expect(repeated).toMatchObject({ verdict: "undecided", difference: 1, pairs: [{ lead: 1, count: 200 }] });
    expect(repeated.differenceLow).toBeCloseTo(tried.differenceLow, 4);
  });

  test("in tournament, sweep, solve and grade", async () => {
    const { game: _, ...deals } = { ...puzzles, deals: REPEATED };
    const bots = [drinker, fighter];
    const [once, often] = [
      await tournament({ ...puzzles, bots, deals: TWO }),
      await tournament({ ...puzzles, bots, deals: REPEATED }),
    ];
    expect(often.ratings[0].eloLow).toBeCloseTo(once.ratings[0].eloLow, 0);
    const { points } = await sweep({ ...puzzles, ...deals, bot: drinker, over: "health=5,6" });
    const lows = [
      points[0].winRateLow,
      (await solve(deals)).rateLow,
      (await grade({ ...deals, player: drinker, tries: 1 })).winRateLow,
    ];
    expect(lows).toEqual(lows.map(() => expect.closeTo(TWO_OF_TWO, 4)));
  });

  test("a list's weight is its effective sample size over its length", () => {
    fc.assert(
      fc.property(
        fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 40 }),
        (deals) => {
          const times = [...new Set(deals.map(String))].map(
            (deal) => deals.filter((other) => String(other) === deal).length,
          );
          const weight =
            times.length === 1 ? 1 : deals.length / times.reduce((sum, count) => sum + count * count, 0);
          expect(DealList.of(deals).repeats()).toMatchObject({
            distinct: times.length,
            weight: expect.closeTo(weight, 6),
          });
        },
      ),
    );
  });

  test("the finding names the list and the house rules", async () => {
    const { finding } = await shown(bench, { ...puzzles, bots: [drinker], deals: REPEATED });
    expect(finding).toMatch(/house rules health=5,maxHealth=20 and 200 listed deals \(2 different\)\.$/);
  });
});

describe("forfeits", () => {
  test("of a tournament reach its text, its JSON, run.json and the report", async () => {
    const { text, run, finding, page } = await shown(tournament, {
      game: "scat",
      bots: ["greedy", failing("broken")],
      games: 1200,
      ...FORFEIT,
    });
    const note = "broken forfeited 1,200 of the run's 1,200 games.";
    expect(run.results.conditions.forfeits).toEqual([{ bot: "broken", games: 1200 }]);
    for (const place of [text, run.notes.join(), run.results.notes.join(), await page()])
      expect(place).toContain(note);
    expect(finding).toMatch(/highest rating, at least \d+,.* 1,200 forfeits\.$/);
  });

  test("are told by tune", async () => {
    const options = {
      game: "scat",
      player: failing("broken"),
      bot: "greedy",
      vary: "knockAt",
      target: "even=0.5",
      also: ["random"],
    };
    const { notes } = await tune({ ...options, tolerance: 0.1, ...FORFEIT });
    expect(notes.join()).toMatch(/broken forfeited [\d,]+ of the run's/);
  });

  test("are counted once in a run that is resumed", async () => {
    const options = { game: "scat", bots: [failing("broken")], out: join(scratch(), "run"), ...FORFEIT };
    await bench({ ...options, games: 10 });
    const { notes } = await bench({ ...options, games: 30, resume: true });
    expect(notes.join()).toContain("broken forfeited 30 of the run's 30 games.");
  });

  test("give no rating an interval of no width", async () => {
    const bots = ["greedy", failing("late", 2), failing("early")];
    const { ratings } = await tournament({ game: "scat", rules: "lives=9", bots, games: 40, ...FORFEIT });
    expect(ratings.map(({ bound }) => bound)).toEqual(["lower", "both", "upper"]);
    for (const { eloLow, eloHigh } of ratings) expect(eloHigh - eloLow).toBeGreaterThan(1000);
  });
});

test("games that the turn limit cut short are told by a command that has no column for them", async () => {
  const patient = defineStrategy(scat, {
    name: "patient",
    create: () => ({
      choose: (_, legal) => legal.find((move) => scat.formatMove(move) !== "knock") ?? legal[0],
    }),
  });
  const { conditions, notes } = await compare({
    game: "scat",
    rules: "turnLimit=10",
    a: patient,
    b: patient,
    games: 20,
    ...HERE,
  });
  expect(conditions).toMatchObject({ houseRules: { turnLimit: 10 }, turnLimitGames: 20 });
  expect(notes).toEqual(["The turn limit ended a round in 20 of the run's 20 games."]);
});

describe("a finding", () => {
  test("does not report that a bot is level with itself", async () => {
    const heat = { game: "scat", games: 40, ...HERE };
    expect((await shown(bench, heat)).finding).toMatch(/^random wins .* against greedy\.$/);
    expect((await shown(bench, { ...heat, bots: ["greedy"] })).finding).toMatch(
      /^When greedy plays itself, the first seat wins/,
    );
  });

  test("leaves the opponent out of the bots that the best has beaten", async () => {
    const heat = { game: "scat", bots: ["random", "greedy", "memory"], games: 200, ...HERE };
    expect((await shown(bench, heat)).finding).toMatch(/^memory wins .* Next comes random, with [^,]*\.$/);
  });

  test("does not name a house rule that the run itself varied", async () => {
    const options = {
      game: "scat",
      bot: "greedy",
      rules: "lives=1,trips=none",
      over: "lives=2,3",
      games: 10,
      ...HERE,
    };
    const { finding, text } = await shown(sweep, options);
    expect(finding).toMatch(/at lives=3 .* This is with the house rules trips=none\.$/);
    expect(text).not.toContain("lives=1");
  });

  test("calls a tie a tie", async () => {
    const options = {
      game: "scat",
      bot: "greedy",
      vs: failing("broken"),
      over: "knockAt=20,25",
      games: 10,
      ...FORFEIT,
    };
    expect((await shown(sweep, options)).finding).toMatch(/^greedy won equally often at all 2 points\./);
    const twins = { game: "scat", bots: [failing("one"), failing("two")], games: 10, ...FORFEIT };
    expect((await shown(tournament, twins)).finding).toMatch(/^2 of 2 bots share the highest rating\./);
  });
});
