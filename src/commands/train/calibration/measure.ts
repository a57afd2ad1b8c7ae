// Calibrates weights on the expert's games, and checks their chances on others.
import { ruleTerms, withCalibration } from "../../../ai/calibration.js";
import { InputError } from "../../../core/errors.js";
import type { Learner } from "../../../core/kit/learner.js";
import { seedFromText } from "../../../core/random.js";
import type { RuleRange } from "../../../core/rule-range.js";
import type { Weights } from "../../../core/weights.js";
import { formatChanges } from "../../../run/input/settings.js";
import { loadEvaluator } from "../../../run/load/evaluator.js";
import { resolveBot } from "../../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../../run/load/resolve-game.js";
import { holdWeights } from "../../../run/load/weights.js";
import type { Run } from "../../../run/run.js";
import type { GameSpec } from "../../../run/spec.js";
import { emptyTally, mergeTally, type Tally } from "../../../stats/tally.js";
import { job } from "../chances.job.js";
import { Mixes, USUAL_SHARE } from "../mixes.js";
import { fitCalibration } from "./fit.js";
import { type Opening, openingOf, type Tenth, tenthsOf } from "./forecasts.js";

/** Games that are played first, only to learn how long one is. */
const PILOT_GAMES = 8;
/** The positions of a game share its result, so more than a few say little. */
const POSITIONS_A_GAME = 4;
/** About how many of those there are, once exact chances and the moves before a random one are left out. */
const KEPT_A_GAME = 2;
/** A calibration is fitted on many mixes, so that it can tell their switches apart. */
const FITTED_MIXES = 100;
const CHECKED_MIXES = 30;
/** Each checked mix plays one game for this many of the sample's positions. */
const POSITIONS_AN_OPENING = 10;
/** It changes no chance, but lets an evaluator give them. */
const RAW = { evaluate: [], estimate: [] };

export interface ChanceSample {
  readonly game: ResolvedGame;
  readonly learner: Learner;
  readonly seed: string;
  /** About this many, whose chance is not exact. */
  readonly positions: number;
  /** The rules to draw mixes from. Without it, every game has the rules of `game`. */
  readonly range?: RuleRange;
}

/** Whether the kit's evaluator takes these weights, as it does not those of `casual`. */
export async function isEvaluated(game: GameSpec, weights: Weights): Promise<boolean> {
  try {
    await loadEvaluator(game, holdWeights(withCalibration(weights, RAW)));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Each `purpose` has mixes of its own. */
function mixesOf({ game, learner, range, seed }: ChanceSample, purpose: string, count: number): GameSpec[] {
  if (range === undefined) return [];
  const mixes = new Mixes(game.game, game.spec, learner, range, seedFromText(seed, purpose));
  return Array.from({ length: count }, (_, number) => mixes.at(number));
}

type Plan = ReturnType<typeof job.plan>;

/** Gives the plan of the expert's games under each of `games`, which all have deals of their own. */
async function planner(
  label: string,
  { game, learner, seed }: ChanceSample,
  weights: Weights,
  games: readonly GameSpec[],
): Promise<(place: number, options: Plan["options"]) => Plan> {
  const expert = { ...(await resolveBot(learner.bot, game.spec)), weights: holdWeights(weights) };
  return (place, options) =>
    job.plan({ game: games[place], seed: `${label} ${seed} ${place}`, bots: [expert], tries: 1, options });
}

/** The forecasts under the usual rules, and under each of `mixes`. */
async function sampleChances(
  run: Run,
  label: string,
  sample: ChanceSample,
  weights: Weights,
  mixes: readonly GameSpec[],
): Promise<{ game: GameSpec; tally: Tally }[]> {
  const games = [sample.game.spec, ...mixes];
  const planOf = await planner(label, sample, weights, games);
  const batch = { label, unit: 1, backstage: true };
  const pilot = { sampling: { share: 0, length: 1 } };
  const pilots = await run.batches(
    label,
    games.map((_, place) => ({ ...batch, plan: planOf(place, pilot), games: PILOT_GAMES })),
  );
  const usualShare = mixes.length === 0 ? 1 : USUAL_SHARE;
  const batches = pilots.map(({ tally }, place) => {
    const length = Math.ceil((tally.sums.moves ?? 1) / PILOT_GAMES);
    const plan = planOf(place, { sampling: { share: Math.min(1, POSITIONS_A_GAME / length), length } });
    const share = place === 0 ? usualShare : (1 - usualShare) / mixes.length;
    return { ...batch, plan, first: PILOT_GAMES, games: Math.ceil((share * sample.positions) / KEPT_A_GAME) };
  });
  return (await run.batches(label, batches)).map(({ tally }, place) => ({ game: games[place], tally }));
}

export async function calibrateWeights(run: Run, sample: ChanceSample, weights: Weights): Promise<Weights> {
  const mixes = mixesOf(sample, "fitted mixes", FITTED_MIXES);
  const sampled = await sampleChances(run, "calibrating", sample, withCalibration(weights, RAW), mixes);
  const termsOf = (game: GameSpec) => (mixes.length === 0 ? [] : ruleTerms(weights.header, game.rules));
  return withCalibration(
    weights,
    fitCalibration(sampled.map(({ game, tally }) => ({ terms: termsOf(game), tally }))),
  );
}

/** On games, and mixes, that no calibration was fitted to. */
export async function checkChances(run: Run, sample: ChanceSample, weights: Weights): Promise<Tenth[]> {
  const mixes = mixesOf(sample, "checked mixes", CHECKED_MIXES);
  const all = emptyTally();
  for (const { tally } of await sampleChances(run, "checking chances", sample, weights, mixes))
    mergeTally(all, tally);
  return tenthsOf(all);
}

/** In each of the mixes that `checkChances` plays. */
export async function checkOpenings(run: Run, sample: ChanceSample, weights: Weights): Promise<Opening[]> {
  const label = "checking opening chances";
  const mixes = mixesOf(sample, "checked mixes", CHECKED_MIXES);
  const planOf = await planner(label, sample, weights, mixes);
  const batch = {
    label,
    unit: 1,
    backstage: true,
    games: Math.ceil(sample.positions / POSITIONS_AN_OPENING),
  };
  const played = await run.batches(
    label,
    mixes.map((_, place) => ({ ...batch, plan: planOf(place, { sampling: null }) })),
  );
  return played.map(({ tally }, place) =>
    openingOf(formatChanges(mixes[place].rules, sample.game.spec.rules), tally),
  );
}
