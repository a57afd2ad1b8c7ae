import { CHART_WIDTH, chart } from "../../report/chart.js";
import { counted, formatCount, formatRate, printable } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { commandText } from "../../report/shell.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { TrainResult } from "./analysis.js";
import {
  chancesChart,
  chancesTable,
  describeChances,
  describeOpenings,
  openingsTable,
} from "./calibration/present.js";
import { rulesFlagOf } from "./course.js";

export const CURVE_FILE = "learning-curve.csv";
export const CHANCES_FILE = "calibration.csv";
export const OPENINGS_FILE = "openings.csv";
const CHART_HEIGHT = 280;

function learningCurve(result: TrainResult, game: ResolvedGame): Chart {
  const lines = [
    `${counted(result.games, "training game")}${result.partial ? " (partial)" : ""}`,
    "Each point is the stretch of games before it, played while learning, with its 95% interval",
  ];
  const x = {
    field: "games",
    type: "quantitative",
    title: "Training games",
    axis: { format: "~s", tickCount: 8 },
    scale: { zero: true },
  } as const;
  const y = {
    type: "quantitative",
    title: result.measure,
    axis: { format: "%" },
    scale: { zero: false },
  } as const;
  const tooltip = [
    { field: "games", title: "Training games", format: "," },
    { field: "winRate", title: "Win rate", format: ".1%" },
    { field: "sample", title: "Of games", format: "," },
  ];
  return chart(
    "learning-curve",
    { game, topic: `learning curve of ${result.bot}`, lines },
    {
      width: CHART_WIDTH,
      height: CHART_HEIGHT,
      data: { values: result.curve.map((point) => ({ ...point })) },
      layer: [
        {
          mark: { type: "area", opacity: 0.2 },
          encoding: { x, y: { ...y, field: "winRateLow" }, y2: { field: "winRateHigh" } },
        },
        {
          mark: { type: "line", point: { size: 14 } },
          encoding: { x, y: { ...y, field: "winRate" }, tooltip },
        },
      ],
    },
  );
}

export function presentTraining(result: TrainResult, game: ResolvedGame): Presentation {
  const { curve, measure, reply, chances, openings } = result;
  const trained = `Trained ${result.bot} on ${counted(result.games, `${game.game.title} game`)}${result.partial ? " (partial)" : ""}`;
  const last = curve.at(-1);
  const rate =
    last &&
    `${measure} over the last ${formatCount(last.sample)}, while still learning: ${formatRate(last.winRate, last.winRateLow, last.winRateHigh)}.`;
  const replied =
    reply &&
    printable(
      `The finished weights win ${formatRate(reply.winRate, reply.winRateLow, reply.winRateHigh)} of ${counted(reply.games, "fresh game")} against ${reply.opponent}.`,
    );
  const checked = chances && describeChances(chances);
  const heading = printable(`${trained}, ${describeRules(game)}, seed "${result.seed}".`);
  const bench = commandText(["bench", game.spec.name, `${result.bot}:weights=${result.weightsFile}`]);
  const next =
    result.weightsFile && printable(`Measure the weights on fresh deals: ${bench}${rulesFlagOf(game)}`);
  return {
    finding: [`${trained}.`, replied ?? rate, checked].filter(Boolean).join(" "),
    text: [heading, rate, replied, checked, openings && describeOpenings(openings), next]
      .filter(Boolean)
      .join("\n"),
    tables: [
      {
        file: CURVE_FILE,
        columns: ["games", "sample", "win_rate", "win_rate_low", "win_rate_high"],
        rows: curve.map((point) => [
          point.games,
          point.sample,
          point.winRate,
          point.winRateLow,
          point.winRateHigh,
        ]),
      },
      ...(chances ? [chancesTable(CHANCES_FILE, chances)] : []),
      ...(openings ? [openingsTable(OPENINGS_FILE, openings)] : []),
    ],
    charts: [
      learningCurve(result, game),
      ...(chances ? [chancesChart("calibration", "are the chances true?", game, chances)] : []),
    ],
  };
}
