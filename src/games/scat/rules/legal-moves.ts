// The moves that each half of a turn of Scat allows, in arrays that are reused.
import type { Card } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { ListPool } from "../../../core/lists.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import type { Hand } from "./hand.js";

export class LegalMoves {
  private readonly lists = new ListPool();

  draws(stockSize: number, lastTurn: boolean): readonly Move[] {
    const withoutDrawing = lastTurn ? STAND : KNOCK;
    // Only a short deal can leave nothing to draw.
    return stockSize > 0
      ? this.lists.three(STOCK, TAKE, withoutDrawing)
      : this.lists.two(TAKE, withoutDrawing);
  }

  /** A card is also the move that discards it. A taken card may not be discarded in the same turn. */
  discards(hand: Hand, drawn: Card, took: boolean): readonly Move[] {
    return took ? hand.lendWithout(drawn, this.lists) : hand.lend(this.lists);
  }
}
