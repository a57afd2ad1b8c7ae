// Chances and what came of them, as a tally: finely for fitting a calibration, and by tenths for checking one.
import { METHODS } from "../../../ai/calibration.js";
import { logistic, logit } from "../../../ai/math.js";
import type { Seat } from "../../../core/game.js";
import type { Method } from "../../../core/weights.js";
import type { Estimate } from "../../../stats/estimate.js";
import { studentQuantile, wilson, Z_95 } from "../../../stats/intervals.js";
import { addCount, entriesOf, type Tally } from "../../../stats/tally.js";

/** What an evaluator said of a move that was then played. */
export interface Forecast {
  readonly method: Method;
  readonly stage: number;
  readonly seat: Seat;
  readonly chance: number;
}

/** Forecasts of about one chance. */
export interface Bin {
  readonly chance: number;
  readonly count: number;
  /** A shared win counts by its share. */
  readonly wins: number;
}

export interface Tenth {
  readonly method: Method;
  /** The lower end of its chances: 0, 0.1 and so on. */
  readonly from: number;
  readonly positions: number;
  /** The games that its positions are from, which are the independent samples. */
  readonly games: number;
  readonly meanChance: number;
  readonly winRate: Estimate;
}

/** The chance given to the first move of a game, and how often its seat then won, under one set of rules. */
export interface Opening extends Pick<Tenth, "games" | "meanChance" | "winRate"> {
  /** The switches that the mix changed. */
  readonly rules: string;
}

const BINS_A_LOG_ODD = 8;
const MARGIN = 1e-6;
/** Tallies hold whole numbers, so chances count in these parts. */
const PARTS = 10_000;
const TENTHS = 10;
/** `excess` is wins less chances. The last three are over games, of each game's `count` and `excess` multiplied. */
const SUMS = ["games", "count", "chance", "excess", "countCount", "countExcess", "excessExcess"] as const;
type Sums = Record<(typeof SUMS)[number], number>;

function histogram(tally: Tally, ...words: (string | number)[]): Record<number, number> {
  const name = words.join(" ");
  tally.histograms[name] ??= {};
  return tally.histograms[name];
}

export function addGame(
  tally: Tally,
  forecasts: readonly Forecast[],
  winShare: (seat: Seat) => number,
): void {
  const tenths = new Map<string, { count: number; chance: number; excess: number }>();
  for (const { method, stage, seat, chance } of forecasts) {
    const bin = Math.round(BINS_A_LOG_ODD * logit(Math.max(MARGIN, Math.min(1 - MARGIN, chance)))) + 0;
    const won = Math.round(winShare(seat) * PARTS);
    addCount(histogram(tally, "count", method, stage), bin);
    addCount(histogram(tally, "points", method, stage), bin, won);
    const name = `${method} ${Math.min(TENTHS - 1, Math.floor(chance * TENTHS))}`;
    const tenth = tenths.get(name) ?? { count: 0, chance: 0, excess: 0 };
    const parts = Math.round(chance * PARTS);
    tenth.count++;
    tenth.chance += parts;
    tenth.excess += won - parts;
    tenths.set(name, tenth);
  }
  for (const [name, { count, chance, excess }] of tenths) {
    const products = {
      countCount: count * count,
      countExcess: count * excess,
      excessExcess: excess * excess,
    };
    const sums: Sums = { games: 1, count, chance, excess, ...products };
    for (const key of SUMS) tally.sums[`${name} ${key}`] = (tally.sums[`${name} ${key}`] ?? 0) + sums[key];
  }
}

/** By stage. */
export function binsOf({ histograms }: Tally, method: Method): Bin[][] {
  const prefix = `count ${method} `;
  const stages = Object.keys(histograms).flatMap((name) =>
    name.startsWith(prefix) ? [Number(name.slice(prefix.length))] : [],
  );
  return Array.from({ length: Math.max(0, ...stages) + 1 }, (_, stage) =>
    entriesOf(histograms[prefix + stage] ?? {}).map(([bin, count]) => ({
      chance: logistic(bin / BINS_A_LOG_ODD),
      count,
      wins: histograms[`points ${method} ${stage}`][bin] / PARTS,
    })),
  );
}

/**
 * The positions of a game share its result, so the variance is taken between games. Wilson's interval for that many
 * independent positions stays sound where a tenth has few wins or few losses.
 */
function tenthOf(method: Method, from: number, sums: Sums): Tenth {
  const { games, count } = sums;
  const gap = sums.excess / count;
  const meanChance = sums.chance / count / PARTS;
  const winRate = Math.max(0, Math.min(1, meanChance + gap / PARTS));
  const squares = sums.excessExcess - 2 * gap * sums.countExcess + gap * gap * sums.countCount;
  const widening = games > 1 ? studentQuantile(games - 1) / Z_95 : 1;
  const error = (widening * Math.sqrt(Math.max(0, squares))) / count / PARTS;
  const spread = winRate * (1 - winRate);
  const fewest = (count * count) / sums.countCount;
  const size = spread > 0 && error > 0 ? Math.min(count, spread / (error * error)) : fewest;
  return { method, from, positions: count, games, meanChance, winRate: wilson(winRate * size, size) };
}

export function tenthsOf(tally: Tally): Tenth[] {
  return METHODS.flatMap((method) =>
    Array.from({ length: TENTHS }, (_, tenth) => {
      const sums = Object.fromEntries(
        SUMS.map((key) => [key, tally.sums[`${method} ${tenth} ${key}`]]),
      ) as Sums;
      return sums.games > 0 ? [tenthOf(method, tenth / TENTHS, sums)] : [];
    }).flat(),
  );
}

/** `chance` is left out for some games: chances vary less than results do, and cost more. */
export function addOpening({ sums }: Tally, winShare: number, chance?: number): void {
  const add = (name: string, amount: number): void => {
    sums[name] = (sums[name] ?? 0) + amount;
  };
  add("games", 1);
  add("won", Math.round(winShare * PARTS));
  if (chance === undefined) return;
  const parts = Math.round(chance * PARTS);
  add("rated", 1);
  add("chance", parts);
  add("chanceChance", parts * parts);
}

/** The interval is widened by the noise of the mean chance, so that it is what the two may differ by. */
export function openingOf(rules: string, { sums }: Tally): Opening {
  const { games, won, rated, chance, chanceChance } = sums;
  const meanChance = chance / rated / PARTS;
  const noise =
    Z_95 * Math.sqrt(Math.max(0, chanceChance / rated / PARTS / PARTS - meanChance * meanChance) / rated);
  const rate = wilson(won / PARTS, games);
  const low = Math.max(0, rate.value - Math.hypot(rate.value - rate.low, noise));
  const high = Math.min(1, rate.value + Math.hypot(rate.high - rate.value, noise));
  return { rules, games, meanChance, winRate: { ...rate, low, high } };
}

/** Weights do not keep a calibration that is off by more than this in any mix. */
const MOST_OPENING_ERROR = 0.04;

export function areTrue(openings: readonly Opening[]): boolean {
  return openings.every((opening) => errorBeyondNoise(opening) <= MOST_OPENING_ERROR);
}

/** How far a mean chance lies outside the interval of its win rate. */
export function errorBeyondNoise({ meanChance, winRate }: Tenth | Opening): number {
  return Math.max(0, winRate.low - meanChance, meanChance - winRate.high);
}
