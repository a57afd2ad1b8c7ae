// Fits a calibration's curves by logistic regression.
import { Matrix, solve } from "ml-matrix";
import { type Calibration, type Curve, calibrate, IDENTITY, termsOf } from "../../../ai/calibration.js";
import type { Tally } from "../../../stats/tally.js";
import { type Bin, binsOf } from "./forecasts.js";

/**
 * How hard a curve is drawn to its prior: that of all stages to the identity, and each stage's to that of all.
 * A stage with few games then cannot fit their luck.
 */
const PULL_OF_ALL = 25;
const PULL_OF_STAGE = 60;
const NEWTON_STEPS = 40;
const LONGEST_STEP = 0.5;
const DIGITS = 10_000;

export function fitCurve(bins: readonly Bin[], prior: Curve, pull: number): Curve {
  let curve = prior;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slope = curve.map((value, term) => pull * (prior[term] - value));
    const bend = Matrix.eye(slope.length).mul(pull);
    for (const { chance, count, wins } of bins) {
      const terms = termsOf(chance);
      const fitted = calibrate(curve, chance);
      for (const [row, term] of terms.entries()) {
        slope[row] += (wins - count * fitted) * term;
        for (const [column, other] of terms.entries())
          bend.set(row, column, bend.get(row, column) + count * fitted * (1 - fitted) * term * other);
      }
    }
    const change = solve(bend, Matrix.columnVector(slope)).to1DArray();
    const scale = Math.min(1, LONGEST_STEP / Math.max(...change.map(Math.abs)));
    curve = [curve[0] + scale * change[0], curve[1] + scale * change[1], curve[2] + scale * change[2]];
  }
  const [low, high, shift] = curve.map((value) => Math.round(value * DIGITS) / DIGITS);
  // A curve that fell anywhere would change the order of moves.
  return low > 0 && high > 0 ? [low, high, shift] : fitCurve(bins, prior, 4 * pull);
}

/** `tally` is of an evaluator with no calibration. */
export function fitCalibration(tally: Tally): Calibration {
  const curves = (stages: Bin[][]): Curve[] => {
    const all = fitCurve(stages.flat(), IDENTITY, PULL_OF_ALL);
    return stages.length === 1 ? [all] : stages.map((bins) => fitCurve(bins, all, PULL_OF_STAGE));
  };
  return { evaluate: curves(binsOf(tally, "evaluate")), estimate: curves(binsOf(tally, "estimate")) };
}
