// Fits a calibration by logistic regression: a curve for all stages, and what each stage adds. A network is nearly true
// as it is, so a fit is often mostly luck. Only as much of it is kept as holds in games that it was not fitted to.
import { Matrix, solve } from "ml-matrix";
import { calibrate, IDENTITY, termsOf } from "../../../ai/calibration.js";
import { logistic } from "../../../ai/math.js";
import type { Calibration, Curve, Method } from "../../../core/weights.js";
import { emptyTally, mergeTally, type Tally } from "../../../stats/tally.js";
import { type Bin, binsOf } from "./forecasts.js";

/** The games are cut into this many parts, and each is held out in turn. */
export const FOLDS = 5;
/** The shares of a fit that may be kept. */
const SHARES = [0, 0.25, 0.5, 0.75, 1];
/** How hard each kind of number is drawn to no change. A stage with few games then follows the others. */
const PULL_OF_ALL = 25;
const PULL_OF_STAGE = 60;
const NEWTON_STEPS = 40;
const LONGEST_STEP = 0.5;
const DIGITS = 10_000;
const CURVE = IDENTITY.length;

/** Forecasts whose log-odds are `raw`, plus each factor times the number at its place. */
interface Observation extends Omit<Bin, "chance"> {
  readonly raw: number;
  readonly factors: readonly (readonly [place: number, factor: number])[];
}

function regress(observations: readonly Observation[], pulls: readonly number[]): number[] {
  let numbers = pulls.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slope = numbers.map((value, place) => -pulls[place] * value);
    const bend = Matrix.diag([...pulls]).to2DArray();
    for (const { raw, factors, count, wins } of observations) {
      const fitted = logistic(factors.reduce((sum, [place, factor]) => sum + numbers[place] * factor, raw));
      for (const [row, factor] of factors) {
        slope[row] += (wins - count * fitted) * factor;
        for (const [column, other] of factors)
          bend[row][column] += count * fitted * (1 - fitted) * factor * other;
      }
    }
    const change = solve(new Matrix(bend), Matrix.columnVector(slope)).to1DArray();
    const longest = Math.max(...change.map(Math.abs));
    if (longest < 1 / DIGITS / DIGITS) break;
    numbers = numbers.map((value, place) => value + Math.min(1, LONGEST_STEP / longest) * change[place]);
  }
  return numbers;
}

/** For each stage, what its curve adds to `IDENTITY`. Each of `folds` has its bins by stage. */
function fitChanges(folds: readonly Bin[][][], stages: number): number[][] {
  const placeOf = (stage: number): number => CURVE * (1 + stage);
  const observe = ({ chance, count, wins }: Bin, stage: number): Observation => {
    const terms = termsOf(chance);
    const factors = [0, placeOf(stage)].flatMap((first) =>
      terms.map((term, index) => [first + index, term] as const),
    );
    return { raw: terms[0] + terms[1], factors, count, wins };
  };
  const numbers = regress(
    folds.flatMap((fold) => fold.flatMap((bins, stage) => bins.map((bin) => observe(bin, stage)))),
    [...Array(CURVE).fill(PULL_OF_ALL), ...Array(CURVE * stages).fill(PULL_OF_STAGE)],
  );
  return Array.from({ length: stages }, (_, stage) =>
    IDENTITY.map((_, term) => numbers[term] + numbers[placeOf(stage) + term]),
  );
}

function curveOf(change: readonly number[], share: number): Curve {
  const [low, high, shift] = IDENTITY.map(
    (value, term) => Math.round((value + share * change[term]) * DIGITS) / DIGITS,
  );
  return [Math.max(1 / DIGITS, low), Math.max(1 / DIGITS, high), shift];
}

function logLikelihood(curve: Curve, bins: readonly Bin[] = []): number {
  return bins.reduce((sum, { chance, count, wins }) => {
    const [ofWin, ofLoss] = termsOf(calibrate(curve, chance));
    return sum + wins * ofWin - (count - wins) * ofLoss;
  }, 0);
}

function fitMethod(tallies: readonly Tally[], method: Method): Curve[] {
  const folds = tallies.map((tally) => binsOf(tally, method));
  const stages = Math.max(...folds.map((fold) => fold.length));
  const without = folds.map((_, heldOut) => fitChanges(folds.toSpliced(heldOut, 1), stages));
  return fitChanges(folds, stages).map((change, stage) => {
    const scores = SHARES.map((share) =>
      folds.reduce(
        (sum, fold, heldOut) => sum + logLikelihood(curveOf(without[heldOut][stage], share), fold[stage]),
        0,
      ),
    );
    return curveOf(change, SHARES[scores.indexOf(Math.max(...scores))]);
  });
}

/** `stints` are the forecasts of an evaluator with no calibration. Each is held out whole, and its rules with it. */
export function fitCalibration(stints: readonly Tally[]): Calibration {
  const folds = Array.from({ length: FOLDS }, emptyTally);
  for (const [place, stint] of stints.entries()) mergeTally(folds[place % FOLDS], stint);
  return { evaluate: fitMethod(folds, "evaluate"), estimate: fitMethod(folds, "estimate") };
}
