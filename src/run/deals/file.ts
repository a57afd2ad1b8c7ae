// Reads listed deals, from a file or from a program's own list.
import { DeckCheck } from "../../core/deals.js";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { findCard, parseCards, splitCards } from "../../core/notation.js";
import { MEGABYTE, textPieces } from "../input/files.js";
import { LineError, linesOf } from "../input/lines.js";
import { counted, formatCount } from "../input/numbers.js";
import { jsonEntries, startsAsJson } from "./json.js";
import { type DealEntry, lineEntries, peek } from "./lines.js";
import { DealList } from "./list.js";

const MOST_DEALS = 1_000_000;
const MOST_BYTES = 400 * MEGABYTE;

/**
 * Whether the first lines are the parts of one deal: single cards, or rows of them that add up to the deck. With
 * `short`, rows are deals of their own.
 */
function areParts(top: readonly DealEntry[], deckSize: number, short: boolean): boolean {
  if (top.length < 2 || top.some(({ cards }) => Array.isArray(cards))) return false;
  const rows = top.map(({ cards }) => splitCards(cards));
  if (rows.some((row) => row.length === 0)) return false;
  if (rows.every((row) => row.length === 1) && rows.some(([card]) => findCard(card) !== undefined))
    return true;
  const first = rows.flat().slice(0, deckSize).map(findCard);
  return !short && 2 * rows[0].length <= deckSize && new Set(first).size === deckSize;
}

/** A deal ends with the deck. With `short`, a gap between the lines ends it too, unless every line has one. */
function* joinParts(parts: Iterable<DealEntry>, deckSize: number, short: boolean): Generator<DealEntry> {
  let deal = { number: 0, cards: [] as unknown[] };
  let [last, step] = [0, 0];
  for (const { number, cards } of parts) {
    const isApart = short && step > 0 && number - last > step;
    if (deal.cards.length >= deckSize || (isApart && deal.cards.length > 0)) {
      yield deal;
      deal = { number, cards: [] };
    }
    deal.number ||= number;
    if (last > 0) step ||= number - last;
    last = number;
    const items = splitCards(cards);
    // What is no card is refused at its own line.
    if (items.some((item) => findCard(item) === undefined)) yield { number, cards };
    deal.cards.push(...items.slice(0, deckSize));
  }
  yield deal;
}

function collect(
  entries: Iterable<DealEntry>,
  name: string,
  place: string,
  game: AnyGame,
  rules: object,
  short: boolean,
): DealList {
  const check = new DeckCheck(game, rules);
  const deals = new DealList(game.deck(rules).length);
  for (const entry of entries) {
    if (deals.count === MOST_DEALS)
      throw new InputError(`${name} holds more than ${formatCount(MOST_DEALS)} deals. Split it.`);
    at(`${place} ${entry.number}`, () => {
      const cards = parseCards(entry.cards);
      check.deal(cards, short);
      deals.add(cards);
    });
  }
  if (deals.count > 0) return deals;
  throw new InputError(
    `${name} holds no deals. Write one deal a line, a CSV with a "deal" column, or a JSON array.`,
  );
}

function readFile(path: string, game: AnyGame, rules: object, short: boolean): DealList {
  const deckSize = game.deck(rules).length;
  const titles: number[] = [];
  const [[start], pieces] = peek(textPieces(path, MOST_BYTES), 1);
  try {
    if (start.startsWith("PK\x03\x04"))
      throw new InputError(`${path} is a workbook or a zip archive. Save it as CSV or plain text.`);
    if (start.includes("\0")) throw new InputError(`${path} is not UTF-8 text. Save it as CSV in UTF-8.`);
    const source = startsAsJson(start) ? jsonEntries(pieces) : lineEntries(linesOf(pieces), titles);
    const [top, all] = peek(source, deckSize);
    const entries = areParts(top, deckSize, short) ? joinParts(all, deckSize, short) : all;
    const deals = collect(entries, path, `${path}, line`, game, rules, short);
    const skipped =
      titles.length === 1
        ? `, below a title on line ${titles}`
        : `, below titles on lines ${titles.join(", ")}`;
    deals.origin = `Read ${counted(deals.count, "deal")} from ${path}${titles.length === 0 ? "" : skipped}.`;
    return deals;
  } catch (error) {
    throw error instanceof LineError ? new InputError(`${path}, ${error.message}`) : error;
  } finally {
    pieces.return(undefined);
  }
}

/** `source` is a file's path, or the deals themselves. */
export function readDeals(
  source: string | readonly unknown[],
  game: AnyGame,
  rules: object,
  short = false,
): DealList {
  if (typeof source === "string") return readFile(source, game, rules, short);
  const entries = source.map((deal, index) => ({
    number: index + 1,
    cards: typeof deal === "string" ? deal.replace(/#.*/, "") : deal,
  }));
  return collect(entries, "the list of deals", "deal", game, rules, short);
}

/** A run's own copy of its listed deals, in which even a line of one card is a deal. */
export function readKeptDeals(path: string, game: AnyGame, rules: object): DealList {
  function* entries(): Generator<DealEntry> {
    for (const { number, text } of linesOf(textPieces(path, MOST_BYTES))) yield { number, cards: text };
  }
  return collect(entries(), path, `${path}, line`, game, rules, true);
}
