// What a player's tally says, with its intervals.
import type { SettingValues } from "../../core/settings.js";
import { type Fields, fieldsOf } from "../../report/figure.js";
import { studentQuantile } from "../../stats/intervals.js";
import { countOf } from "../../stats/tally.js";
import {
  COARSE_PARTS,
  type Example,
  type KindTally,
  PARTS,
  type PlayerTally,
  type Sum,
} from "./player-tally.js";
import { type WinRates, winRatesOf } from "./win-rates.js";

export interface Habit {
  readonly about: string;
  readonly timesPerGame: number;
  readonly lostPerGame: number;
}

export interface LeakSituation {
  readonly situation: string;
  /** The part of the leak's cost that arises there, and the part of all choices that are made there. */
  readonly shareOfCost: number;
  readonly shareOfChoices: number;
}

/**
 * One kind of mistake. Its `about` is that of its costliest habit. `lostPerGame` is what the mistakes would cost an
 * expert, and `worth` is the win rate that this player gains by mending them. One game gives neither an interval.
 */
export interface Leak
  extends Habit,
    Fields<"lostPerGame", number | null>,
    Partial<Fields<"worth", number | null>> {
  readonly kind: string;
  readonly habits: readonly Habit[];
  /** Those with most of the cost for their share of the choices come first. */
  readonly situations: readonly LeakSituation[];
  readonly examples: readonly Omit<Example, "replay">[];
}

/** The rules that some games were played under. */
export interface UnderRules {
  readonly game: string;
  /** The switches that were the same in all of them. */
  readonly rules: SettingValues;
  /** In words: those that differ from the defaults, and those that differed from game to game. */
  readonly houseRules: string;
}

export interface Reviewee extends UnderRules {
  readonly name: string;
  /** For a person, the bot whose playouts gave each leak its `worth`. */
  readonly standIn?: string;
}

export interface PlayerReview extends Reviewee, WinRates {
  /** The moves that had an alternative. */
  readonly choices: number;
  readonly lostPerGame: number;
  /** By `worth`. Any without one follow, costliest first. */
  readonly leaks: readonly Leak[];
}

/**
 * A stand-in does not play quite as the person does. The variance that this adds to a gain, for each 1 of the leak's
 * price, was measured on this many leaks of bots in a person's place. reports/checks.md has the method.
 */
const STAND_IN_ERROR = { variance: 0.0186, leaks: 7 };

/** `least` is the lowest that the true figure can be. `doubt` is the reach of an error that more games do not lessen. */
function perGame({ total, squares }: Sum, { results }: PlayerTally, least: number, doubt = 0) {
  const samples = countOf(results.shares);
  const sum = total / PARTS;
  const value = sum / results.games;
  if (samples < 2) return { value, low: null, high: null };
  const spread = Math.max(0, squares / (COARSE_PARTS * COARSE_PARTS) - (sum * sum) / samples);
  const noise =
    (studentQuantile(samples - 1) * Math.sqrt((spread * samples) / (samples - 1))) / results.games;
  const reach = Math.hypot(noise, doubt);
  return { value, low: Math.max(least, value - reach), high: Math.max(value, Math.min(1, value + reach)) };
}

function situationsOf(kind: KindTally, player: PlayerTally): LeakSituation[] {
  const excess = ({ shareOfCost, shareOfChoices }: LeakSituation): number => shareOfCost - shareOfChoices;
  return player.situations
    .map(({ name, times }) => ({
      situation: name,
      shareOfCost: (kind.situations.find((one) => one.name === name)?.lost ?? 0) / kind.lost.total,
      shareOfChoices: times / player.choices,
    }))
    .sort((a, b) => excess(b) - excess(a));
}

function leakOf(kind: KindTally, player: PlayerTally, hasGains: boolean): Leak {
  const { games } = player.results;
  const habits = kind.habits
    .map(({ name, times, lost }) => ({
      about: name,
      timesPerGame: times / games,
      lostPerGame: lost / PARTS / games,
    }))
    .sort((a, b) => b.lostPerGame - a.lostPerGame);
  const price = perGame(kind.lost, player, 0);
  const doubt = studentQuantile(STAND_IN_ERROR.leaks) * Math.sqrt(STAND_IN_ERROR.variance * price.value);
  return {
    kind: kind.name,
    about: habits[0].about,
    timesPerGame: kind.times / games,
    ...fieldsOf("lostPerGame", price),
    ...(hasGains && fieldsOf("worth", perGame(kind.gained, player, -1, doubt))),
    habits,
    situations: situationsOf(kind, player),
    examples: kind.examples.map(({ replay: _, ...example }) => example),
  };
}

export function byWorth(leaks: readonly Leak[]): Leak[] {
  const worthOf = ({ worth }: Leak): number => worth ?? -Number.MAX_SAFE_INTEGER;
  return leaks.toSorted((a, b) => worthOf(b) - worthOf(a) || b.lostPerGame - a.lostPerGame);
}

export function summarizePlayer(who: Reviewee, player: PlayerTally): PlayerReview {
  const leaks = byWorth(player.kinds.map((kind) => leakOf(kind, player, who.standIn !== undefined)));
  const lostPerGame = leaks.reduce((total, leak) => total + leak.lostPerGame, 0);
  return { ...who, ...winRatesOf(player.results), choices: player.choices, lostPerGame, leaks };
}
