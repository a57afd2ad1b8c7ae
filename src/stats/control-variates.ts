// A mean with less noise. Each sample comes with controls that are known to average 0, and the part of its result
// that they explain is subtracted. The controls' weights are fitted on the other folds, so they cannot bias it.
import { Matrix, solve } from "ml-matrix";
import { type Estimate, studentQuantile } from "./intervals.js";
import { addUp } from "./sums.js";
import { unknownRate } from "./wilson.js";

const FOLDS = 10;
/** Values are kept as whole numbers of this part of 1, so that their sums merge exactly. */
const PARTS = 1000;
/** How hard the weights are held to 1 for the first control and 0 for the rest: about as five samples would. */
const RIDGE = 0.5;
/** The squares of one large surprise are always counted, since a short run may not have met its share of them. */
const UNSEEN_SQUARES = 0.5;
/** The rule of three: a run can miss a result that it should have met this many times. */
const UNMET_SAMPLES = 3;

/** For each fold, the sums of the products of each two of: 1, the result and the controls. */
export type FoldedMoments = number[][];

/** `place` is the sample's number, which picks its fold. Returns `moments`. */
export function addSample(
  moments: FoldedMoments,
  place: number,
  result: number,
  controls: readonly number[],
): FoldedMoments {
  const values = [1, result, ...controls].map((value) => Math.round(value * PARTS));
  const products = values.flatMap((one) => values.map((other) => one * other));
  const sample = Array.from({ length: FOLDS }, (_, fold) => (fold === place % FOLDS ? products : []));
  return addUp(moments, sample);
}

/** Whether any sample had a control other than 0. */
export function hasControls(moments: FoldedMoments): boolean {
  // The controls' rows come after those of 1 and of the result.
  return moments.some((products) => products.slice(2 * Math.sqrt(products.length)).some((sum) => sum !== 0));
}

/** Ridge regression of the result on the controls, about their means. */
function weightsFrom(sums: Matrix): number[] {
  const controls = Array.from({ length: sums.rows - 2 }, (_, index) => index + 2);
  const count = Math.max(1, sums.get(0, 0));
  const scatter = (a: number, b: number): number =>
    sums.get(a, b) - (sums.get(0, a) * sums.get(0, b)) / count;
  const normal = controls.map((a) => controls.map((b) => scatter(a, b) + (a === b ? RIDGE : 0)));
  const target = controls.map((a, index) => scatter(a, 1) + (index === 0 ? RIDGE : 0));
  return solve(new Matrix(normal), Matrix.columnVector(target)).to1DArray();
}

/** The mean of results from 0 to 1. It is unbiased, so in a short run it may fall outside that range. */
export function controlledMean(moments: FoldedMoments): Estimate {
  const folds = moments
    .filter((products) => products.length > 0)
    .map((products) => {
      const size = Math.sqrt(products.length);
      return Matrix.from1DArray(size, size, products).div(PARTS * PARTS);
    });
  if (folds.length === 0) return unknownRate();
  const all = folds.reduce((total, fold) => Matrix.add(total, fold));
  const count = all.get(0, 0);
  let sum = 0;
  let squares = UNSEEN_SQUARES;
  for (const fold of folds) {
    const residual = Matrix.columnVector([
      0,
      1,
      ...weightsFrom(Matrix.sub(all, fold)).map((weight) => -weight),
    ]);
    const products = fold.mmul(residual);
    sum += products.get(0, 0);
    squares += residual.dot(products);
  }
  const value = sum / count;
  if (count < 2) return { ...unknownRate(), value };
  const reach = studentQuantile(count - 1) * Math.sqrt((squares - sum * value) / (count - 1) / count);
  const unmet = UNMET_SAMPLES / (count + UNMET_SAMPLES);
  return {
    unit: "rate",
    value,
    low: value - Math.max(reach, unmet * value),
    high: value + Math.max(reach, unmet * (1 - value)),
  };
}
