import type { ResultOf } from "../simulation/analysis.js";
import type { Opening, Tenth } from "./calibration/forecasts.js";
import type { CurvePoint } from "./progress.js";
import type { Strength } from "./strength.js";

export const WEIGHTS_FILE = "weights.bin";
export const CURVE_FILE = "learning-curve.csv";

export interface TrainFindings {
  readonly bot: string;
  readonly network: string;
  readonly games: number;
  /** Whether they were played under mixes of rules. */
  readonly mixes: boolean;
  /** What the curve's win rate is of. Its games were played while the weights changed. */
  readonly measure: string;
  readonly curve: readonly CurvePoint[];
  /** What the finished weights win in fresh games. */
  readonly strength?: Strength;
  /** With `--vs`, the same. */
  readonly reply?: Strength;
  /** The check of the calibration, on fresh positions. Weights that give no advice have none. */
  readonly chances?: readonly Tenth[];
  /** After training on mixes of rules: the check of the first move's chance, in each of some fresh mixes. */
  readonly openings?: readonly Opening[];
  /** The weights file, if the run has a folder. */
  readonly weightsFile?: string;
}

export type TrainResult = ResultOf<TrainFindings>;
