// What a player's tally says, with its intervals.
import { WIN } from "../../core/game.js";
import type { SettingValues } from "../../core/settings.js";
import type { GameSpec } from "../../run/spec.js";
import { controlledMean, hasControls } from "../../stats/control-variates.js";
import { rateInterval, studentQuantile } from "../../stats/intervals.js";
import { countOf } from "../../stats/tally.js";
import { COARSE_PARTS, type Example, type KindTally, PARTS, type PlayerTally } from "./player-tally.js";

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

/** One kind of mistake. Its `about` is that of its costliest habit, and its costs are chances of winning. */
export interface Leak extends Habit {
  readonly kind: string;
  /** Null from a single game. */
  readonly lostPerGameLow: number | null;
  readonly lostPerGameHigh: number | null;
  readonly habits: readonly Habit[];
  /** Those with most of the cost for their share of the choices come first. */
  readonly situations: readonly LeakSituation[];
  readonly examples: readonly Omit<Example, "replay">[];
  /** What the bot's win rate gained when the expert made these choices for it, if that was measured. */
  readonly worth?: number;
  readonly worthLow?: number;
  readonly worthHigh?: number;
}

export interface PlayerReview {
  readonly name: string;
  readonly game: string;
  readonly rules: SettingValues;
  readonly games: number;
  /** The games that were played to their end. The win rates are of these. */
  readonly finished: number;
  /** The moves that had an alternative. */
  readonly choices: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  /** The win rate with the luck of the cards taken out. */
  readonly adjusted: number;
  readonly adjustedLow: number;
  readonly adjustedHigh: number;
  readonly lostPerGame: number;
  /** Costliest first. */
  readonly leaks: readonly Leak[];
}

function asRate(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** Half the width of the interval of a kind's cost in a game. */
function reachOf({ lost, squares }: KindTally, { games, samples }: PlayerTally): number | null {
  if (samples < 2) return null;
  const total = lost / PARTS;
  const spread = Math.max(0, squares / (COARSE_PARTS * COARSE_PARTS) - (total * total) / samples);
  return (studentQuantile(samples - 1) * Math.sqrt((spread * samples) / (samples - 1))) / games;
}

function situationsOf(kind: KindTally, player: PlayerTally): LeakSituation[] {
  const excess = ({ shareOfCost, shareOfChoices }: LeakSituation): number => shareOfCost - shareOfChoices;
  return player.situations
    .map(({ name, times }) => ({
      situation: name,
      shareOfCost: (kind.situations.find((one) => one.name === name)?.lost ?? 0) / kind.lost,
      shareOfChoices: times / player.choices,
    }))
    .sort((a, b) => excess(b) - excess(a));
}

function leakOf(kind: KindTally, player: PlayerTally): Leak {
  const { games } = player;
  const habits = kind.habits
    .map(({ name, times, lost }) => ({
      about: name,
      timesPerGame: times / games,
      lostPerGame: lost / PARTS / games,
    }))
    .sort((a, b) => b.lostPerGame - a.lostPerGame);
  const lostPerGame = kind.lost / PARTS / games;
  const reach = reachOf(kind, player);
  return {
    kind: kind.name,
    about: habits[0].about,
    timesPerGame: kind.times / games,
    lostPerGame,
    lostPerGameLow: reach === null ? null : Math.max(0, lostPerGame - reach),
    lostPerGameHigh: reach === null ? null : lostPerGame + reach,
    habits,
    situations: situationsOf(kind, player),
    examples: kind.examples.map(({ replay: _, ...example }) => ({ ...example, lost: example.lost / PARTS })),
  };
}

export function summarizePlayer(player: PlayerTally, { name: game, rules }: GameSpec): PlayerReview {
  const { name, games, samples, choices, points } = player;
  const gamesASample = games / samples;
  const plain = rateInterval(points, gamesASample * WIN);
  // One sample says nothing of the spread that is left once its luck is taken out.
  const adjusted =
    countOf(points) > 1 && hasControls(player.moments) ? controlledMean(player.moments) : plain;
  const leaks = player.kinds
    .map((kind) => leakOf(kind, player))
    .sort((a, b) => b.lostPerGame - a.lostPerGame);
  // An estimate beyond 0 or 1 is moved to that end with its interval, which would otherwise be cut to nothing.
  const shift = asRate(adjusted.value) - adjusted.value || 0;
  return {
    name,
    game,
    rules,
    games,
    finished: countOf(points) * gamesASample,
    choices,
    winRate: plain.value,
    winRateLow: plain.low,
    winRateHigh: plain.high,
    adjusted: asRate(adjusted.value),
    adjustedLow: asRate(adjusted.low + shift),
    adjustedHigh: asRate(adjusted.high + shift),
    lostPerGame: leaks.reduce((total, leak) => total + leak.lostPerGame, 0),
    leaks,
  };
}
