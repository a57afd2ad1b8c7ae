// The Game contract. Each game's rules and scoring exist once, behind it: the bench, replays, the table and
// the conformance suite know nothing else about a game.
import type { Card } from "./cards.js";
import type { Seat } from "./events.js";
import type { Positions } from "./position.js";
import { defaultsOf, type Settings, type SettingValues } from "./settings.js";
import type { GameState, Json, Move } from "./state.js";

export * from "./state.js";
export type { Seat };

export interface Game<
  Rules extends object = SettingValues,
  View = unknown,
  State extends GameState<View> = GameState<View>,
> {
  /** The name on the command line. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** How many play under the default rules. */
  readonly seats: number;
  /** Which way a score is good, and what it is called on a chart. */
  readonly better: "higher" | "lower";
  readonly scoreLabel: string;
  readonly switches: Settings;
  /** What the deck leaves out, for the message about a foreign card. */
  readonly deckNote?: string;
  /** The shortest deal that can be played. */
  readonly fewestCards?: number | ((rules: never) => number);

  /** Throws an `InputError` if switches that are each valid do not go together. */
  checkRules?(rules: Rules): void;
  /** How many play, if a switch sets that. A game for one stays a game for one. */
  seatsUnder?(rules: Rules): number;
  deck(rules: Rules): Card[];
  create(rules: Rules): State;
  formatMove(move: Move): string;
  /** A view in card notation, for programs, pages and messages. */
  describe(view: View): Json;
  /** What the learned `expert` is told of a view, in place of `describe`: leave out what does not matter, or add a figure that does. */
  inputs?(view: View): Json;
  /** The table as lines of text, hidden cards included. */
  drawTable?(state: State): string[];
  /** Figures that `replay --json` gives beside its own, such as a player's health. */
  summarize?(state: State): { readonly [name: string]: Json };
  /** The score of a finished hand. Throws an `InputError` if the cards are not one. */
  scoreCards?(cards: readonly Card[], rules: Rules): number;
  /** What a seat knows, as a value that can be written down and played on from. */
  positions?(rules: Rules): Positions<unknown, View>;
}

/** Any game at all. Its rules are `object` here because each game names its own. */
export type AnyGame = Game<object>;
export type RulesOf<Played extends AnyGame> = Parameters<Played["create"]>[0];
export type ViewOf<Played extends AnyGame> = Parameters<Played["describe"]>[0];

/** A game's default rules, with some switches changed. The values are not checked. */
export function rulesOf<Played extends AnyGame>(
  game: Played,
  changes: Partial<RulesOf<Played>> = {},
): RulesOf<Played> {
  return { ...defaultsOf(game.switches), ...changes };
}

export function otherSeat(seat: Seat): Seat {
  return seat ^ 1;
}
