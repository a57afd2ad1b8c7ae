import { seatsOf } from "../core/seats.js";
import { describeRules, type ResolvedGame } from "../run/load/resolve-game.js";
import { ELO_LIMIT } from "../stats/elo.js";
import { counted, formatEstimate, printable } from "./format.js";

/** "2,000 matches" or "2,000 games", whichever the game has. */
export function countGames(games: number, { game }: ResolvedGame, partial = false): string {
  const count = game.seats > 1 ? counted(games, "match", "matches") : counted(games, "game");
  return partial ? `${count} (partial)` : count;
}

interface Heading {
  readonly seed: string;
  readonly conditions: { readonly listedDeals?: number };
}

/** @deprecated A table has a caption: see `basisOf`. */
export function headingOf(game: ResolvedGame, { seed, conditions }: Heading, sample: string): string {
  const listed =
    conditions.listedDeals === undefined ? "" : `, ${counted(conditions.listedDeals, "listed deal")}`;
  return printable(`${game.game.title}, ${describeRules(game)}${listed}, seed "${seed}": ${sample}`);
}

/** An end of the scale is no limit, so it is not shown as one. */
export function formatElo(elo: number, low: number, high: number): string {
  if (low === -ELO_LIMIT && high === ELO_LIMIT) return "unknown";
  if (high === ELO_LIMIT) return `at least ${Math.floor(low)}`;
  return low === -ELO_LIMIT ? `at most ${Math.ceil(high)}` : formatEstimate(elo, low, high);
}

/** How the bots of a game of several players were seated. */
export function seatingOf({ game, spec }: ResolvedGame): string {
  return seatsOf(game, spec.rules) === 2 ? "in seat-swapped pairs" : "in every seat on each deal";
}
