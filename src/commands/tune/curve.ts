// From noisy win rates along an axis to the smooth curve behind them, by Gaussian process regression.
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { sum } from "simple-statistics";
import { type Axis, clamp } from "./axis.js";

/** The win rate that was measured at one position. */
export interface Reading {
  readonly position: number;
  readonly games: number;
  readonly rate: number;
}

/** The win rate at one position as all the readings tell it, and its standard error. */
export interface Knot {
  readonly position: number;
  readonly rate: number;
  readonly error: number;
}

/** Before any game, a rate is taken to be a half, give or take this. */
const SPREAD = 0.3;
/** The shares of an axis over which a curve may bend, from a straight line to a cliff. The likeliest is used. */
const SCALES = [2, 0.8, 0.3, 0.12, 0.05, 0.02];
/** Each whole number may lie about this far off the curve, as where a bar passes a common score. */
const QUIRK = 0.01;
/** A straight line from a knot is taken to be off by this share of its rise. */
const STRAY = 0.3;

export function leastBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((least, item) => (cost(item) < cost(least) ? item : least));
}

function varianceOf({ rate, games }: Reading): number {
  // A win and a loss are added, so that a clean sweep does not pass for certainty.
  const chance = (rate * games + 1) / (games + 2);
  return (chance * (1 - chance)) / games;
}

/** How alike two rates are, so many scales apart: Matérn's function of order 5/2. */
function covariance(distance: number): number {
  return SPREAD * SPREAD * (1 + distance + (distance * distance) / 3) * Math.exp(-distance);
}

/** A knot for each reading. The options of a choice have no order, so they tell nothing of each other. */
export function knotsOf(axis: Axis, readings: readonly Reading[]): Knot[] {
  const noise = readings.map(varianceOf);
  if (axis.kind === "choice")
    return readings.map((reading, place) => ({ ...reading, error: Math.sqrt(noise[place]) }));
  const shares = readings.map(({ position }) => axis.shareOf(position));
  const quirk = axis.kind === "integer" ? QUIRK : 0;
  const offsets = Matrix.columnVector(readings.map(({ rate }) => rate - 0.5));
  const fits = SCALES.map((scale) => {
    const factors = new CholeskyDecomposition(
      shares.map((one, row) =>
        shares.map(
          (other, column) =>
            covariance(Math.abs(one - other) / scale) + +(row === column) * (noise[row] + quirk * quirk),
        ),
      ),
    );
    const weights = factors.solve(offsets);
    return {
      factors,
      weights,
      surprise: weights.dot(offsets) / 2 + sum(factors.lowerTriangularMatrix.diag().map(Math.log)),
    };
  });
  const { factors, weights } = leastBy(fits, ({ surprise }) => surprise);
  const precisions = factors.solve(Matrix.eye(shares.length)).diag();
  return readings.map(({ position, rate }, place) => ({
    position,
    rate: clamp(rate - noise[place] * weights.get(place, 0), 0, 1),
    error: Math.sqrt(noise[place] * Math.max(0, 1 - noise[place] * precisions[place])),
  }));
}

/**
 * The stretch between the lowest rate and the highest. It passes every rate that can be had, and where the curve has a
 * peak it is one side of that. `knots` are in order of position.
 */
function branchOf(knots: readonly Knot[]): Knot[] {
  const ends = [1, -1].map((side) => knots.indexOf(leastBy(knots, ({ rate, error }) => side * rate + error)));
  return knots.slice(Math.min(...ends), Math.max(...ends) + 1);
}

/** Where the branch meets a target, if it does. Of several such places, it is the one that is known best. */
export function rootOf(knots: readonly Knot[], target: number): Knot | undefined {
  const branch = branchOf(knots);
  const roots = branch.slice(1).flatMap((to, place) => {
    const from = branch[place];
    const share = (target - from.rate) / (to.rate - from.rate);
    const error = Math.min(
      ...[from, to].map(({ rate, error }) => Math.hypot(error, STRAY * (target - rate))),
    );
    const position = from.position + share * (to.position - from.position);
    return share >= 0 && share <= 1 ? { position, rate: target, error } : [];
  });
  return roots.length === 0 ? undefined : leastBy(roots, ({ error }) => error);
}

/** The branch without its bumps, so that its rates only rise or only fall. */
export function monotoneOf(knots: readonly Knot[]): Knot[] {
  const branch = branchOf(knots);
  const side = Math.sign(branch[branch.length - 1].rate - branch[0].rate);
  return branch.filter(({ rate }, place) =>
    branch.slice(0, place).every((earlier) => side * (rate - earlier.rate) > 0),
  );
}
