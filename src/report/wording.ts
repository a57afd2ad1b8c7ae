import { seatsOf } from "../core/seats.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import { counted } from "./format.js";

/** "2,000 matches" or "2,000 games", whichever the game has. */
export function countGames(games: number, { game }: ResolvedGame, partial = false): string {
  const count = game.seats > 1 ? counted(games, "match", "matches") : counted(games, "game");
  return partial ? `${count} (partial)` : count;
}

/** How the bots of a game of several players were seated. */
export function seatingOf({ game, spec }: ResolvedGame): string {
  return seatsOf(game, spec.rules) === 2 ? "in seat-swapped pairs" : "in every seat on each deal";
}
