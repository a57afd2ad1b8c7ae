import { seatsOf } from "../core/seats.js";
import { describeRules, type ResolvedGame } from "../run/load/resolve-game.js";
import { counted, printable } from "./format.js";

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

/** How the bots of a game of several players were seated. */
export function seatingOf({ game, spec }: ResolvedGame): string {
  return seatsOf(game, spec.rules) === 2 ? "in seat-swapped pairs" : "in every seat on each deal";
}
