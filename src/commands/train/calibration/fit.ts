// Fits a calibration by logistic regression: a curve for all stages, what each stage adds, and what each house rule does.
import { Matrix, solve } from "ml-matrix";
import { IDENTITY, type RuleTerm, termsOf } from "../../../ai/calibration.js";
import { logistic } from "../../../ai/math.js";
import type { Calibration, Curve, Method, Tilt } from "../../../core/weights.js";
import type { Tally } from "../../../stats/tally.js";
import { type Bin, binsOf } from "./forecasts.js";

/** How hard each kind of number is drawn to no change. A stage or a rule with few games then cannot fit their luck. */
const PULL_OF_ALL = 25;
const PULL_OF_STAGE = 60;
const PULL_OF_RULE = 300;
const NEWTON_STEPS = 40;
const LONGEST_STEP = 0.5;
const DIGITS = 10_000;
const CURVE = IDENTITY.length;

/** The forecasts of an evaluator with no calibration, under rules that have these terms. */
export interface RawForecasts {
  readonly terms: readonly RuleTerm[];
  readonly tally: Tally;
}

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

function rounded(value: number): number {
  return Math.round(value * DIGITS) / DIGITS;
}

function fitMethod(
  samples: readonly RawForecasts[],
  method: Method,
): { curves: Curve[]; tilts: Record<string, Tilt> } {
  const binned = samples.map(({ tally }) => binsOf(tally, method));
  const stages = Math.max(...binned.map((bins) => bins.length));
  const names = [...new Set(samples.flatMap(({ terms }) => terms.map(([name]) => name)))].sort();
  const placeOfStage = (stage: number): number => CURVE * (1 + stage);
  const placeOfRule = (name: string): number => placeOfStage(stages) + 2 * names.indexOf(name);
  const observe = ({ chance, count, wins }: Bin, stage: number, rules: readonly RuleTerm[]): Observation => {
    const terms = termsOf(chance);
    const raw = terms[0] + terms[1];
    const factors = [
      ...[0, placeOfStage(stage)].flatMap((first) =>
        terms.map((term, index) => [first + index, term] as const),
      ),
      ...rules.flatMap(([name, amount]) =>
        [raw, 1].map((term, index) => [placeOfRule(name) + index, amount * term] as const),
      ),
    ];
    return { raw, factors, count, wins };
  };
  const observations = samples.flatMap(({ terms }, sample) =>
    binned[sample].flatMap((bins, stage) => bins.map((bin) => observe(bin, stage, terms))),
  );
  const numbers = regress(observations, [
    ...Array(CURVE).fill(PULL_OF_ALL),
    ...Array(CURVE * stages).fill(PULL_OF_STAGE),
    ...Array(2 * names.length).fill(PULL_OF_RULE),
  ]);
  const curves = Array.from({ length: stages }, (_, stage): Curve => {
    const [low, high, shift] = IDENTITY.map((value, term) =>
      rounded(value + numbers[term] + numbers[placeOfStage(stage) + term]),
    );
    return [Math.max(1 / DIGITS, low), Math.max(1 / DIGITS, high), shift];
  });
  const tiltOf = (place: number): Tilt => [rounded(numbers[place]), rounded(numbers[place + 1])];
  return { curves, tilts: Object.fromEntries(names.map((name) => [name, tiltOf(placeOfRule(name))])) };
}

export function fitCalibration(samples: readonly RawForecasts[]): Calibration {
  const [evaluate, estimate] = [fitMethod(samples, "evaluate"), fitMethod(samples, "estimate")];
  const curves = { evaluate: evaluate.curves, estimate: estimate.curves };
  return samples.length === 1
    ? curves
    : { ...curves, tilts: { evaluate: evaluate.tilts, estimate: estimate.tilts } };
}
