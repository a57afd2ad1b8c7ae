// Cards as text. One form is written, and the many forms that people type are read.
import { type Card, HIDDEN, JOKER, LOWEST_RANK, makeCard, rankOf, suitOf } from "./cards.js";
import { InputError } from "./errors.js";

const RANK_LETTERS = "23456789TJQKA";
const SUIT_LETTERS = "CDHS";
const SUIT_SYMBOLS = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
/** Emoji selectors, zero-width characters and byte order marks, which copying and pasting leave behind. */
const INVISIBLE = /\p{Variation_Selector}|\p{Cf}/gu;
const LONGEST_QUOTE = 24;

export function formatCard(card: Card): string {
  if (card === JOKER) return "XX";
  if (card === HIDDEN) return "??";
  return RANK_LETTERS[rankOf(card) - LOWEST_RANK] + SUIT_LETTERS[suitOf(card)];
}

export function formatCards(cards: Iterable<Card>): string {
  return Array.from(cards, formatCard).join(" ");
}

/** A card in notation, or null for an empty place. This is the form that JSON uses. */
export function cardOrNull(card: Card): string | null {
  return card < 0 ? null : formatCard(card);
}

/** The one spelling of a card or a move: upper case, `T` for ten, letters for suits. */
export function canonical(word: string): string {
  const plain = word.normalize("NFKC").replace(INVISIBLE, "").trim().toUpperCase();
  const lettered = plain.replace(/[^ -~]/g, (symbol) => {
    const suit = SUIT_SYMBOLS.findIndex((symbols) => symbols.includes(symbol));
    return suit < 0 ? symbol : SUIT_LETTERS[suit];
  });
  return lettered === "JOKER" ? "XX" : lettered.replace(/^10(?=[CDHS])/, "T");
}

/** The words of a list of cards or moves, which spaces, commas or semicolons part. */
export function splitWords(text: string): string[] {
  return text
    .replace(INVISIBLE, "")
    .split(/[\s,;]+/)
    .filter((word) => word !== "");
}

const CARD_NAMED = new Map<string, Card>([["XX", JOKER]]);
for (const [rank, rankLetter] of [...RANK_LETTERS].entries()) {
  for (const [suit, suitLetter] of [...SUIT_LETTERS].entries()) {
    CARD_NAMED.set(rankLetter + suitLetter, makeCard(rank + LOWEST_RANK, suit));
  }
}

/** The card that a word names, if it names one. */
export function findCard(word: string): Card | undefined {
  return CARD_NAMED.get(word) ?? CARD_NAMED.get(canonical(word));
}

/** A user's text, made safe and short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

export function parseCard(word: string): Card {
  const card = findCard(word);
  if (card !== undefined) return card;
  throw new InputError(`${quote(word)} is not a card. Write a rank and a suit, such as 7C, TD or AS.`);
}

export function parseCards(text: string): Card[] {
  return splitWords(text).map(parseCard);
}
