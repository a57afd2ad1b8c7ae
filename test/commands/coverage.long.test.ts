// How often the intervals of larger tables hold the truth, over many short runs of real games.
import { expect, test } from "vitest";
import { bench, compare, tournament } from "../../src/index.js";
import { covers, figures } from "../stats/simulate.js";

const RUNS = 400;
/** 95%, less three standard errors of so many runs. */
const LEAST = 0.917;
const BOT = "greedy:knockAt=22";

/** By name, the share of runs in which each check held. */
async function coverage(
  check: (seed: string) => Promise<Record<string, boolean>>,
): Promise<Record<string, number>> {
  const held: Record<string, number> = {};
  for (let run = 0; run < RUNS; run++)
    for (const [name, holds] of Object.entries(await check(`run ${run}`)))
      held[name] = (held[name] ?? 0) + Number(holds) / RUNS;
  return held;
}

function ends(row: object | undefined, key: string): { low: number; high: number } {
  const fields = row as Record<string, number>;
  return { low: fields[`${key}Low`], high: fields[`${key}High`] };
}

test.for([3, 4, 6])(
  "with %i players, bench's and compare's intervals cover",
  async (players, { annotate }) => {
    const options = { game: "scat", rules: { players, lives: 1 }, inThread: true };
    // The truth is a thousand times as many deals, on another seed.
    const [truth] = (await bench({ ...options, bots: [BOT], games: 50_000 * players })).results;
    const difference = (players * truth.winRate - 1) / (players - 1);
    const held = await coverage(async (seed) => {
      const short = { ...options, seed, games: 50 * players };
      const [result] = (await bench({ ...short, bots: [BOT] })).results;
      const contest = { a: BOT, b: "greedy" };
      const stopped = await compare({ ...options, ...contest, seed, maxGames: 200 * players });
      return {
        winRate: covers(ends(result, "winRate"), truth.winRate),
        meanPlace: covers(ends(result, "meanPlace"), truth.meanPlace as number),
        meanScore: covers(ends(result, "meanScore"), truth.meanScore),
        firstSeat: covers(ends(result, "firstSeatWinRate"), truth.firstSeatWinRate as number),
        difference: covers(ends(await compare({ ...short, ...contest }), "difference"), difference),
        stoppedEarly: covers(ends(stopped, "difference"), difference),
      };
    });
    await annotate(figures(held));
    for (const share of Object.values(held)) expect(share).toBeGreaterThan(LEAST);
  },
);

test.for([
  [3, 4],
  [5, 3],
])("ratings of %i entrants at tables of %i cover", async ([entrants, players], { annotate }) => {
  const bots = [26, 22, 18, 29, 14].slice(0, entrants).map((knockAt) => `greedy:knockAt=${knockAt}`);
  const options = { game: "scat", rules: { players, lives: 1 }, bots, inThread: true };
  const truth = await tournament({ ...options, games: 10_000 * players });
  const held = await coverage(async (seed) => {
    const { ratings } = await tournament({ ...options, seed, games: 30 * players });
    const own = (name: string) => ratings.find(({ bot }) => bot === name);
    return Object.fromEntries(truth.ratings.map(({ bot, elo }) => [bot, covers(ends(own(bot), "elo"), elo)]));
  });
  await annotate(figures(held));
  for (const share of Object.values(held)) expect(share).toBeGreaterThan(LEAST);
});
