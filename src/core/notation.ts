// Cards as text. One form is written, and the many forms that people and programs write are read.
import { type Card, HIDDEN, JOKER, LOWEST_RANK, rankOf, standardDeck, suitOf } from "./cards.js";
import { InputError } from "./errors.js";
import {
  INVISIBLE,
  lettered,
  meaningsOfObject,
  meaningsOfText,
  RANK_LETTERS,
  SUIT_LETTERS,
} from "./spellings.js";

const LONGEST_QUOTE = 24;
const MOST_REMEMBERED_SPELLINGS = 2000;
/** Quotes, brackets and bars around cards are a spreadsheet's or a program's, and mean nothing. */
const PACKAGING = /["'“”‘’|+()[\]]/g;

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

/** A user's text, made safe and short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

const WRITTEN = new Map<string, Card>([...standardDeck(), JOKER].map((card) => [formatCard(card), card]));
/** Spellings met so far, since a file repeats a few dozen of them millions of times. */
const CARD_NAMED = new Map(WRITTEN);

function meaningsOf(given: unknown): Card[] {
  if (typeof given === "string") return meaningsOfText(given);
  return typeof given === "object" && given !== null ? meaningsOfObject(given) : [];
}

/** The card that a word, a phrase or an object names, if it names just one. */
export function findCard(given: unknown): Card | undefined {
  const known = CARD_NAMED.get(given as string);
  if (known !== undefined) return known;
  const meanings = meaningsOf(given);
  if (meanings.length !== 1) return undefined;
  if (typeof given === "string" && CARD_NAMED.size < MOST_REMEMBERED_SPELLINGS)
    CARD_NAMED.set(given, meanings[0]);
  return meanings[0];
}

/** One card in any spelling: `7D`, `♦7`, `Seven of Diamonds`, `diamonds_7` or `{"suit": "diamonds", "value": 7}`. */
export function parseCard(given: unknown): Card {
  const card = findCard(given);
  if (card !== undefined) return card;
  const shown = typeof given === "string" ? quote(given) : String(JSON.stringify(given)).slice(0, 80);
  const meanings = meaningsOf(given).map(formatCard);
  throw new InputError(
    meanings.length > 1
      ? `${shown} is not a card: it could mean ${meanings.join(" or ")}. Write one of those.`
      : `${shown} is not a card. Write a rank and a suit, such as 7C, TD or AS.`,
  );
}

/** Joins the words that `lengthAt` takes together. */
function joined(words: readonly string[], lengthAt: (index: number) => number): string[] {
  const phrases: string[] = [];
  for (let index = 0; index < words.length; ) {
    const length = lengthAt(index);
    phrases.push(length === 1 ? words[index] : words.slice(index, index + length).join(" "));
    index += length;
  }
  return phrases;
}

/** The words of a list of cards or moves, which spaces, commas or semicolons part. `Jack of Clubs` is one. */
export function splitWords(text: string): string[] {
  const words = text.replace(INVISIBLE, "").match(/[^\s,;]+/g) ?? [];
  if (!/\sof\s/i.test(text)) return words;
  const startsCard = (index: number): boolean =>
    words[index + 1]?.toLowerCase() === "of" && findCard(`${words[index]} of spades`) !== undefined;
  return joined(words, (index) => (startsCard(index) ? 3 : 1));
}

/** The items of a list of cards, still as they were spelled. The list is an array, text, or JSON as text. */
export function splitCards(given: unknown): unknown[] {
  if (typeof given !== "string") return Array.isArray(given) ? given : [given];
  if (/^\s*[[{]/.test(given)) {
    try {
      const values = JSON.parse(`[${given.replace(/\}[\s,;+]*\{/g, "},{").replace(/,\s?$/, "")}]`);
      return values.length === 1 ? splitCards(values[0]) : values;
    } catch {
      // Other languages print lists much like JSON.
    }
  }
  const words = splitWords(given.replace(PACKAGING, " "));
  // A rank and its suit may stand apart, as in `7 ♦` or `spades,14`.
  const startsPair = (index: number): boolean =>
    findCard(words[index]) === undefined &&
    index + 1 < words.length &&
    meaningsOfText(`${words[index]} ${words[index + 1]}`).length > 0;
  return joined(words, (index) => (startsPair(index) ? 2 : 1));
}

/** Cards in any spelling, from an array, from JSON, or from text that spaces, commas, semicolons or `+` part. */
export function parseCards(given: unknown): Card[] {
  // Nearly every line of a large file is already in the written form.
  const plain = typeof given === "string" ? given.split(" ").map((word) => WRITTEN.get(word)) : [undefined];
  return plain.includes(undefined) ? splitCards(given).map(parseCard) : (plain as Card[]);
}

/** As `parseCards`, where `??` is a card that is `HIDDEN`. */
export function parseFaces(given: unknown): Card[] {
  return splitCards(given).map((item) => (item === "??" ? HIDDEN : parseCard(item)));
}

/** What two spellings of a move share: upper case, `T` for ten, letters for suits. */
export function canonical(word: string): string {
  const name = lettered(word);
  return name === "JOKER" ? "XX" : name.replace(/^10(?=[CDHS])/, "T");
}

/** The place of a typed move among `names`, or -1. Its card, alone or before one letter, may be in any spelling. */
export function indexOfMove(names: readonly string[], text: string): number {
  const exact = names.indexOf(text);
  if (exact >= 0) return exact;
  const known = names.map(canonical);
  const typed = canonical(text);
  const respelled = (card: Card | undefined, suffix: string): string | undefined =>
    card === undefined ? undefined : formatCard(card) + suffix;
  const move = [
    typed,
    respelled(findCard(typed), ""),
    respelled(findCard(typed.slice(0, -1)), typed.slice(-1)),
  ].find((spelling) => spelling !== undefined && known.includes(spelling));
  return move === undefined ? -1 : known.indexOf(move);
}
