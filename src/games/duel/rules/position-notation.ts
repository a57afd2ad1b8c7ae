// The fields that positions of Golf and Scat share, as users write them.
import { type Card, HIDDEN, JOKER, NO_CARD } from "../../../core/cards.js";
import { at, InputError } from "../../../core/errors.js";
import { NOBODY } from "../../../core/events.js";
import { filled } from "../../../core/fast/lists.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import type { FieldReader } from "../../../core/positions/fields.js";
import { everySeat } from "../../../core/seats.js";
import type { KnownCards } from "./belief.js";
import type { Turn } from "./history.js";
import type { MatchRules } from "./match.js";
import type { Hands } from "./memory.js";
import type { DuelPosition } from "./position.js";
import { checkTurns, formatTurn, parseTurns } from "./turn-notation.js";
import { placeOfSeat, type Seating, seatAt } from "./view.js";

/** The name of a field for each opponent: `theirs`, `theirs2`, `theirs3` and so on. */
export function keyFor(name: string, other: number): string {
  return other === 0 ? name : `${name}${other + 1}`;
}

export function keysFor(name: string, players: number): string[] {
  return everySeat(players - 1).map((other) => keyFor(name, other));
}

/** The fields that both games have, with this many players still in. */
export function duelFields(players: number): string[] {
  return [
    "discards",
    ...keysFor("theirs", players),
    ..."drawn took lastTurn knocker turn round myTotal".split(" "),
    ...keysFor("theirTotal", players),
    ..."turns upcard stockSize".split(" "),
  ];
}

/** What the rules in force allow, and what the game makes of the fields that are left out. */
export interface Bounds extends MatchRules {
  readonly deck: readonly Card[];
  readonly turnLimit: number;
  readonly rounds: number;
  readonly leastTotal: number;
  readonly mostTotal: number;
  /** The round of a position that names none. */
  usualRound(totals: readonly number[]): number;
  /** The fewest turns that a player has had, if these cards of theirs are known. */
  turnsShown(cards: readonly Card[], mine: boolean): number;
}

export function readCard(fields: FieldReader, key: string): Card {
  const cards = fields.cards(key, []);
  if (cards.length > 1) throw new InputError(`${key} is one card, not ${cards.length}.`);
  return cards[0] ?? NO_CARD;
}

/** Returns how many cards of the deck are in none of the places. */
function countStock({ mine, others, discards, drawn }: KnownCards, deck: readonly Card[]): number {
  const placed = [...mine, ...others.flat(), ...discards, ...(drawn === NO_CARD ? [] : [drawn])];
  if (placed.length > deck.length)
    throw new InputError(`the position has ${placed.length} cards, and the deck only ${deck.length}.`);
  for (const card of new Set(placed)) {
    const copies = (cards: readonly Card[]): number => cards.filter((other) => other === card).length;
    if (card === HIDDEN || copies(placed) <= copies(deck)) continue;
    throw new InputError(
      card === JOKER
        ? `the deck has ${copies(deck)} jokers, and the position ${copies(placed)}.`
        : `${formatCard(card)} is in the position ${copies(deck) === 1 ? "twice" : "more than twice"}. A card that was drawn or taken is listed only as that.`,
    );
  }
  return deck.length - placed.length;
}

/** How many places after this seat the knocker sits, or 0 if nobody has knocked. */
function readKnockerPlace(fields: FieldReader, opponents: number): number {
  if (!fields.flag("lastTurn", fields.has("knocker"))) {
    if (fields.has("knocker"))
      throw new InputError("knocker is given only on a last turn, and lastTurn is false.");
    return 0;
  }
  if (opponents > 1 && !fields.has("knocker"))
    throw new InputError(
      "on a last turn the position needs `knocker`: 1 for the next player, 2 for the one after, and so on.",
    );
  return fields.integer("knocker", 1, opponents, 1);
}

/** One less than the discards, unless the known cards or a knock show that there have been more turns. */
function usualTurn({ mine, others, discards }: KnownCards, knockerPlace: number, bounds: Bounds): number {
  const players = others.length + 1;
  const leastBy = [mine, ...others].map((cards, place) => {
    const had = bounds.turnsShown(cards, place === 0);
    return (place > 0 && place === knockerPlace ? Math.max(1, had) : had) * players - place;
  });
  return Math.min(Math.max(discards.length - 1, ...leastBy), bounds.turnLimit - 1);
}

/** A written position has no seat numbers. Those still in get the first seats, and the start has moved on each round. */
function seatingOf(players: number, round: number, startedAgo: number, { starter }: Bounds): Seating {
  const seat = ((starter === "first" ? 0 : round - 1) + startedAgo) % players;
  return { seat, opponents: everySeat(players - 1).map((other) => (seat + 1 + other) % players) };
}

/**
 * All but `mayKnock`, `turns`, `habits` and `refilled`, which are left empty. `openedBefore` counts the players who
 * have made their opening flips before this seat's.
 */
export function readTable(
  fields: FieldReader,
  hands: Omit<KnownCards, "discards" | "theirs">,
  took: boolean,
  bounds: Bounds,
  openedBefore = 0,
): DuelPosition {
  const discards = fields.cardsOrHidden("discards");
  if (discards.length === 0 && !took) throw new InputError("discards is empty. List at least the top card.");
  if (discards.at(-1) === HIDDEN && !took)
    throw new InputError("the top discard lies face up, so it cannot be ??.");
  const cards = { ...hands, theirs: hands.others[0], discards };
  const players = hands.others.length + 1;
  const inStock = countStock(cards, bounds.deck);
  const knockerPlace = readKnockerPlace(fields, players - 1);
  const usual = fields.has("turns") ? fields.words("turns").length : usualTurn(cards, knockerPlace, bounds);
  const turn = fields.integer("turn", 0, bounds.turnLimit - 1, Math.min(usual, bounds.turnLimit - 1));
  const byPlace = ["myTotal", ...keysFor("theirTotal", players)].map((key) =>
    fields.integer(key, bounds.leastTotal, bounds.mostTotal, 0),
  );
  const round = fields.has("round") ? fields.integer("round", 1, bounds.rounds) : bounds.usualRound(byPlace);
  const seating = seatingOf(players, round, turn || openedBefore, bounds);
  // The seats beyond `players` are out.
  const totals = filled(bounds.players, bounds.mostTotal + 1);
  for (const [place, total] of byPlace.entries()) totals[seatAt(seating, place)] = total;
  return {
    ...cards,
    ...seating,
    topDiscard: discards.at(-1) ?? NO_CARD,
    stockSize: fields.integer("stockSize", 0, inStock, inStock),
    took,
    mayKnock: false,
    lastTurn: knockerPlace > 0,
    knocker: knockerPlace > 0 ? seatAt(seating, knockerPlace) : NOBODY,
    round,
    turn,
    totals,
    myTotal: byPlace[0],
    theirTotal: byPlace[1],
    refilled: [],
    turns: [],
    habits: {},
  };
}

export function readTurns(fields: FieldReader, position: DuelPosition, hands: Hands): Turn[] {
  const upcard = fields.has("upcard") ? readCard(fields, "upcard") : (position.discards[0] ?? position.drawn);
  const turns = at("turns", () => parseTurns(fields.words("turns"), upcard, hands, position));
  if (turns.length > 0) checkTurns({ ...position, turns });
  return turns;
}

/** Fields at their defaults are left out. */
export function writeTable(position: DuelPosition, deckSize: number): PositionFields {
  const { mine, opponents, discards, drawn, lastTurn, round, turn, turns, totals, stockSize, habits } =
    position;
  const inStock = deckSize - (opponents.length + 1) * mine.length - discards.length - +(drawn !== NO_CARD);
  const byKey = [
    ["myTotal", position.myTotal],
    ...opponents.map((seat, other) => [keyFor("theirTotal", other), totals[seat]]),
  ];
  const hasTotals = byKey.some(([, total]) => total !== 0);
  return {
    discards: discards.map(formatCard),
    ...(lastTurn && { lastTurn }),
    ...(lastTurn && opponents.length > 1 && { knocker: placeOfSeat(position, position.knocker) }),
    turn,
    ...((round > 1 || hasTotals) && { round }),
    ...(hasTotals && Object.fromEntries(byKey)),
    ...(turns.length > 0 && { turns: turns.map(formatTurn) }),
    ...(turns.length > 0 && turns[0].top !== discards[0] && { upcard: formatCard(turns[0].top) }),
    ...(stockSize !== inStock && { stockSize }),
    ...Object.fromEntries(Object.entries(habits).filter(([, value]) => value !== 0)),
  };
}
