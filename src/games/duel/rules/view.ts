import { type Card, NO_CARD } from "../../../core/cards.js";
import { cardOrNull } from "../../../core/notation.js";

/** docs/bots.md says what each kind carries. */
export const DUEL_EVENT_KINDS = [
  "round",
  "peek",
  "upcard",
  "flip",
  "stock",
  "take",
  "put",
  "discard",
  "knock",
  "stand",
  "refill",
  "reveal",
  "score",
] as const;

export interface DuelView {
  /** The top of the discards, or `NO_CARD` while the only one is in a player's hand. */
  readonly topDiscard: Card;
  readonly stockSize: number;
  /** The card drawn or taken in this turn: `NO_CARD` before, and `HIDDEN` if the opponent drew it from the stock. */
  readonly drawn: Card;
  /** Whether `drawn` came from the discards. */
  readonly took: boolean;
  readonly mayKnock: boolean;
  /** Whether the round ends with this turn. */
  readonly lastTurn: boolean;
  /** From 1. */
  readonly round: number;
  /** How many turns this round has had. */
  readonly turn: number;
  /** Points in Golf, and losses in Scat, from the finished rounds. */
  readonly myTotal: number;
  readonly theirTotal: number;
}

export function describePiles(view: DuelView): { topDiscard: string | null; drawn: string | null } {
  return { topDiscard: cardOrNull(view.topDiscard), drawn: cardOrNull(view.drawn) };
}

/** The line of a text table that shows the piles. `view` is that of the seat to move. */
export function drawPiles(view: DuelView): string {
  const inHand =
    view.drawn === NO_CARD ? "" : `   ${view.took ? "taken" : "drawn"}: ${cardOrNull(view.drawn)}`;
  const discard = cardOrNull(view.topDiscard) ?? "none";
  return `round ${view.round}   stock: ${view.stockSize}   discard: ${discard}${inHand}`;
}
