// Calibrates weights on the expert's games, and checks their chances on others.
import { withCalibration } from "../../../ai/calibration.js";
import { InputError } from "../../../core/errors.js";
import type { Weights } from "../../../core/weights.js";
import { loadEvaluator } from "../../../run/load/evaluator.js";
import { resolveBot } from "../../../run/load/resolve-bot.js";
import { holdWeights } from "../../../run/load/weights.js";
import type { Run } from "../../../run/run.js";
import type { GameSpec } from "../../../run/spec.js";
import type { Tally } from "../../../stats/tally.js";
import { job } from "../chances.job.js";
import { findLearner } from "../learners.js";
import { fitCalibration } from "./fit.js";
import { type Tenth, tenthsOf } from "./forecasts.js";

/** Games that are played first, only to learn how long one is. */
const PILOT_GAMES = 16;
/** The positions of a game share its result, so more than a few say little. */
const POSITIONS_A_GAME = 4;
/** About how many of those there are, once exact chances and the moves before a random one are left out. */
const KEPT_A_GAME = 2;

export interface ChanceSample {
  readonly game: GameSpec;
  readonly seed: string;
  /** At least this many, whose chance is not exact. */
  readonly positions: number;
}

/** Whether the kit's evaluator takes these weights, as it does not those of `casual`. */
export async function givesChances(game: GameSpec, weights: Weights): Promise<boolean> {
  try {
    await loadEvaluator(game, holdWeights(weights));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

async function sampleChances(
  run: Run,
  label: string,
  sample: ChanceSample,
  weights: Weights,
): Promise<Tally> {
  const { game, positions } = sample;
  const { bot } = await findLearner(game, weights.header.network);
  const expert = { ...(await resolveBot(bot, game)), weights: holdWeights(weights) };
  const cast = { game, seed: `${label} ${sample.seed}`, bots: [expert], tries: 1 };
  const batch = { label, unit: 1, backstage: true };
  const pilot = job.plan({ ...cast, options: { share: 0, length: 1 } });
  const { moves } = (await run.batch({ ...batch, plan: pilot, games: PILOT_GAMES })).tally.sums;
  const length = Math.max(1, Math.ceil(moves / PILOT_GAMES));
  const plan = job.plan({ ...cast, options: { share: Math.min(1, POSITIONS_A_GAME / length), length } });
  const expected = Math.ceil(positions / KEPT_A_GAME);
  const counted = (tally: Tally): number =>
    tenthsOf(tally).reduce((sum, tenth) => sum + (tenth.method === "evaluate" ? tenth.positions : 0), 0);
  const stop = {
    nextLook: (games: number) => games + Math.ceil(expected / 20),
    isDone: (tally: Tally) => counted(tally) >= positions,
  };
  return (await run.batch({ ...batch, plan, first: PILOT_GAMES, games: 4 * expected, stop })).tally;
}

export async function calibrateWeights(run: Run, sample: ChanceSample, weights: Weights): Promise<Weights> {
  const tally = await sampleChances(run, "calibrating", sample, withCalibration(weights, undefined));
  return withCalibration(weights, fitCalibration(tally));
}

/** On games that no calibration was fitted to. */
export async function checkChances(run: Run, sample: ChanceSample, weights: Weights): Promise<Tenth[]> {
  return tenthsOf(await sampleChances(run, "checking chances", sample, weights));
}
