// Holds one player's win rate. The player is taken to be the kind that the curve was measured for, plus an
// *edge* in log odds that may be growing. A Kalman filter follows the edge and its growth from each result. The
// growth is what keeps the difficulty from lagging behind a player who is learning. The level makes up for the edge with
// a *handicap*, which follows it in steps too small to notice.
import { InputError } from "../../core/errors.js";
import { SAVED_ADAPTIVE_MIGRATIONS } from "../../core/migrations/saved-adaptive.js";
import type { Adaptive, AdaptiveOptions, Level, SavedAdaptive } from "./api.js";
import { type Curve, levelOnCurve, type Manifest } from "./manifest.js";
import { readSaved } from "./saved.js";

/** Standard deviations, in log odds: of a new player's edge and growth, and of their changes in one game. */
const EDGE_SPREAD = 1.3;
const GROWTH_SPREAD = 0.06;
const EDGE_DRIFT = 0.05;
const GROWTH_DRIFT = 0.008;
/** These keep a long streak at the end of the curve from running the estimate away. */
const MOST_EDGE = 6;
const LEAST_INFORMATION = 0.08;

/** The most that one result changes the player's chance, at a chosen rate that is not extreme. */
const LONGEST_STEP = 0.036;
const LEAST_SLOPE = 0.15;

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

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

function logOdds(rate: number): number {
  const inside = clamp(rate, RATE_MARGIN, 1 - RATE_MARGIN);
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
  return clamp(y0 + ((y1 - y0) * (x - x0)) / (x1 - x0), Math.min(y0, y1), Math.max(y0, y1));
}

function valueFor(curve: Curve, winRate: number): number {
  const value = along(
    curve.knots.map((knot) => [rateOf(logOdds(knot.winRate)), knot.value]),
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

function isWhole({ games, estimate, handicap }: SavedAdaptive): boolean {
  return (
    Number.isInteger(games) &&
    Number.isFinite(handicap) &&
    Array.isArray(estimate) &&
    estimate.length === 5 &&
    estimate.every(Number.isFinite)
  );
}

function curveFor({ curves }: Manifest, character?: string): Curve {
  const curve = curves.find(({ level }) => character == null || level.name === `${character}/adaptive`);
  if (curve !== undefined) return curve;
  if (curves.length > 0)
    throw new InputError(`no presets file named ${JSON.stringify(character)} has a curve here.`);
  throw new InputError("these levels were not tuned along a number, so there is no curve to move on.");
}

export function adapt(manifest: Manifest, options: AdaptiveOptions): Adaptive {
  const curve = curveFor(manifest, options?.character);
  const target = options?.winRate;
  if (!(target >= LEAST_RATE && target <= 1 - LEAST_RATE)) {
    throw new InputError(`winRate must be from ${LEAST_RATE} to ${1 - LEAST_RATE}, not ${target}.`);
  }
  const saved =
    options.saved == null
      ? undefined
      : readSaved(options.saved, "adaptive difficulty", SAVED_ADAPTIVE_MIGRATIONS, isWhole);
  let estimate = (saved?.estimate ?? [0, 0, EDGE_SPREAD ** 2, 0, GROWTH_SPREAD ** 2]) as Estimate;
  let games = saved?.games ?? 0;
  const reachable = curve.knots.map(({ winRate }) => logOdds(target) - logOdds(winRate));
  const onCurve = (wanted: number): number => clamp(wanted, Math.min(...reachable), Math.max(...reachable));
  const step = LONGEST_STEP / Math.max(LEAST_SLOPE, target * (1 - target));
  let handicap = onCurve(saved?.handicap ?? 0);
  const value = (): number => valueFor(curve, rateOf(logOdds(target) - handicap));

  return {
    level(): Level {
      const { params: _, rules, ...level } = levelOnCurve(curve, value());
      return { ...level, rules: { ...rules } };
    },
    record(result) {
      if (!Object.hasOwn(POINTS, result))
        throw new InputError(`a result is "win", "draw" or "loss", not ${JSON.stringify(result)}.`);
      const usual = along(
        curve.knots.map((knot) => [knot.value, knot.winRate]),
        value(),
      );
      // What the player loses while the handicap lags is not explained away, so that it is made up for afterwards.
      const lag = onCurve(estimate[0]) - handicap;
      estimate = learn(estimate, rateOf(logOdds(usual) + estimate[0] - lag), POINTS[result]);
      handicap = onCurve(clamp(estimate[0], handicap - step, handicap + step));
      games++;
    },
    save: () => ({ format: 2, games, handicap, estimate: [...estimate] }),
  };
}
