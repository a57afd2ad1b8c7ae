// A host game has its own engine, and tells the bot only what its seat saw. A *shadow* is our engine's copy of
// that match, with stand-ins for the hidden cards. Each stand-in is exchanged for the true card just before it
// comes to light. So the rules, the views and the events are the very ones that the bot was measured with.
import type { Card } from "../../core/cards.js";
import { InputError } from "../../core/errors.js";
import type { GameState, Move, Seat } from "../../core/game.js";
import { formatCard } from "../../core/notation.js";

/** What the host said about a move's cards. */
export interface Sighting {
  readonly card?: Card;
  readonly replaced?: Card;
}

export interface Shadow extends GameState {
  /** How many cards each side has, and how many of its own the bot sees at the deal. They are the last ones. */
  readonly handSize: number;
  readonly seenAtDeal: number;
  /** Whether the match is decided. `over` is true between rounds too. */
  readonly decided: boolean;
  /** Makes the hidden cards agree with a move that is about to be played. Throws if they cannot. */
  prepare(move: Move, sighting: Sighting): void;
  /** The same for the cards that `seat` shows at the end of the round, which `move` is about to bring. */
  prepareEnd(move: Move, seat: Seat, cards: readonly Card[]): void;
}

/** A shadow for a match in which the bot has `seat`. */
export type ShadowMaker = (rules: never, seat: Seat) => Shadow;

export function needed(card: Card | undefined, field: string): Card {
  if (card !== undefined) return card;
  throw new InputError(`the bot sees a card in this move, so \`${field}\` must name it.`);
}

export function elsewhere(card: Card): InputError {
  return new InputError(
    `${formatCard(card)} cannot be there: the bot has seen it in another place, or it is not in the deck.`,
  );
}
