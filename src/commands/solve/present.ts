import { type Basis, basisOf, captionOf } from "../../report/basis.js";
import { chartOf } from "../../report/chart.js";
import { estimateText } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { barsBetween, shareBars } from "../../report/share-bars.js";
import { csvOf, tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { describeDeals, MOST_SHOWN_DEALS } from "../deals/deal-source.js";
import type { WithSummary } from "../simulation/analysis.js";
import { BEST_HEALTH_FILE, type SolvedDeal, type SolveFindings } from "./analysis.js";

type SolveResult = WithSummary<SolveFindings>;

const SOLVER_LABEL = "The solver sees every card, so no player can expect to match it.";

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
    : `${estimateText(result.rate)} of ${counted(deals, `${title} deal`)}`;
  return undecided === 0
    ? `With every card known, ${share} can be won.`
    : `With every card known, ${share} are proved winnable, and ${formatCount(undecided)} more undecided.`;
}

function remarks({ undecided, listed, bestHealth, bestUndecided }: SolveResult): string[] {
  const lines: string[] = [];
  if (undecided > 0 && !listed) lines.push("The interval allows for every undecided deal going either way.");
  const highest = bestHealth?.at(-1);
  if (highest !== undefined && highest.health > 0)
    lines.push(`The highest finishing health is ${highest.health}, in ${counted(highest.deals, "deal")}.`);
  if (bestUndecided)
    lines.push(`The budget left ${counted(bestUndecided, "deal")} without a proved best health.`);
  return lines;
}

/** The answer for each of a few deals, with its winning line. */
function dealLines({ deals, solutions = [] }: SolveResult): string[] {
  if (deals > MOST_SHOWN_DEALS) return [];
  return solutions.flatMap((solved, index) => {
    if (deals === 1) return solved.winnable === true ? `A winning line: ${solved.moves}` : [];
    return `Deal ${index + 1} ${verdictOf(solved)}${solved.winnable === true ? `: ${solved.moves}` : "."}`;
  });
}

function chartsOf(result: SolveResult, basis: Basis): Chart[] {
  if (result.deals === 1) return [];
  const lines = [SOLVER_LABEL];
  const verdicts = (["winnable", "unwinnable", "undecided"] as const).map((name) => ({
    name,
    count: result[name],
  }));
  const winnable = chartOf(
    "winnable",
    { basis, topic: "deals that can be won with every card known", lines },
    shareBars(verdicts, { x: "Verdict", y: "Share of deals" }),
  );
  if (result.bestHealth === undefined) return [winnable];
  const counts = new Map(result.bestHealth.map(({ health, deals }) => [health, deals]));
  const undecided = result.bestUndecided ? [{ name: "?", count: result.bestUndecided }] : [];
  const health = chartOf(
    "best-health",
    { basis, topic: "the highest finishing health with every card known", lines },
    shareBars([...barsBetween(0, Math.max(0, ...counts.keys()), counts), ...undecided], {
      x: `Highest finishing health (0: cannot be won${undecided.length > 0 ? "; ?: undecided" : ""})`,
      y: "Share of deals",
    }),
  );
  return [winnable, health];
}

export function presentSolve(result: SolveResult, game: ResolvedGame): Presentation {
  const seed = result.listed ? undefined : result.seed;
  const basis = basisOf(game, { seed, partial: result.partial }, describeDeals(result));
  const finding = findingOf(result, basis.game);
  const { deals, winnable, unwinnable, undecided, rate } = result;
  const summary = tableOf({
    file: "summary.csv",
    basis,
    rows: [{ deals, winnable, unwinnable, undecided, rate }],
    // Listed deals are no sample of anything.
    shown: {
      deals: true,
      winnable: true,
      unwinnable: true,
      undecided: true,
      rate: !result.listed && "share winnable",
    },
  });
  const healths = result.bestHealth?.map(({ health, deals }) => ({ bestHealth: health, deals }));
  const lines = dealLines(result);
  const isInFile = result.solutions !== undefined && result.deals > MOST_SHOWN_DEALS;
  return {
    finding,
    text: textOf(finding, ...(result.deals === 1 ? [captionOf(basis)] : [summary, remarks(result)]), lines, [
      isInFile && "deals.csv has each deal's answer.",
      SOLVER_LABEL,
    ]),
    tables: [summary],
    files: healths && { [BEST_HEALTH_FILE]: csvOf(healths, ["bestHealth", "deals"]) },
    charts: chartsOf(result, basis),
    passages: lines.length === 0 ? [] : [{ title: "With every card known", lines }],
  };
}
