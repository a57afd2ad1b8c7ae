// What the seat to move knows in Golf and Scat.
import type { Card } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type { KnownCards } from "./belief.js";
import type { History } from "./history.js";
import { STOCK } from "./moves.js";
import type { DuelView } from "./view.js";

/** A card that the seat does not know is `HIDDEN`. */
export interface DuelPosition<Habits extends object = object> extends DuelView, KnownCards, History<Habits> {
  /** The discards that last refilled the stock. They cannot lie in a slot that was filled before that. */
  readonly refilled: readonly Card[];
}

/** The cards of a position, with one dealt to every place that it does not know. */
export interface SampledCards {
  /** By seat. */
  readonly hands: readonly Uint8Array[];
  readonly discards: Uint8Array;
  readonly stock: Uint8Array;
  readonly stockSize: number;
}

/** What the position knows of the cards of a player who is still in. */
export function knownCardsOf(
  { mine, others, opponents, seat: owner }: DuelPosition,
  seat: Seat,
): readonly Card[] {
  return seat === owner ? mine : others[opponents.indexOf(seat)];
}

/** Whether the turn at `index` drew from the stock since it was last refilled. */
export function cameFromRefill({ turns }: DuelPosition, index: number): boolean {
  if (index < 0 || turns[index].move !== STOCK) return false;
  let refill = turns.length - 1;
  while (refill >= 0 && !turns[refill].refill) refill--;
  return refill >= 0 && refill <= index;
}
