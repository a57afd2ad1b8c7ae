// A win rate, plain and with the luck taken out. A game that was left unfinished counts at its chance where it stopped.
import type { GameReview } from "../../ai/review/reviewer.js";
import { MOST_SEATS, wholeWin } from "../../core/seats.js";
import { type Fields, fieldsOf } from "../../report/figure.js";
import {
  addSample,
  controlledMean,
  type FoldedMoments,
  hasControls,
  mergeMoments,
} from "../../stats/control-variates.js";
import { type Estimate, rateInterval } from "../../stats/intervals.js";
import { addCount, countOf, entriesOf, type Histogram } from "../../stats/tally.js";

/** Any tie's share of a win is a whole number of these. */
const PARTS = wholeWin(MOST_SEATS);

/** A sample is a game, or the games of one deal with the player in every seat. */
export interface ResultsTally {
  games: number;
  finished: number;
  /** Samples by their parts of a win. */
  readonly shares: Histogram;
  /** The same, if every unfinished game was lost. */
  readonly sureShares: Histogram;
  readonly moments: FoldedMoments;
}

export interface WinRates extends Fields<"winRate">, Fields<"adjusted"> {
  readonly games: number;
  /** The games that were played to their end, or resigned. */
  readonly finished: number;
}

/** The tally of one sample, whose number is `place`. */
export function tallyResults(place: number, games: readonly GameReview[]): ResultsTally {
  const finished = games.filter(({ result }) => result !== undefined);
  const partsOf = (some: readonly GameReview[]): number =>
    some.reduce((total, { share }) => total + Math.round(share * PARTS), 0);
  const luck = games[0].luck.map(
    (_, measure) => games.reduce((total, game) => total + game.luck[measure], 0) / games.length,
  );
  const moments: FoldedMoments = [];
  addSample(moments, place, partsOf(games) / PARTS / games.length, luck);
  return {
    games: games.length,
    finished: finished.length,
    shares: { [partsOf(games)]: 1 },
    sureShares: { [partsOf(finished)]: 1 },
    moments,
  };
}

export function noResults(): ResultsTally {
  return { games: 0, finished: 0, shares: {}, sureShares: {}, moments: [] };
}

export function mergeResults(into: ResultsTally, other: ResultsTally): ResultsTally {
  into.games += other.games;
  into.finished += other.finished;
  for (const key of ["shares", "sureShares"] as const)
    for (const [parts, count] of entriesOf(other[key])) addCount(into[key], parts, count);
  mergeMoments(into.moments, other.moments);
  return into;
}

function asRate(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** `open` is how much of the rate comes from unfinished games. */
function withoutLuck(moments: FoldedMoments, open: number): Estimate {
  const { value, low, high } = controlledMean(moments);
  // An estimate beyond 0 or 1 is moved to that end with its interval, which would otherwise be cut to nothing.
  const shift = asRate(value) - value;
  return { value: asRate(value), low: asRate(low + shift - open), high: asRate(high + shift) };
}

/** Each interval reaches down to the case that every unfinished game was lost, since players leave those. */
export function winRatesOf({ games, finished, shares, sureShares, moments }: ResultsTally): WinRates {
  const samples = countOf(shares);
  const [counted, sure] = [shares, sureShares].map((each) => rateInterval(each, (PARTS * games) / samples));
  const plain = { ...counted, low: Math.min(counted.low, sure.low) };
  // One sample says nothing of the spread that is left once its luck is taken out.
  const adjusted =
    samples > 1 && hasControls(moments) ? withoutLuck(moments, counted.value - sure.value) : plain;
  return { games, finished, ...fieldsOf("winRate", plain), ...fieldsOf("adjusted", adjusted) };
}
