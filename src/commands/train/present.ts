import { basisOf } from "../../report/basis.js";
import { estimateText } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { commandText } from "../../report/shell.js";
import { tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import { presentChecks } from "./calibration/present.js";
import { rulesFlagOf } from "./course.js";
import { CURVE_FILE, type TrainFindings } from "./findings.js";
import { learningCharts } from "./learning-chart.js";
import { describeStrength } from "./strength.js";

export function presentTraining(result: WithSummary<TrainFindings>, game: ResolvedGame): Presentation {
  const { curve, measure, strength, weightsFile } = result;
  const { name, source } = game.spec;
  const trained = `Trained ${result.bot} on ${counted(result.games, `${game.game.title} game`)}`;
  const last = curve.at(-1);
  const rate =
    last &&
    `${measure} over the last ${formatCount(last.sample)}, while still learning: ${estimateText(last.winRate)}.`;
  const outcome = strength === undefined ? rate : describeStrength(strength);
  const checks = presentChecks("calibration", game, result);
  const bench = commandText([
    "bench",
    source.kind === "file" ? source.path : name,
    `${result.bot}:weights=${weightsFile}`,
  ]);
  const points = tableOf({
    file: CURVE_FILE,
    basis: basisOf(game, result, counted(result.games, "training game")),
    rows: curve,
    shown: { games: "training games", sample: "games counted", winRate: measure.toLowerCase() },
  });
  const rules = `${result.mixes ? "mixes of rules around " : ""}${describeRules(game)}`;
  return {
    finding: [`${trained}.`, outcome, ...checks.lines].filter(Boolean).join(" "),
    text: textOf([
      `${trained}${result.partial ? " (partial)" : ""}, ${rules}, seed "${result.seed}".`,
      outcome,
      ...checks.lines,
      weightsFile && `Use the weights: ${bench}${rulesFlagOf(game)}`,
    ]),
    tables: [points, ...checks.tables],
    charts: [...learningCharts("learning-curve", points.basis, result), ...checks.charts],
  };
}
