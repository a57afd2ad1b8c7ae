// Which deals are played, and how often.
import { InputError } from "../../core/errors.js";
import { seatsOf } from "../../core/seats.js";
import { formatCount, MOST_GAMES } from "../input/numbers.js";
import type { ResolvedGame } from "../load/resolve-game.js";
import { readDeals } from "./file.js";
import type { DealList } from "./list.js";

interface DealOptions {
  /** How many games. A game of several players is a whole match. */
  readonly games?: number;
  /** A file of deals, or the deals themselves, to play in place of seeded ones. */
  readonly deals?: string | readonly string[];
  /** Allow listed deals that are not the whole deck. */
  readonly short?: boolean;
  /** How many times each listed deal is played. */
  readonly tries?: number;
}

export interface Schedule {
  readonly games: number;
  /** How many games in a row share a deal. */
  readonly tries: number;
  /** How many games in a row make one independent sample. */
  readonly unit: number;
  /** The number of the first game: 0 by default, and a multiple of `unit`. */
  readonly first?: number;
  readonly deals?: DealList;
}

/** Seeded deals. The bot takes every seat on each, so the count is rounded up to whole deals. */
export function seededSchedule({ game, spec }: ResolvedGame, games: number): Schedule {
  const unit = seatsOf(game, spec.rules);
  return { games: Math.ceil(games / unit) * unit, tries: unit, unit };
}

/** Reads the listed deals, if any were given, and refuses the options that do not go with them. */
export function listedDeals({ game, spec }: ResolvedGame, options: DealOptions): DealList | undefined {
  if (options.deals === undefined) {
    if (options.short) throw new InputError("--short goes with listed deals.");
    return undefined;
  }
  if (game.seats !== 1)
    throw new InputError(`--deals is for one-player games, and ${game.name} has several players.`);
  if (options.games !== undefined) {
    throw new InputError(
      "--deals plays every listed deal, so leave out --games. --tries plays each several times.",
    );
  }
  const deals = readDeals(options.deals, game, spec.rules, options.short);
  deals.isListed = true;
  return deals;
}

export function scheduleOf(game: ResolvedGame, options: DealOptions, defaultGames: number): Schedule {
  const deals = listedDeals(game, options);
  if (deals === undefined) {
    if (options.tries !== undefined)
      throw new InputError("--tries goes with --deals. For more seeded games, raise --games.");
    return seededSchedule(game, options.games ?? defaultGames);
  }
  const { tries = 1 } = options;
  const games = deals.count * tries;
  if (games > MOST_GAMES)
    throw new InputError(
      `--tries makes ${formatCount(games)} games, and a run has at most ${formatCount(MOST_GAMES)}.`,
    );
  // The tries of a deal go up and down together, so the deal is the sample. With one deal, the try is.
  return { games, tries, unit: deals.count === 1 ? 1 : tries, deals };
}
