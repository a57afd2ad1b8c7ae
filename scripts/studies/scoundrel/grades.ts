// Do grades mean something? Deals are graded once, and then played again on other tries and by other bots.
import { sampleCorrelation } from "simple-statistics";
import { DEALS_FILE } from "../../../src/commands/deals/deal-source.js";
import { grade } from "../../../src/commands/grade/command.js";
import { TIERS, type Tier, WINNABLE_TIERS } from "../../../src/commands/grade/tiers.js";
import { formatFigure } from "../../../src/report/figure.js";
import { formatCount } from "../../../src/report/format.js";
import { type Estimate, rateInterval, wilson } from "../../../src/stats/intervals.js";
import { addCount, type Histogram } from "../../../src/stats/tally.js";
import { markdownTable } from "../markdown.js";
import { type Runs, SEED } from "../runs.js";
import type { Section } from "../study.js";

const DEALS = 1000;
const TRIES = 100;
/** It plays a deal the same way every time, so one try says all. */
const OTHER_BOT = "greedy";

type Rows = readonly Record<string, string>[];

function rateText(rate: Estimate): string {
  return formatFigure("rate", rate);
}

/** With the deal as the sample. */
function rateIn(tier: Tier, graded: Rows, played: Rows, tries: number): string {
  const wins: Histogram = {};
  for (const row of played.filter((_, index) => graded[index].tier === tier))
    addCount(wins, Math.round(Number(row.win_rate) * tries));
  return rateText(rateInterval(wins, tries));
}

export async function checkGrades(runs: Runs): Promise<Section> {
  const { player, tiers, winnable } = await runs.keep("grade", (options) =>
    grade({ ...options, games: runs.size(DEALS), tries: TRIES }),
  );
  const first = runs.rows("grade", DEALS_FILE);
  const deals = first.map(({ deal }) => deal);
  const playAgain = async (player: string, tries: number): Promise<Rows> => {
    const name = `grade again ${player}`;
    await runs.keep(name, (options) => grade({ ...options, seed: `${SEED}/fresh`, deals, player, tries }));
    return runs.rows(name, DEALS_FILE);
  };
  const fresh = await playAgain(player, TRIES);
  const other = await playAgain(OTHER_BOT, 1);

  const [before, after] = [first, fresh].map((rows) => rows.filter(({ winnable }) => winnable === "true"));
  const winRates = (rows: Rows): number[] => rows.map((row) => Number(row.win_rate));
  const rank = ({ tier }: Rows[number]): number => TIERS.indexOf(tier as Tier);
  const steps = before.map((row, index) => Math.abs(rank(row) - rank(after[index])));
  const shareOf = (tier: Tier): string =>
    rateText(wilson(tiers.find((one) => one.tier === tier)?.deals ?? 0, deals.length));
  const table = markdownTable(
    ["tier", "share of deals", `\`${player}\` wins on fresh tries`, `\`${OTHER_BOT}\` wins`],
    WINNABLE_TIERS.map((tier) => [
      tier,
      shareOf(tier),
      rateIn(tier, first, fresh, TRIES),
      rateIn(tier, first, other, 1),
    ]),
  );
  return {
    lessons: [
      `**Deals differ widely.** For \`${player}\`, ${shareOf("easy")} of ${formatCount(deals.length)} deals are easy, and ${shareOf("brutal")} are brutal.`,
    ],
    blocks: [
      `[\`grade\`](../../docs/winnability.md#grade) gave \`${player}\` ${TRIES} tries at each of ${formatCount(deals.length)} deals, and sorted them into tiers. To test the tiers, it then had ${TRIES} fresh tries, and \`${OTHER_BOT}\` had one. The deal is the sample.`,
      table,
      `Over the ${formatCount(winnable)} winnable deals, a deal's win rates on the two sets of tries have a correlation of ${sampleCorrelation(winRates(before), winRates(after)).toFixed(2)}. Graded again, ${rateText(wilson(steps.filter((step) => step === 0).length, winnable))} kept their tier, and ${formatCount(steps.filter((step) => step > 1).length)} moved by more than one.`,
      `![The spread of difficulty](${runs.copy("grade", "difficulty.svg")})`,
      `![The room in which games are lost](${runs.copy("grade", "lost-rooms.svg")})`,
    ],
  };
}
