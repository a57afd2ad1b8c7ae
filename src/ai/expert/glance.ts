// A quick look at a described view: which cards it shows, and a number that tells it from other views.
import { CARD_CODES, type Card, HIDDEN, NO_CARD } from "../../core/cards.js";
import type { Json } from "../../core/game.js";
import { formatCard } from "../../core/notation.js";
import { FACES } from "./sightings.js";

export type Fields = { readonly [key: string]: Json };

const LETTERS = 128;
/** A fraction is told in these parts. */
export const PARTS = 10;

/** By the codes of a card's two letters. A map would have to hash each new string. */
const CARDS = new Int8Array(LETTERS * LETTERS).fill(NO_CARD);
for (const card of [...Array(FACES).keys(), HIDDEN])
  CARDS[formatCard(card).charCodeAt(0) * LETTERS + formatCard(card).charCodeAt(1)] = card;

/** `NO_CARD` unless `value` is a card in notation. */
export function cardOf(value: Json | undefined): Card {
  if (typeof value !== "string" || value.length !== 2) return NO_CARD;
  const rank = value.charCodeAt(0);
  const suit = value.charCodeAt(1);
  return (rank | suit) < LETTERS ? CARDS[rank * LETTERS + suit] : NO_CARD;
}

/** Folds `number` into a digest, which is all but never the same for other numbers or another order. */
export function folded(digest: number, number: number): number {
  const mixed = Math.imul(digest ^ number, 0x9e3779b1) + 1;
  return (mixed ^ (mixed >>> 15)) >> 1;
}

function foldedText(digest: number, text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 131) + text.charCodeAt(index)) | 0;
  return folded(digest, sum);
}

export class Glance {
  fields: Fields = {};
  digest = 0;
  /** The first `count` are the cards in view, and `shown` says how often each is. */
  readonly cards: Card[] = [];
  count = 0;
  readonly shown = new Uint8Array(CARD_CODES);

  /** A view that is not an object is its own one field. */
  take(described: Json): this {
    const isObject = typeof described === "object" && described !== null && !Array.isArray(described);
    const fields: Fields = isObject ? (described as Fields) : { view: described };
    while (this.count > 0) this.shown[this.cards[--this.count]] = 0;
    let digest = 0;
    for (const key in fields) digest = this.fold(digest ^ key.length, fields[key]);
    this.fields = fields;
    this.digest = digest;
    return this;
  }

  private fold(start: number, value: Json): number {
    if (typeof value === "number") return folded(start, value * PARTS);
    if (typeof value === "string") {
      const card = cardOf(value);
      if (card === NO_CARD) return foldedText(start, value);
      this.cards[this.count++] = card;
      this.shown[card]++;
      return folded(start, ~card);
    }
    if (typeof value !== "object" || value === null) return folded(start, value === true ? 1 : 2);
    let digest = start;
    if (Array.isArray(value))
      for (let index = 0; index < value.length; index++) digest = this.fold(digest, value[index]);
    else for (const key in value) digest = this.fold(foldedText(digest, key), (value as Fields)[key]);
    return folded(digest, 3);
  }
}
