// Measures how a network's chances and gaps compare with playouts. `train` stores the result with the calibration.
import { doubtfulGap, gapScale, shrunk } from "../../../ai/accuracy.js";
import { seatsOf } from "../../../core/seats.js";
import type { Accuracy, Weights } from "../../../core/weights.js";
import { loadKit } from "../../../run/load/load.js";
import { resolveBot, resolveYardstick } from "../../../run/load/resolve-bot.js";
import { holdWeights } from "../../../run/load/weights.js";
import type { Run } from "../../../run/run.js";
import type { BotSpec, GameSpec } from "../../../run/spec.js";
import type { Tally } from "../../../stats/tally.js";
import { job, type Pair, type Trial } from "../accuracy.job.js";
import { job as shortfall } from "../shortfall.job.js";

export interface AccuracySample {
  /** The rules to measure under. The first are the usual ones, and get at least half of the playouts. */
  readonly games: readonly GameSpec[];
  readonly seed: string;
  readonly playouts?: number;
}

const LABEL = "measuring errors";
const DEFAULT_PLAYOUTS = 120_000;
/** One whole match is played for this many playouts. */
const PLAYOUTS_A_MATCH = 40;
/** Fewer mistakes than this say too little. */
const FEWEST_TRIALS = 30;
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

/** The share of the `doubtful` gaps that is left once their `excess` is taken off. */
function realShare(excess: number, doubtful: number): number {
  return Math.max(LEAST_REAL, Math.min(1, 1 - excess / doubtful));
}

/** The `real` at which the gaps add up to those that were found. */
export function fitGaps(trials: readonly Trial[]): number {
  return realShare(
    sumOf(trials, (trial) => gapOf(trial[0]) - foundGap(trial)),
    sumOf(trials, ([said]) => doubtfulGap(...said)),
  );
}

/** The squared errors of what was said, over the sum of their scales. It errs one standard error on the high side. */
function errorRatio(
  trials: readonly Trial[],
  errorOf: (said: Pair, found: Pair) => number,
  scale: (said: Pair) => number,
): number {
  const products = trials.map(([said, first, second]) => errorOf(said, first) * errorOf(said, second));
  const doubt = Math.sqrt(sumOf(products, (product) => product * product));
  return (Math.max(0, sumOf(products, Number)) + doubt) / sumOf(trials, ([said]) => scale(said));
}

function fitErrors(raw: readonly Trial[], real: number): Pick<Accuracy, "games" | "gapError"> {
  const trials = raw.map(([said, ...found]): Trial => [[said[0], shrunk(real, ...said)], ...found]);
  const meanOf = ([best, played]: Pair): number => (best + played) / 2;
  const openOf = (said: Pair): number => meanOf(said) * (1 - meanOf(said));
  // The playouts' quick bot wins less often than the expert, whose own results the chances were calibrated on.
  const handicap =
    sumOf(trials, ([said, first, second]) => meanOf(said) - (meanOf(first) + meanOf(second)) / 2) /
    sumOf(trials, ([said]) => openOf(said));
  const chanceError = (said: Pair, found: Pair): number =>
    meanOf(said) - meanOf(found) - handicap * openOf(said);
  const gapError = (said: Pair, found: Pair): number => gapOf(said) - gapOf(found);
  return {
    games: Math.ceil(Math.min(MOST_GAMES, 1 / errorRatio(trials, chanceError, openOf))),
    gapError: Number(Math.sqrt(errorRatio(trials, gapError, (said) => gapScale(...said) ** 2)).toFixed(3)),
  };
}

/** `house` are the trials under other rules than the usual ones, where a network errs more. */
export function fitAccuracy(usual: readonly Trial[], house: readonly Trial[], real: number): Accuracy {
  const inHouse = fitErrors(house.length < FEWEST_TRIALS ? usual : house, real);
  const more = { houseGames: inHouse.games, houseGapError: inHouse.gapError };
  return { real: Number(real.toFixed(3)), ...fitErrors(usual, real), ...more };
}

/**
 * The `real` at which plain players' prices add up, over whole matches against the expert. Playouts find less: their
 * quick bot makes less of a good move, and they only guess at the other players' cards.
 */
async function realInMatches(
  run: Run,
  game: GameSpec,
  sample: Required<AccuracySample>,
  weights: Weights,
): Promise<number | undefined> {
  const kit = await loadKit(game);
  const top = kit.players?.ladder?.at(-1);
  const seats = seatsOf(kit.game, game.rules);
  if (seats === 1 || top === undefined || game.source.kind !== "bundled") return undefined;
  const opponent = { ...(await resolveBot(top, game)), weights: holdWeights(weights) };
  const lineup = {
    game,
    seed: `${LABEL} ${sample.seed}`,
    bots: await plainPlayers(game),
    opponent,
    tries: seats,
  };
  const games = seats * Math.ceil(sample.playouts / PLAYOUTS_A_MATCH / seats);
  const plan = shortfall.plan({ ...lineup, options: {} });
  const { sums } = (await run.batch({ plan, label: LABEL, games, unit: seats, unlisted: true })).tally;
  return sums.doubtful > 0 ? realShare(sums.excess, sums.doubtful) : undefined;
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
  const label = LABEL;
  const options = { weights: holdWeights(weights) };
  const batches = games.map(async (game, place) => {
    const share = games.length === 1 ? 1 : 1 / 2 / (place === 0 ? 1 : games.length - 1);
    const bots = await plainPlayers(game);
    const stop = {
      nextLook: (played: number) => played + Math.max(bots.length, Math.ceil(played / 8)),
      isDone: ({ sums }: Tally) => sums.playouts >= share * playouts,
      shareDone: ({ sums }: Tally) => (sums.playouts ?? 0) / (share * playouts),
    };
    const plan = job.plan({ game, seed: `${label} ${seed} ${place}`, bots, tries: 1, options });
    return { plan, label, games: Math.ceil((share * playouts) / 10), unit: 1, stop, unlisted: true };
  });
  const [usual, ...house] = (await run.batches(label, await Promise.all(batches))).map(({ data }) => data);
  if (usual.length < FEWEST_TRIALS) return undefined;
  const inMatches = await realInMatches(run, games[0], { games, seed, playouts }, weights);
  return fitAccuracy(usual, house.flat(), inMatches ?? fitGaps([usual, ...house].flat()));
}
