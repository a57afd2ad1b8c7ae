// What can be seen of a state, in forms that can be kept and compared.
import { inspect } from "node:util";
import type { Card } from "../../../core/cards.js";
import { type AnyGame, type GameState, movesOf, type Seat } from "../../../core/game.js";

const IN_FULL = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity };
const QUOTED_AROUND = 40;

/** All that can be reached from a view, since a bot can read more than `describe` shows. */
export function spell(view: unknown): string {
  return inspect(view, IN_FULL);
}

/** What `seat` is shown now, events apart. */
export function sightOf(game: AnyGame, state: GameState, seat: Seat): string {
  const moves = state.seat === seat ? movesOf(state).map((move) => game.formatMove(move)) : [];
  return `${spell(state.view(seat))} with the moves [${moves.join(" ")}]`;
}

/** The cards that the last move showed to `seat`. */
export function cardsShown({ events }: GameState, seat: Seat): Card[] {
  return events.seenBy(seat).flatMap(({ card, replaced }) => [card, replaced]);
}

/** The position, and the events of the move that led to it. */
export function summaryOf(game: AnyGame, state: GameState, everybody: readonly Seat[]): string {
  const { over, seat, rounds, turns, cutRounds } = state;
  const seats = everybody.map((each) => ({
    view: game.describe(state.view(each)),
    events: state.events.seenBy(each),
    result: over ? [state.score(each), state.outcome(each)] : null,
  }));
  const cards = state.allCards();
  return JSON.stringify({ over, seat, rounds, turns, cutRounds, moves: movesOf(state), seats, cards });
}

/** Quotes two texts around the first place where they differ. */
export function difference(before: string, after: string): string {
  let place = 0;
  while (place < before.length && before[place] === after[place]) place++;
  const around = (text: string): string =>
    `...${text.slice(Math.max(0, place - QUOTED_AROUND), place + QUOTED_AROUND)}...`;
  return `${around(before)} became ${around(after)}`;
}
