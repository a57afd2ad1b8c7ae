/** Cards are small integers, ordered by rank and then by suit: 2C is 0, 2D is 1 and AS is 51. */
export type Card = number;

export const CLUBS = 0;
export const DIAMONDS = 1;
export const HEARTS = 2;
export const SPADES = 3;
export const SUITS = 4;

export const LOWEST_RANK = 2;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;

export const JOKER: Card = 52;
/** A card that is there, but that this seat cannot see. Like the joker, it has a rank of its own. */
export const HIDDEN: Card = 56;
/** An empty place. */
export const NO_CARD: Card = -1;
/** The length of a table that has an entry for every card, `JOKER` and `HIDDEN` included. */
export const CARD_CODES = HIDDEN + 1;

/** 2 to 10, then `JACK`, `QUEEN`, `KING` and `ACE` (14). */
export function rankOf(card: Card): number {
  return (card >> 2) + LOWEST_RANK;
}

export function suitOf(card: Card): number {
  return card & 3;
}

export function makeCard(rank: number, suit: number): Card {
  return (rank - LOWEST_RANK) * SUITS + suit;
}

/** The 52 cards, by rank and then by suit. */
export function standardDeck(): Card[] {
  return Array.from({ length: JOKER }, (_, card) => card);
}
