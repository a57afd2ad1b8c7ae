// Holds one player's win rate. The player is taken to be the kind that the curve was measured for, plus an
// *edge* in log odds that may be growing. A Kalman filter follows the edge and its growth from each result. The
// growth is what keeps the difficulty from lagging behind a player who is learning.
import { InputError } from "../../core/errors.js";
import type { Adaptive, AdaptiveOptions, Level, SavedAdaptive } from "./api.js";
import { type Curve, levelOnCurve, readSaved, type Shipment, type Supplies } from "./shipment.js";

/** Standard deviations, in log odds: of a new player's edge and growth, and of their changes in one game. */
const EDGE_SPREAD = 1.3;
const GROWTH_SPREAD = 0.06;
const EDGE_DRIFT = 0.05;
const GROWTH_DRIFT = 0.008;
/** These keep a long streak at the end of the curve from running the estimate away. */
const MOST_EDGE = 6;
const LEAST_INFORMATION = 0.08;

const POINTS = { win: 1, draw: 0.5, loss: 0 };
const LEAST_RATE = 0.05;
/** A measured 0% or 100% has no log odds. */
const RATE_MARGIN = 0.005;

type Estimate = [
  edge: number,
  growth: number,
  edgeVariance: number,
  covariance: number,
  growthVariance: number,
];

function logOdds(rate: number): number {
  const inside = Math.min(1 - RATE_MARGIN, Math.max(RATE_MARGIN, rate));
  return Math.log(inside / (1 - inside));
}

function rateOf(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** Reads the line through `points` at `x`, and stays at its ends beyond them. */
function along(points: readonly (readonly [number, number])[], x: number): number {
  const rising = [...points].sort((a, b) => a[0] - b[0]);
  const above = rising.findIndex(([from]) => from >= x);
  if (above <= 0) return rising[above === 0 ? 0 : rising.length - 1][1];
  const [[x0, y0], [x1, y1]] = [rising[above - 1], rising[above]];
  return Math.min(Math.max(y0, y1), Math.max(Math.min(y0, y1), y0 + ((y1 - y0) * (x - x0)) / (x1 - x0)));
}

function valueFor(curve: Curve, winRate: number): number {
  const value = along(
    curve.knots.map((knot) => [knot.winRate, knot.value]),
    winRate,
  );
  return curve.wholeSteps ? Math.round(value) : value;
}

function learn(
  [edge, growth, edgeVariance, covariance, growthVariance]: Estimate,
  chance: number,
  points: number,
): Estimate {
  const information = Math.max(LEAST_INFORMATION, chance * (1 - chance));
  const damping = 1 / (1 + information * edgeVariance);
  const surprise = (points - chance) * damping;
  const newGrowth = growth + covariance * surprise;
  const growthLeft = growthVariance - covariance * covariance * information * damping;
  // One game on, the edge has grown, and both are a little less certain.
  const newEdge = edge + edgeVariance * surprise + newGrowth;
  const isBeyond = Math.abs(newEdge) > MOST_EDGE;
  return [
    isBeyond ? Math.sign(newEdge) * MOST_EDGE : newEdge,
    isBeyond ? 0 : newGrowth,
    (edgeVariance + 2 * covariance) * damping + growthLeft + EDGE_DRIFT ** 2,
    covariance * damping + growthLeft,
    growthLeft + GROWTH_DRIFT ** 2,
  ];
}

function isWhole({ games, estimate }: SavedAdaptive): boolean {
  return (
    Number.isInteger(games) &&
    Array.isArray(estimate) &&
    estimate.length === 5 &&
    estimate.every(Number.isFinite)
  );
}

export function adapt(shipment: Shipment, options: AdaptiveOptions): Adaptive {
  const { curve } = shipment;
  if (curve === undefined)
    throw new InputError("these levels were not tuned along a number, so there is no curve to move on.");
  const target = options?.winRate;
  if (!(target >= LEAST_RATE && target <= 1 - LEAST_RATE)) {
    throw new InputError(`winRate must be from ${LEAST_RATE} to ${1 - LEAST_RATE}, not ${target}.`);
  }
  const saved = options.saved == null ? undefined : readSaved(options.saved, "adaptive difficulty", isWhole);
  let estimate = (saved?.estimate ?? [0, 0, EDGE_SPREAD ** 2, 0, GROWTH_SPREAD ** 2]) as Estimate;
  let games = saved?.games ?? 0;
  const value = (): number => valueFor(curve, rateOf(logOdds(target) - estimate[0]));

  return {
    level: (): Level => levelOnCurve(shipment, curve, value()),
    record(result) {
      if (!Object.hasOwn(POINTS, result))
        throw new InputError(`a result is "win", "draw" or "loss", not ${JSON.stringify(result)}.`);
      const usual = along(
        curve.knots.map((knot) => [knot.value, knot.winRate]),
        value(),
      );
      estimate = learn(estimate, rateOf(logOdds(usual) + estimate[0]), POINTS[result]);
      games++;
    },
    save: () => ({ format: 1, games, estimate: [...estimate] }),
  };
}

export function open({ shipment }: Pick<Supplies, "shipment">) {
  return { createAdaptive: (options: AdaptiveOptions) => adapt(shipment, options) };
}
