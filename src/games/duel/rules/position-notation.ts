// The fields that positions of Golf and Scat share, as users write them.
import { type Card, HIDDEN, JOKER, NO_CARD } from "../../../core/cards.js";
import { at, InputError } from "../../../core/errors.js";
import { formatCard } from "../../../core/notation.js";
import type { PositionFields } from "../../../core/position.js";
import type { FieldReader } from "../../../core/position-fields.js";
import type { KnownCards } from "./belief.js";
import type { Turn } from "./history.js";
import type { Hands } from "./memory.js";
import type { DuelPosition } from "./position.js";
import { checkTurns, formatTurn, parseTurns } from "./turn-notation.js";

export const DUEL_FIELDS =
  "discards theirs drawn took lastTurn turn round myTotal theirTotal turns upcard stockSize";

/** What the rules in force allow. */
export interface Bounds {
  readonly deck: readonly Card[];
  readonly turnLimit: number;
  readonly rounds: number;
  readonly leastTotal: number;
  readonly mostTotal: number;
}

export function readCard(fields: FieldReader, key: string): Card {
  const cards = fields.cards(key, []);
  if (cards.length > 1) throw new InputError(`${key} is one card, not ${cards.length}.`);
  return cards[0] ?? NO_CARD;
}

/** Returns how many cards of the deck are in none of the places. */
function countStock({ mine, theirs, discards, drawn }: KnownCards, deck: readonly Card[]): number {
  const placed = [...mine, ...theirs, ...discards, ...(drawn === NO_CARD ? [] : [drawn])];
  if (placed.length > deck.length)
    throw new InputError(`the position has ${placed.length} cards, and the deck only ${deck.length}.`);
  for (const card of new Set(placed)) {
    const copies = (cards: readonly Card[]): number => cards.filter((other) => other === card).length;
    if (card === HIDDEN || copies(placed) <= copies(deck)) continue;
    throw new InputError(
      card === JOKER
        ? `the deck has ${copies(deck)} jokers, and the position ${copies(placed)}.`
        : `${formatCard(card)} is in the position twice. A card that was drawn or taken is listed only as that.`,
    );
  }
  return deck.length - placed.length;
}

/** All but `mayKnock`, `turns`, `habits` and `refilled`, which are left empty. */
export function readTable(
  fields: FieldReader,
  hands: Omit<KnownCards, "discards">,
  took: boolean,
  bounds: Bounds,
): DuelPosition {
  const discards = fields.cardsOrHidden("discards");
  if (discards.length === 0 && !took) throw new InputError("discards is empty. List at least the top card.");
  if (discards.at(-1) === HIDDEN && !took)
    throw new InputError("the top discard lies face up, so it cannot be ??.");
  const cards = { ...hands, discards };
  const inStock = countStock(cards, bounds.deck);
  const lastTurn = fields.flag("lastTurn", false);
  const usualTurn = fields.has("turns")
    ? fields.words("turns").length
    : Math.max(discards.length - 1, +lastTurn);
  return {
    ...cards,
    topDiscard: discards.at(-1) ?? NO_CARD,
    stockSize: fields.integer("stockSize", 0, inStock, inStock),
    took,
    mayKnock: false,
    lastTurn,
    round: fields.integer("round", 1, bounds.rounds, 1),
    turn: fields.integer("turn", 0, bounds.turnLimit - 1, Math.min(usualTurn, bounds.turnLimit - 1)),
    myTotal: fields.integer("myTotal", bounds.leastTotal, bounds.mostTotal, 0),
    theirTotal: fields.integer("theirTotal", bounds.leastTotal, bounds.mostTotal, 0),
    refilled: [],
    turns: [],
    habits: {},
  };
}

export function readTurns(fields: FieldReader, position: DuelPosition, hands: Hands): Turn[] {
  const upcard = fields.has("upcard") ? readCard(fields, "upcard") : (position.discards[0] ?? position.drawn);
  const turns = at("turns", () => parseTurns(fields.words("turns"), upcard, hands));
  if (turns.length > 0) checkTurns({ ...position, turns });
  return turns;
}

/** Fields at their defaults are left out. */
export function writeTable(position: DuelPosition, deckSize: number): PositionFields {
  const { mine, discards, drawn, lastTurn, round, turn, turns, myTotal, theirTotal, stockSize, habits } =
    position;
  const inStock = deckSize - 2 * mine.length - discards.length - +(drawn !== NO_CARD);
  return {
    discards: discards.map(formatCard),
    ...(lastTurn && { lastTurn }),
    turn,
    ...(round > 1 && { round }),
    ...((myTotal !== 0 || theirTotal !== 0) && { myTotal, theirTotal }),
    ...(turns.length > 0 && { turns: turns.map(formatTurn) }),
    ...(turns.length > 0 && turns[0].top !== discards[0] && { upcard: formatCard(turns[0].top) }),
    ...(stockSize !== inStock && { stockSize }),
    ...Object.fromEntries(Object.entries(habits).filter(([, value]) => value !== 0)),
  };
}
