// Calibrates weights on the expert's games, and checks their chances on others.
import { withCalibration } from "../../../ai/calibration.js";
import { InputError } from "../../../core/errors.js";
import type { Learner } from "../../../core/kit/learner.js";
import { seedFromText } from "../../../core/random.js";
import type { RuleRange } from "../../../core/rule-range.js";
import type { SettingValues } from "../../../core/settings.js";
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
import { measureAccuracy } from "./accuracy.js";
import { FOLDS, fitCalibration } from "./fit.js";
import { type Opening, openingOf, type Tenth, tenthsOf } from "./forecasts.js";

/** About how many of a game's positions are looked at, once exact chances and the moves before a random one are left out. */
const POSITIONS_A_GAME = 2;
/** A calibration is fitted on many mixes, so that no one of them bends it. */
const FITTED_MIXES = 200;
const CHECKED_MIXES = 30;
/** A small sample has fewer mixes. */
const POSITIONS_A_MIX = 100;
const FEWEST_OPENINGS = 10;
const STINTS_A_MIX = 8;
/** Each checked mix plays up to one game for this many of the sample's positions. */
const POSITIONS_AN_OPENING = 10;
/** For measuring how much of a gap between two moves is real. */
const MIXES_PLAYED_OUT = 8;
const PLAYOUTS_A_POSITION = 12;
const MOST_PLAYOUTS = 120_000;
/** It changes no chance, but lets an evaluator give them. */
const RAW = { evaluate: [], estimate: [] };

export interface ChanceSample {
  readonly game: ResolvedGame;
  readonly learner: Learner;
  readonly seed: string;
  /** About this many, whose chance is not exact. */
  readonly positions: number;
  readonly mostPlayouts?: number;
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
function mixesOf(
  { game, learner, range, seed }: ChanceSample,
  purpose: string,
  count: number,
): SettingValues[] {
  if (range === undefined) return [];
  const mixes = new Mixes(game.game, game.spec, learner, range, seedFromText(seed, purpose));
  return Array.from({ length: Math.ceil(count) }, (_, number) => mixes.at(number).rules);
}

/** A tally for each of `stints`, which play `stintGames` games each. */
async function playStints(
  run: Run,
  label: string,
  { game, learner, seed }: ChanceSample,
  weights: Weights,
  options: ReturnType<typeof job.plan>["options"],
): Promise<Tally[]> {
  // Alone, a quicker bot wins less. At a table of its equals it wins as often.
  const bot = (game.game.seats > 1 && learner.quickBot) || learner.bot;
  const expert = { ...(await resolveBot(bot, game.spec)), weights: holdWeights(weights) };
  const plan = job.plan({ game: game.spec, seed: `${label} ${seed}`, bots: [expert], tries: 1, options });
  const games = options.stints.length * options.stintGames;
  return Object.values((await run.batch({ label, unit: 1, unlisted: true, plan, games })).data);
}

/** The forecasts under each of `mixes`, and under the usual rules for their share of the games. */
function sampleChances(
  run: Run,
  label: string,
  sample: ChanceSample,
  weights: Weights,
  mixes: readonly SettingValues[],
  moves: "best" | "any",
): Promise<Tally[]> {
  const usual = Math.max(FOLDS - mixes.length, Math.round((mixes.length * USUAL_SHARE) / (1 - USUAL_SHARE)));
  const stints = [...Array<SettingValues>(usual).fill(sample.game.spec.rules), ...mixes];
  const stintGames = Math.ceil(sample.positions / POSITIONS_A_GAME / stints.length);
  return playStints(run, label, sample, weights, { stints, stintGames, moves });
}

export async function calibrateWeights(run: Run, sample: ChanceSample, weights: Weights): Promise<Weights> {
  const mixes = mixesOf(sample, "fitted mixes", Math.min(FITTED_MIXES, sample.positions / POSITIONS_A_MIX));
  const sampled = await sampleChances(
    run,
    "calibrating",
    sample,
    withCalibration(weights, RAW),
    mixes,
    "best",
  );
  const curves = fitCalibration(sampled);
  const { spec } = sample.game;
  const games = [spec, ...mixes.slice(0, MIXES_PLAYED_OUT).map((rules) => ({ ...spec, rules }))];
  const playouts = Math.min(sample.mostPlayouts ?? MOST_PLAYOUTS, PLAYOUTS_A_POSITION * sample.positions);
  const accuracy = await measureAccuracy(
    run,
    { games, seed: sample.seed, playouts },
    withCalibration(weights, curves),
  );
  return withCalibration(weights, { ...curves, accuracy });
}

function checkedMixes(sample: ChanceSample): SettingValues[] {
  return mixesOf(sample, "checked mixes", Math.min(CHECKED_MIXES, sample.positions / POSITIONS_A_MIX));
}

/** On games, and mixes, that no calibration was fitted to. */
export async function checkChances(run: Run, sample: ChanceSample, weights: Weights): Promise<Tenth[]> {
  const all = emptyTally();
  for (const tally of await sampleChances(
    run,
    "checking chances",
    sample,
    weights,
    checkedMixes(sample),
    "any",
  ))
    mergeTally(all, tally);
  return tenthsOf(all);
}

/** In each of the mixes that `checkChances` plays. A mix is as sure as `games` make one that is won half the time. */
export async function checkOpenings(
  run: Run,
  sample: ChanceSample,
  weights: Weights,
  games = sample.positions / POSITIONS_AN_OPENING,
): Promise<Opening[]> {
  const mixes = checkedMixes(sample);
  const stintGames = Math.max(FEWEST_OPENINGS, Math.ceil(games / STINTS_A_MIX));
  const play = (label: string, stints: SettingValues[]): Promise<Tally[]> =>
    playStints(run, label, sample, weights, { stints, stintGames, moves: "first" });
  const tallies = await play("trying the mixes", mixes);
  const openings = (): Opening[] =>
    tallies.map((tally, place) => openingOf(formatChanges(mixes[place], sample.game.spec.rules), tally));
  // A mix that is nearly always won, or lost, needs few games.
  const places = openings().flatMap(({ winRate: { value } }, place) =>
    Array<number>(Math.floor((4 * value * (1 - value) * (games - 1)) / stintGames)).fill(place),
  );
  const more =
    places.length === 0
      ? []
      : await play(
          "checking opening chances",
          places.map((place) => mixes[place]),
        );
  for (const [stint, place] of places.entries()) mergeTally(tallies[place], more[stint]);
  return openings();
}
