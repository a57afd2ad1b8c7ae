import { type Card, NO_CARD } from "../../../core/cards.js";
import { NOBODY } from "../../../core/events.js";
import type { Json, Seat } from "../../../core/game.js";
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
  "out",
] as const;

type Described = { readonly [key: string]: Json };

const NONE: readonly number[] = [];

export class DuelView {
  /** Whose view this is. */
  readonly seat: Seat = 0;
  /** The other players who are still in, in the order of play from the next. */
  readonly opponents: readonly Seat[] = NONE;
  /** The top of the discards, or `NO_CARD` while the only one is in a player's hand. */
  readonly topDiscard: Card = NO_CARD;
  readonly stockSize: number = 0;
  /** The card drawn or taken in this turn: `NO_CARD` before, and `HIDDEN` if an opponent drew it from the stock. */
  readonly drawn: Card = NO_CARD;
  /** Whether `drawn` came from the discards. */
  readonly took: boolean = false;
  readonly mayKnock: boolean = false;
  /** Whether this is the last turn of the player to move. The round ends when play comes back to `knocker`. */
  readonly lastTurn: boolean = false;
  /** Who has knocked or gone out in this round, or `NOBODY`. */
  readonly knocker: Seat = NOBODY;
  /** From 1. */
  readonly round: number = 0;
  /** How many turns this round has had. */
  readonly turn: number = 0;
  /** By seat: points in Golf, and losses in Scat, from the finished rounds. */
  readonly totals: readonly number[] = NONE;
  readonly myTotal: number = 0;
  /** The next player's. */
  readonly theirTotal: number = 0;
}

/** Who sits where, as one of the players still in sees it. */
export type Seating = Pick<DuelView, "seat" | "opponents">;

/** How many places after the viewer `seat` plays, among those still in. The viewer's own place is 0. */
export function placeOfSeat({ opponents }: Seating, seat: Seat): number {
  return opponents.indexOf(seat) + 1;
}

/** The player `place` places after the viewer, or before if it is negative, going round the table. */
export function seatAt({ seat, opponents }: Seating, place: number): Seat {
  const players = opponents.length + 1;
  const within = ((place % players) + players) % players;
  return within === 0 ? seat : opponents[within - 1];
}

/** In notation, where seats count from 1. The players' `cards` come before the rest, since a reader looks for them first. */
export function describeTable(view: DuelView, cards: Described): Described {
  const seating = { seat: view.seat + 1, opponents: view.opponents.map((seat) => seat + 1) };
  const first = { ...seating, ...cards };
  const rest = Object.entries(view).filter(([key]) => !(key in first));
  return {
    ...first,
    ...Object.fromEntries(rest),
    knocker: view.knocker === NOBODY ? null : view.knocker + 1,
    totals: [...view.totals],
    topDiscard: cardOrNull(view.topDiscard),
    drawn: cardOrNull(view.drawn),
  };
}

/** The line of a text table that shows the piles. `view` is that of the seat to move. */
export function drawPiles(view: DuelView): string {
  const inHand =
    view.drawn === NO_CARD ? "" : `   ${view.took ? "taken" : "drawn"}: ${cardOrNull(view.drawn)}`;
  const discard = cardOrNull(view.topDiscard) ?? "none";
  return `round ${view.round}   stock: ${view.stockSize}   discard: ${discard}${inHand}`;
}
