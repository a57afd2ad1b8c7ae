import type { Method } from "../../../core/weights.js";
import { basisOf } from "../../../report/basis.js";
import { curveChart } from "../../../report/estimate-charts.js";
import { estimateText, formatFigure } from "../../../report/figure.js";
import { formatCount } from "../../../report/format.js";
import type { Chart, FiledTable } from "../../../report/presentation.js";
import { tableOf } from "../../../report/table.js";
import type { ResolvedGame } from "../../../run/load/resolve-game.js";
import { areTrue, errorBeyondNoise, type Opening, type Tenth } from "./forecasts.js";

const METHOD_NAMES: Record<Method, string> = { evaluate: "with search", estimate: "without search" };

function positionsOf(tenths: readonly Tenth[]): string {
  return formatCount(
    tenths.reduce((sum, { method, positions }) => sum + (method === "evaluate" ? positions : 0), 0),
  );
}

function verdictOn(checks: readonly (Tenth | Opening)[], each: string): string {
  const worst = Math.max(0, ...checks.map(errorBeyondNoise));
  if (worst === 0) return `every ${each} is within its noise`;
  return `no ${each} is off by more than ${(Math.ceil(1000 * worst) / 10).toFixed(1)} points beyond its noise`;
}

function describeOpenings(openings: readonly Opening[]): string {
  const errorOf = ({ meanChance, winRate }: Opening): number => Math.abs(meanChance - winRate.value);
  const worst = openings.reduce((one, other) => (errorOf(other) > errorOf(one) ? other : one));
  const furthest = `The furthest is ${worst.rules}, which was given ${formatFigure("rate", worst.meanChance)} and won ${estimateText(worst.winRate)}.`;
  const dropped = areTrue(openings)
    ? ""
    : " That is too far, so these weights will be calibrated anew for each set of rules, when it needs chances.";
  return `Opening chances, checked in ${openings.length} fresh mixes of up to ${formatCount(Math.max(...openings.map(({ games }) => games)))} games: ${verdictOn(openings, "mix")}. ${furthest}${dropped}`;
}

/** The checks of a calibration, in files whose names start with `name`. */
export function presentChecks(
  name: string,
  game: ResolvedGame,
  { chances, openings }: { readonly chances?: readonly Tenth[]; readonly openings?: readonly Opening[] },
): { lines: string[]; tables: FiledTable[]; charts: Chart[] } {
  if (chances === undefined) return { lines: [], tables: [], charts: [] };
  const usual = basisOf(game, {}, `${positionsOf(chances)} fresh positions of the expert's games`);
  const basis = openings === undefined ? usual : { ...usual, rules: "mixes of rules" };
  const rates = {
    meanChance: { type: "rate", title: "chance given" },
    winRate: "games won",
  } as const;
  const tenths = tableOf({
    file: `${name}.csv`,
    basis,
    rows: chances.map((tenth) => ({ ...tenth, rated: METHOD_NAMES[tenth.method] })),
    shown: { rated: { csv: false }, from: { type: "rate" }, positions: true, games: true, ...rates },
  });
  const lines = [
    "By tenths, with intervals by game. Exact chances are left out. True chances lie on the diagonal",
  ];
  const shown = { name, topic: "are the chances true?", lines, apart: true, diagonal: true };
  const checked = {
    lines: [
      `Chances, checked on ${positionsOf(chances)} fresh positions: ${verdictOn(chances, "tenth of the range")}.`,
    ],
    tables: [tenths] as FiledTable[],
    charts: [curveChart(tenths, { ...shown, by: "meanChance", value: "winRate", series: "rated" })],
  };
  if (openings === undefined) return checked;
  const mixes = tableOf({
    file: `${name}-openings.csv`,
    basis: { ...basis, sample: "the chance of the expert's first move" },
    rows: openings,
    shown: { rules: true, games: true, ...rates },
  });
  return { ...checked, lines: [...checked.lines, describeOpenings(openings)], tables: [tenths, mixes] };
}
