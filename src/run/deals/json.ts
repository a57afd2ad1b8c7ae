// Deals in JSON: an array of them, one a line, or a single one.
import { findCard, quote } from "../../core/notation.js";
import { jsonValuesOf } from "../input/json.js";
import { LineError } from "../input/lines.js";
import type { DealEntry } from "./lines.js";

const DEAL_KEYS = ["deal", "cards", "deck"];
const LIST_KEYS = ["deals", "days"];
const MOST_CARDS = 1000;

/** A title such as `[Easy deals]` is not JSON, and neither is `[7D, 9S]`. */
export function startsAsJson(text: string): boolean {
  return /^(?:\[\s*["[{\]]|\[ *\n|\{\s*")/.test(text.replace(/^(?:\s|(?:#|\/\/|```).*){0,5000}/, ""));
}

/** Python prints a list's texts in single quotes. */
function* doubleQuoted(pieces: Iterable<string>): Generator<string> {
  let isPython: boolean | undefined;
  for (const piece of pieces) {
    isPython ??= /^[^"]*\[\s*'/.test(piece);
    yield isPython ? piece.replaceAll("'", '"') : piece;
  }
}

function fieldOf(value: unknown, keys: readonly string[]): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  return Object.entries(value).find(([key]) => keys.includes(key.toLowerCase()))?.[1];
}

function cardsOf(deal: unknown, number: number): unknown {
  const [cards, date] = [fieldOf(deal, DEAL_KEYS), fieldOf(deal, ["date"])];
  if (date !== undefined && String(cards ?? "").trim() === "")
    throw new LineError(number, `the day ${quote(String(date))} has no deal.`);
  return cards ?? deal;
}

function* entriesIn(value: unknown, number: number): Generator<DealEntry> {
  const list = fieldOf(value, LIST_KEYS);
  if (Array.isArray(list)) {
    for (const deal of list) yield { number, cards: cardsOf(deal, number) };
    return;
  }
  const cards = cardsOf(value, number);
  if (cards instanceof Object && !Array.isArray(cards) && !/"(suite?|code)"/i.test(JSON.stringify(cards)))
    throw new LineError(number, 'an object needs a "deal", or a list of "deals".');
  yield { number, cards };
}

export function* jsonEntries(pieces: Iterable<string>): Generator<DealEntry> {
  // An outermost array that begins with a card is itself a deal.
  let deal: { number: number; cards: unknown[] } | undefined;
  let array = 0;
  for (const item of jsonValuesOf(doubleQuoted(pieces))) {
    const { value } = item;
    if (item.array !== array) {
      if (deal !== undefined) yield deal;
      array = item.array;
      const isCard = array !== 0 && findCard(value) !== undefined;
      deal = isCard ? { number: item.number, cards: [] } : undefined;
    }
    if (deal === undefined) yield* entriesIn(value, item.number);
    else if (deal.cards.push(value) > MOST_CARDS) break;
  }
  if (deal !== undefined) yield deal;
}
