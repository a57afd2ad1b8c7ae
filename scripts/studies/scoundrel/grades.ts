// Do grades mean something? Deals are graded once, and then played again on other tries and by other bots.
import { sampleCorrelation } from "simple-statistics";
import type { GradeResult } from "../../../src/commands/grade/analysis.js";
import { grade } from "../../../src/commands/grade/command.js";
import { DEALS_FILE } from "../../../src/commands/shared/deal-source.js";
import { TIERS, type Tier, WINNABLE_TIERS } from "../../../src/run/tiers.js";
import { rateInterval } from "../../../src/stats/intervals.js";
import { addCount, type Histogram } from "../../../src/stats/tally.js";
import { type Runs, SEED } from "../runs.js";
import type { Rate } from "./rates.js";

const DEALS = 5000;
const TRIES = 100;
const GRADING = "casual, grading tries";
const FRESH = "casual, fresh tries";
/** Each plays a deal the same way every time, so one try says all. */
const OTHER_BOTS = ["expectimax:depth=0", "greedy"];

type Rows = readonly Record<string, string>[];

export interface GradeCheck {
  readonly graded: GradeResult;
  /** Each tier's win rates, with the deal as the sample. */
  readonly rates: readonly Rate[];
  /** Over the winnable deals, between the grading tries and the fresh ones. */
  readonly correlation: number;
  readonly sameTier: number;
  readonly twoTiersAway: number;
}

function ratesByTier(player: string, graded: Rows, played: Rows, tries: number): Rate[] {
  return WINNABLE_TIERS.map((tier) => {
    const members = played.filter((_, index) => graded[index].tier === tier);
    const wins: Histogram = {};
    for (const row of members) addCount(wins, Math.round(Number(row.win_rate) * tries));
    return { setting: tier, player, games: members.length * tries, ...rateInterval(wins, tries) };
  });
}

export async function checkGrades(runs: Runs): Promise<GradeCheck> {
  const graded = await runs.keep("grade", (options) => grade({ ...options, games: DEALS, tries: TRIES }));
  const first = runs.rows("grade", DEALS_FILE);
  const deals = first.map(({ deal }) => deal);
  const playAgain = async (player: string, tries: number): Promise<Rows> => {
    const name = `grade again ${player}`;
    await runs.keep(name, (options) => grade({ ...options, seed: `${SEED}/fresh`, deals, player, tries }));
    return runs.rows(name, DEALS_FILE);
  };

  const fresh = await playAgain(graded.player, TRIES);
  const rates = [...ratesByTier(GRADING, first, first, TRIES), ...ratesByTier(FRESH, first, fresh, TRIES)];
  for (const bot of OTHER_BOTS) rates.push(...ratesByTier(bot, first, await playAgain(bot, 1), 1));

  const [before, after] = [first, fresh].map((rows) => rows.filter(({ winnable }) => winnable === "true"));
  const winRates = (rows: Rows): number[] => rows.map((row) => Number(row.win_rate));
  const rank = ({ tier }: Rows[number]): number => TIERS.indexOf(tier as Tier);
  const steps = before.map((row, index) => Math.abs(rank(row) - rank(after[index])));
  return {
    graded,
    rates,
    correlation: sampleCorrelation(winRates(before), winRates(after)),
    sameTier: steps.filter((step) => step === 0).length,
    twoTiersAway: steps.filter((step) => step > 1).length,
  };
}
