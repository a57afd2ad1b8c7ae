// Measures how a network's chances and gaps compare with playouts. `train` stores the result with the calibration.
import { doubtfulGap, gapScale, shrunk } from "../../ai/accuracy.js";
import type { Accuracy, Weights } from "../../core/weights.js";
import { loadKit } from "../../run/load/load.js";
import { resolveBot, resolveYardstick } from "../../run/load/resolve-bot.js";
import { holdWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import type { Tally } from "../../stats/tally.js";
import { job, type Pair, type Trial } from "./accuracy.job.js";

export interface AccuracySample {
  /** The rules to measure under. The first gets at least half of the playouts. */
  readonly games: readonly GameSpec[];
  readonly seed: string;
  readonly playouts?: number;
}

const DEFAULT_PLAYOUTS = 120_000;
/** Fewer mistakes than this say too little. */
const FEWEST_TRIALS = 30;
const KNEES = [0.25, 0.5, 1, 2, 4];
/** With less, moves that the expert tells apart would seem to tie. */
const LEAST_REAL = 0.15;
/** Even if no error can be told from the playouts' noise, a chance is no surer than this many games. */
const MOST_GAMES = 2500;

function sumOf<Item>(items: readonly Item[], of: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}

function gapOf([best, played]: Pair): number {
  return best - played;
}

function foundGap([, first, second]: Trial): number {
  return (gapOf(first) + gapOf(second)) / 2;
}

/** For each knee, `real` makes the gaps add up to those that were found. The knee that then errs least is taken. */
function fitGaps(trials: readonly Trial[]): Pick<Accuracy, "real" | "knee"> {
  const excess = sumOf(trials, (trial) => gapOf(trial[0]) - foundGap(trial));
  const fits = KNEES.map((knee) => {
    const doubtful = sumOf(trials, ([said]) => doubtfulGap(...said, knee));
    const fit = { real: Math.max(LEAST_REAL, Math.min(1, 1 - excess / doubtful)), knee };
    const error = (trial: Trial): number => trial[0][0] - shrunk(fit, ...trial[0]) - foundGap(trial);
    return { fit, squares: sumOf(trials, (trial) => error(trial) ** 2) };
  });
  return fits.reduce((best, other) => (other.squares < best.squares ? other : best)).fit;
}

/** The squared errors of what was said, over the sum of their scales. It errs one standard error on the high side. */
function errorRatio(
  trials: readonly Trial[],
  of: (pair: Pair) => number,
  scale: (said: Pair) => number,
): number {
  const products = trials.map(([said, first, second]) => (of(first) - of(said)) * (of(second) - of(said)));
  const doubt = Math.sqrt(sumOf(products, (product) => product * product));
  return (Math.max(0, sumOf(products, Number)) + doubt) / sumOf(trials, ([said]) => scale(said));
}

export function fitAccuracy(raw: readonly Trial[]): Accuracy | undefined {
  if (raw.length < FEWEST_TRIALS) return undefined;
  const fit = fitGaps(raw);
  const trials = raw.map(([said, ...found]): Trial => [[said[0], shrunk(fit, ...said)], ...found]);
  const ofChance = errorRatio(
    trials,
    ([, played]) => played,
    ([, played]) => played * (1 - played),
  );
  const ofGap = errorRatio(trials, gapOf, (said) => gapScale(...said) ** 2);
  return {
    real: Number(fit.real.toFixed(3)),
    knee: fit.knee,
    games: Math.ceil(Math.min(MOST_GAMES, 1 / ofChance)),
    gapError: Number(Math.sqrt(ofGap).toFixed(3)),
  };
}

/** The rungs of the kit's ladder below the expert's, or else the yardstick. */
async function plainPlayers(game: GameSpec): Promise<BotSpec[]> {
  const rungs = (await loadKit(game)).players?.ladder?.slice(0, -1) ?? [];
  return Promise.all(
    rungs.length > 0 ? rungs.map((text) => resolveBot(text, game)) : [resolveYardstick(game)],
  );
}

/** `weights` have their curves, and no accuracy yet. Undefined if plain players hardly ever differ from the expert. */
export async function measureAccuracy(
  run: Run,
  { games, seed, playouts = DEFAULT_PLAYOUTS }: AccuracySample,
  weights: Weights,
): Promise<Accuracy | undefined> {
  const label = "measuring errors";
  const options = { weights: holdWeights(weights) };
  const batches = games.map(async (game, place) => {
    const share = games.length === 1 ? 1 : 1 / 2 / (place === 0 ? 1 : games.length - 1);
    const bots = await plainPlayers(game);
    const stop = {
      nextLook: (played: number) => played + Math.max(bots.length, Math.ceil(played / 8)),
      isDone: ({ sums }: Tally) => sums.playouts >= share * playouts,
    };
    const plan = job.plan({ game, seed: `${label} ${seed} ${place}`, bots, tries: 1, options });
    return { plan, label, games: Math.ceil((share * playouts) / 10), unit: 1, stop, backstage: true };
  });
  const results = await run.batches(label, await Promise.all(batches));
  return fitAccuracy(results.flatMap(({ data }) => data));
}
