// A win rate, plain and with the luck taken out. A game that was left unfinished counts at its chance where it stopped.
import type { GameReview } from "../../ai/review/reviewer.js";
import { MOST_SEATS, wholeWin } from "../../core/seats.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { type Fields, fieldsOf } from "../../report/figure.js";
import { counted, listed } from "../../report/format.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { addSample, controlledMean, type FoldedMoments, hasControls } from "../../stats/control-variates.js";
import { type Estimate, rateInterval } from "../../stats/intervals.js";
import { countOf, entriesOf, type Histogram } from "../../stats/tally.js";

/** Any tie's share of a win is a whole number of these. */
const PARTS = wholeWin(MOST_SEATS);
/** Fewer samples say so little of the spread that is left without their luck, that the plain interval is narrower. */
const FEWEST_ADJUSTED = 8;

/** Sums over samples. A sample is a game, or the games of one deal with the player in every seat. */
export interface Results {
  /** The games, by the place of their rules among those that are reviewed. */
  readonly groups: Histogram;
  readonly finished: number;
  /** Samples by their parts of a win. */
  readonly shares: Histogram;
  /** The same, if every unfinished game was lost. */
  readonly sureShares: Histogram;
  readonly moments: FoldedMoments;
}

export interface WinRates extends Fields<"winRate">, Fields<"adjusted"> {
  readonly game: string;
  /** The switches that were the same in all the games. Others may vary, as under adaptive difficulty. */
  readonly rules: SettingValues;
  /** In words: those that differ from the defaults, and those that differed from game to game. */
  readonly houseRules: string;
  readonly games: number;
  /** The games that were played to their end, or resigned. */
  readonly finished: number;
}

/** Of one sample, whose number is `place`. */
export function resultsOf(place: number, group: number, games: readonly GameReview[]): Results {
  const finished = games.filter(({ result }) => result !== undefined);
  const partsOf = (some: readonly GameReview[]): number =>
    some.reduce((total, { share }) => total + Math.round(share * PARTS), 0);
  const luck = games[0].luck.map(
    (_, measure) => games.reduce((total, game) => total + game.luck[measure], 0) / games.length,
  );
  return {
    groups: { [group]: games.length },
    finished: finished.length,
    shares: { [partsOf(games)]: 1 },
    sureShares: { [partsOf(finished)]: 1 },
    moments: addSample([], place, partsOf(games) / PARTS / games.length, luck),
  };
}

function asRate(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** `open` is how much of the rate comes from unfinished games. */
function withoutLuck(moments: FoldedMoments, open: number): Estimate {
  const { value, low, high } = controlledMean(moments);
  // An estimate beyond 0 or 1 is moved to that end with its interval, which would otherwise be cut to nothing.
  const shift = asRate(value) - value;
  return { unit: "rate", value: asRate(value), low: asRate(low + shift - open), high: asRate(high + shift) };
}

/** `sets` are of one game. */
function rulesIn(sets: readonly ResolvedGame[]): Pick<WinRates, "game" | "rules" | "houseRules"> {
  const [{ game, spec }] = sets;
  const varied = Object.keys(spec.rules).filter((key) =>
    sets.some((other) => other.spec.rules[key] !== spec.rules[key]),
  );
  const rules = Object.fromEntries(Object.entries(spec.rules).filter(([key]) => !varied.includes(key)));
  const changes = formatChanges(rules, defaultsOf(game.switches));
  const mix = varied.length > 0 && `${counted(sets.length, "set")} of rules that differ in ${listed(varied)}`;
  return { game: spec.name, rules, houseRules: [changes, mix].filter(Boolean).join(" and ") };
}

/** Each interval reaches down to the case that every unfinished game was lost, since players leave those. */
export function winRatesOf(results: Results, groups: readonly ResolvedGame[]): WinRates {
  const { finished, shares, sureShares, moments } = results;
  const [games, samples] = [countOf(results.groups), countOf(shares)];
  const [all, sure] = [shares, sureShares].map((each) => rateInterval(each, (PARTS * games) / samples));
  const plain = { ...all, low: Math.min(all.low, sure.low) };
  const adjusted =
    samples >= FEWEST_ADJUSTED && hasControls(moments) ? withoutLuck(moments, all.value - sure.value) : plain;
  const rules = rulesIn(entriesOf(results.groups).map(([group]) => groups[group]));
  return { ...rules, games, finished, ...fieldsOf("winRate", plain), ...fieldsOf("adjusted", adjusted) };
}
