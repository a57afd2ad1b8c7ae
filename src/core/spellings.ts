// The ways that people and other programs spell one card.
import { ACE, type Card, JOKER, LOWEST_RANK, makeCard } from "./cards.js";

const TEN = 10;
const RANK_WORDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE".split(" ");
const SUIT_WORDS = ["CLUB", "DIAMOND", "HEART", "SPADE"];
const SUIT_SYMBOLS = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
export const RANK_LETTERS = "23456789TJQKA";
export const SUIT_LETTERS = "CDHS";
/** Emoji selectors, zero-width characters and byte order marks, which copying and pasting leave behind. */
export const INVISIBLE = /\p{Variation_Selector}|\p{Cf}/gu;

const RANK = `(\\d\\d?|[TJQKA]|${RANK_WORDS.join("|")})`;
const SUIT = `([CDHS]|(?:${SUIT_WORDS.join("|")})S?)`;
const GAP = "[ _:./-]{0,3}";
const RANK_FIRST = new RegExp(`^${RANK}${GAP}(?:OF${GAP})?${SUIT}$`);
const SUIT_FIRST = new RegExp(`^${SUIT}${GAP}${RANK}$`);
const JOKER_NAME = /^(?:X[X12]|[★☆🃏🂿🃟]|(?:RED|BLACK)?[ _-]?JOKER[ _-]?(?:RED|BLACK|[12])?)$/u;
const LONGEST_SPELLING = 24;

/** Unicode's pictures of cards: a row of 16 for each suit, which has a knight between the jack and the queen. */
const FIRST_PICTURE = 0x1f0a0;
const PICTURED_RANKS = " A23456789TJ QK";
const PICTURED_SUITS = "SHDC";

/** Upper case, with letters for suit symbols and for pictures of cards. */
export function lettered(word: string): string {
  const plain = word.normalize("NFKC").replace(INVISIBLE, "").trim().toUpperCase();
  return plain.replace(/[^ -~]/gu, (symbol) => {
    const suit = SUIT_SYMBOLS.findIndex((symbols) => symbols.includes(symbol));
    if (suit >= 0) return SUIT_LETTERS[suit];
    const place = (symbol.codePointAt(0) as number) - FIRST_PICTURE;
    const picture = `${PICTURED_RANKS[place % 16]}${PICTURED_SUITS[place >> 4]}`;
    return /^\w\w$/.test(picture) ? picture : symbol;
  });
}

/** Beside a suit's letter, 0 is a ten and 1 an ace or a ten cut short. Beside its name, ranks count from 0 or 1. */
function ranksOf(rank: string, suitIsLetter: boolean): number[] {
  if (!/\d/.test(rank)) {
    const place = rank.length === 1 ? RANK_LETTERS.indexOf(rank) : RANK_WORDS.indexOf(rank);
    return [place + LOWEST_RANK];
  }
  const number = Number(rank);
  if (number === 0) return suitIsLetter ? [TEN] : [ACE, TEN];
  if (number === 1) return suitIsLetter && rank === "1" ? [ACE, TEN] : [ACE];
  return number <= ACE ? [number] : [];
}

/** The cards that a word or a phrase could mean: none, one or two. */
export function meaningsOfText(text: string): Card[] {
  if (text.length > 2 * LONGEST_SPELLING) return [];
  const name = lettered(text);
  if (JOKER_NAME.test(name)) return [JOKER];
  const [rank, suit] = RANK_FIRST.exec(name)?.slice(1) ?? SUIT_FIRST.exec(name)?.slice(1).reverse() ?? [];
  if (rank === undefined) return [];
  return ranksOf(rank, suit.length === 1).map((value) => makeCard(value, SUIT_LETTERS.indexOf(suit[0])));
}

/** The same for an object, such as `{"suit": "spades", "value": 14}` or `{"code": "0H"}`. */
export function meaningsOfObject(object: object): Card[] {
  const fields = new Map(Object.entries(object).map(([key, value]) => [key.toLowerCase(), value]));
  const textsAt = (...keys: string[]): string[] =>
    keys
      .map((key) => fields.get(key))
      .flatMap((value) => (/string|number/.test(typeof value) ? [`${value}`] : []));
  const [suit = ""] = textsAt("suit", "suite", "s").map(lettered);
  const ranks = textsAt("rank", "face", "value", "number", "r", "v");
  if ([suit, ...ranks].some((text) => JOKER_NAME.test(lettered(text)))) return [JOKER];
  const suitWord = suit.length === 1 ? SUIT_WORDS[SUIT_LETTERS.indexOf(suit)] : suit;
  const meanings = (rank: string): Card[] => meaningsOfText(`${rank} OF ${suitWord}`);
  // Beside a rank that is named, a number is only the card's points.
  const named = ranks.filter((rank) => !/\d/.test(rank)).flatMap(meanings);
  const cards = named.length > 0 ? named : ranks.flatMap(meanings);
  return [
    ...new Set(cards.length > 0 ? cards : textsAt("code", "card", "name", "id").flatMap(meaningsOfText)),
  ];
}
