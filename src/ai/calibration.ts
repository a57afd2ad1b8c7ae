// A network's chance is that of its own play in training. A calibration, which `train` fits and stores with the
// weights, turns it into how often the expert really wins from there.
import type { Evaluator } from "../core/kit/evaluator.js";
import type { SettingValues } from "../core/settings.js";
import type { Calibration, Curve, Method, Weights, WeightsHeader } from "../core/weights.js";
import { withAccuracy } from "./accuracy.js";
import { log, logistic } from "./math.js";

export const IDENTITY: Curve = [1, 1, 0];
export const METHODS: readonly Method[] = ["evaluate", "estimate"];

/** Raw chances are taken to lie at least this far from 0 and 1. */
const MARGIN = 1e-6;
/** A curve that fell anywhere would change the order of moves. */
const LEAST_SLOPE = 0.05;

/** What a curve's three numbers multiply. */
export function termsOf(raw: number): Curve {
  const chance = Math.max(MARGIN, Math.min(1 - MARGIN, raw));
  return [log(chance), -log(1 - chance), 1];
}

/** It rises with `raw`, so the moves of a position keep their order. */
export function calibrate([low, high, shift]: Curve, raw: number): number {
  if (raw <= 0 || raw >= 1) return raw;
  const terms = termsOf(raw);
  return logistic(Math.max(LEAST_SLOPE, low) * terms[0] + Math.max(LEAST_SLOPE, high) * terms[1] + shift);
}

/** Whether `rules` differ from those at the middle of the weights' range, where a network errs least. */
function areHouseRules({ rules: usual, range }: WeightsHeader, rules: SettingValues): boolean {
  return Object.keys(range).some((key) => range[key] !== "any" && (rules[key] ?? usual[key]) !== usual[key]);
}

/** The same weights with another calibration, or with none. */
export function withCalibration({ header, data }: Weights, calibration: Calibration | undefined): Weights {
  return { header: { ...header, calibration }, data };
}

/** `raw`, with the calibration of `weights` applied to every chance that is not exact. */
export function calibrated<Position>(
  raw: Evaluator<Position>,
  weights: Weights | undefined,
  rules: object,
): Evaluator<Position> {
  const calibration = weights?.header.calibration;
  if (weights === undefined || calibration === undefined) return raw;
  const applied = (method: Method): Evaluator<Position>["evaluate"] => {
    const curves = calibration[method];
    return (position, played) => {
      const curve = curves[raw.stage?.(position) ?? 0] ?? IDENTITY;
      return raw[method](position, played).map((entry) =>
        entry.exact ? entry : { ...entry, chance: calibrate(curve, entry.chance) },
      );
    };
  };
  // A game's other parts may use more of its evaluator than the contract has.
  const curved = Object.assign(Object.create(raw) as Evaluator<Position>, {
    evaluate: applied("evaluate"),
    estimate: applied("estimate"),
    explain: raw.explain?.bind(raw),
    stage: raw.stage?.bind(raw),
    completions: raw.completions?.bind(raw),
  });
  const { accuracy } = calibration;
  if (accuracy === undefined || !areHouseRules(weights.header, rules as SettingValues))
    return withAccuracy(curved, accuracy);
  const { houseGames: games = accuracy.games, houseGapError: gapError = accuracy.gapError } = accuracy;
  return withAccuracy(curved, { ...accuracy, games, gapError });
}
