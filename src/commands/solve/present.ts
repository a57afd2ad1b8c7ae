import { chart } from "../../report/chart.js";
import { counted, formatCount, formatRate, printable } from "../../report/format.js";
import type { Chart, CsvTable, Presentation } from "../../report/presentation.js";
import { barsBetween, shareBars } from "../../report/share-bars.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { BEST_HEALTH_FILE, type SolvedDeal, type SolveResult } from "./analysis.js";

export const SOLVER_LABEL = "The solver sees every card, so no player can expect to match it.";
/** Longer lists are left to deals.csv. */
export const MOST_SHOWN_DEALS = 10;

/** "1,000 seeded deals", "1 listed deal (partial)". */
export function describeDeals(result: { deals: number; listed: boolean; partial: boolean }): string {
  const deals = counted(result.deals, result.listed ? "listed deal" : "seeded deal");
  return result.partial ? `${deals} (partial)` : deals;
}

function verdictOf({ winnable, bestHealth }: SolvedDeal): string {
  if (winnable === "undecided") return "is undecided: the budget ran out";
  if (!winnable) return "cannot be won";
  if (bestHealth === undefined) return "can be won";
  return bestHealth === null
    ? "can be won, but the budget ran out before its best health was proved"
    : `can be won, with ${bestHealth} health at best`;
}

function findingOf(result: SolveResult, title: string): string {
  const { deals, winnable, undecided, listed, solutions } = result;
  if (deals === 1 && solutions !== undefined)
    return `With every card known, the deal ${verdictOf(solutions[0])}.`;
  const share = listed
    ? `${formatCount(winnable)} of the ${counted(deals, "listed deal")}`
    : `${formatRate(result.rate, result.rateLow, result.rateHigh)} of ${counted(deals, `${title} deal`)}`;
  return undecided === 0
    ? `With every card known, ${share} can be won.`
    : `With every card known, ${share} are proved winnable, and ${formatCount(undecided)} more undecided.`;
}

function countLines({
  winnable,
  unwinnable,
  undecided,
  listed,
  bestHealth,
  bestUndecided,
}: SolveResult): string[] {
  const lines = [
    `Winnable: ${formatCount(winnable)}. Unwinnable: ${formatCount(unwinnable)}. Undecided: ${formatCount(undecided)}.`,
  ];
  if (undecided > 0 && !listed) lines.push("The interval allows for every undecided deal going either way.");
  const highest = bestHealth?.at(-1);
  if (highest !== undefined && highest.health > 0)
    lines.push(`The highest finishing health is ${highest.health}, in ${counted(highest.deals, "deal")}.`);
  if (bestUndecided)
    lines.push(`The budget left ${counted(bestUndecided, "deal")} without a proved best health.`);
  return lines;
}

function dealLines({ deals, solutions = [] }: SolveResult): string[] {
  if (deals > MOST_SHOWN_DEALS) return solutions.length === 0 ? [] : ["deals.csv has each deal's answer."];
  return solutions.flatMap((solved, index) => [
    ...(deals === 1 ? [] : [`Deal ${index + 1} ${verdictOf(solved)}.`]),
    ...(solved.moves === "" ? [] : [`  ${solved.moves}`]),
  ]);
}

function chartsOf(result: SolveResult, game: ResolvedGame): Chart[] {
  if (result.deals === 1) return [];
  const lines = [describeDeals(result), SOLVER_LABEL];
  const verdicts = (["winnable", "unwinnable", "undecided"] as const).map((name) => ({
    name,
    count: result[name],
  }));
  const winnable = chart(
    "winnable",
    { game, topic: "deals that can be won with every card known", lines },
    shareBars(verdicts, { x: "Verdict", y: "Share of deals" }),
  );
  if (result.bestHealth === undefined) return [winnable];
  const counts = new Map(result.bestHealth.map(({ health, deals }) => [health, deals]));
  const undecided = result.bestUndecided ? [{ name: "?", count: result.bestUndecided }] : [];
  const health = chart(
    "best-health",
    { game, topic: "the highest finishing health with every card known", lines },
    shareBars(
      [...barsBetween(0, Math.max(Number(result.rules.health), ...counts.keys()), counts), ...undecided],
      {
        x: `Highest finishing health (0: cannot be won${undecided.length > 0 ? "; ?: undecided" : ""})`,
        y: "Share of deals",
      },
    ),
  );
  return [winnable, health];
}

function tablesOf(result: SolveResult): CsvTable[] {
  const { deals, winnable, unwinnable, undecided, rate, rateLow, rateHigh, bestHealth } = result;
  const summary = {
    file: "summary.csv",
    columns: ["deals", "winnable", "unwinnable", "undecided", "rate", "rate_low", "rate_high"],
    rows: [[deals, winnable, unwinnable, undecided, rate, rateLow, rateHigh]],
  };
  if (bestHealth === undefined) return [summary];
  const rows = bestHealth.map(({ health, deals }) => [health, deals]);
  return [summary, { file: BEST_HEALTH_FILE, columns: ["best_health", "deals"], rows }];
}

export function presentSolve(result: SolveResult, game: ResolvedGame): Presentation {
  const seed = result.listed ? "" : `, seed "${result.seed}"`;
  const heading = printable(`${game.game.title}, ${describeRules(game)}${seed}: ${describeDeals(result)}`);
  const finding = findingOf(result, game.game.title);
  const counts = result.deals === 1 ? [] : countLines(result);
  return {
    finding,
    text: [heading, "", finding, ...counts, ...dealLines(result), "", SOLVER_LABEL].join("\n"),
    tables: tablesOf(result),
    charts: chartsOf(result, game),
  };
}
