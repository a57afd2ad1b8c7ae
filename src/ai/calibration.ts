// A network's chance is that of its own play in training. A calibration, which `train` fits and stores with the
// weights, turns it into how often the expert really wins from there.
import type { Evaluator, MoveChance } from "../core/kit/evaluator.js";
import type { Weights } from "../core/weights.js";
import { log, logistic } from "./math.js";

/** Beta calibration: the log-odds for a raw chance p are `low * ln(p) - high * ln(1 - p) + shift`. */
export type Curve = readonly [low: number, high: number, shift: number];
export const IDENTITY: Curve = [1, 1, 0];

export const METHODS = ["evaluate", "estimate"] as const;
export type Method = (typeof METHODS)[number];

/** For each method of an evaluator, a curve for each of its stages. */
export type Calibration = { readonly [Name in Method]: readonly Curve[] };

/** Raw chances are taken to lie at least this far from 0 and 1. */
const MARGIN = 1e-6;

/** What a curve's three numbers multiply. */
export function termsOf(raw: number): Curve {
  const chance = Math.max(MARGIN, Math.min(1 - MARGIN, raw));
  return [log(chance), -log(1 - chance), 1];
}

/** It rises with `raw`, so the moves of a position keep their order. */
export function calibrate([low, high, shift]: Curve, raw: number): number {
  if (raw <= 0 || raw >= 1) return raw;
  const terms = termsOf(raw);
  return logistic(low * terms[0] + high * terms[1] + shift);
}

export function calibrationOf(weights: Weights | undefined): Calibration | undefined {
  return weights?.header.details.calibration as Calibration | undefined;
}

/** The same weights with another calibration, or with none. */
export function withCalibration({ header, data }: Weights, calibration: Calibration | undefined): Weights {
  const { calibration: _, ...details } = header.details;
  return { header: { ...header, details: calibration ? { ...details, calibration } : details }, data };
}

/** `raw`, with the calibration of `weights` applied to every chance that is not exact. */
export function calibrated<Position>(
  raw: Evaluator<Position>,
  weights: Weights | undefined,
): Evaluator<Position> {
  const calibration = calibrationOf(weights);
  if (calibration === undefined) return raw;
  const apply = (method: Method, position: Position): MoveChance[] => {
    const curve = calibration[method][raw.stage?.(position) ?? 0] ?? IDENTITY;
    return raw[method](position).map((entry) =>
      entry.exact ? entry : { ...entry, chance: calibrate(curve, entry.chance) },
    );
  };
  // A game's other parts may use more of its evaluator than the contract has.
  return Object.assign(Object.create(raw) as Evaluator<Position>, {
    evaluate: (position: Position) => apply("evaluate", position),
    estimate: (position: Position) => apply("estimate", position),
    explain: raw.explain?.bind(raw),
    stage: raw.stage?.bind(raw),
  });
}
