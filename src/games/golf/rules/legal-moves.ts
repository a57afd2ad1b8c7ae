// The moves that each phase of a turn of Golf allows, in arrays that are reused.
import { ListPool } from "../../../core/fast/lists.js";
import type { Move } from "../../../core/game.js";
import { DROP, flip, KNOCK, put, STOCK, TAKE } from "../../duel/rules/moves.js";
import { hasSlot, type SlotSet } from "./layout.js";
import type { GolfRules, Slots } from "./switches.js";

/** An empty stock is refilled from the discards under the top one. Only a short deal can leave neither. */
export function stockCanBeDrawn(stockSize: number, discards: number): boolean {
  return stockSize > 0 || discards > 1;
}

export class LegalMoves {
  private readonly lists = new ListPool();
  private readonly mayReturnDiscard: boolean;

  constructor(
    private readonly slots: Slots,
    rules: GolfRules,
  ) {
    this.mayReturnDiscard = rules.returnDiscard === true;
  }

  mayDrop(took: boolean): boolean {
    return !took || this.mayReturnDiscard;
  }

  flips(faceDown: SlotSet): readonly Move[] {
    let count = 0;
    for (let left = faceDown; left !== 0; left &= left - 1) count++;
    const moves = this.lists.lend(count);
    for (let slot = 0, next = 0; next < count; slot++)
      if (hasSlot(faceDown, slot)) moves[next++] = flip(slot);
    return moves;
  }

  draws(hasStock: boolean, mayKnock: boolean): readonly Move[] {
    if (!hasStock) return mayKnock ? [TAKE, KNOCK] : [TAKE];
    return mayKnock ? this.lists.three(STOCK, TAKE, KNOCK) : this.lists.two(STOCK, TAKE);
  }

  placings(took: boolean): readonly Move[] {
    const { slots } = this;
    const moves = this.lists.lend(this.mayDrop(took) ? slots + 1 : slots);
    // Where the card may not be dropped, the last slot is written over `drop`.
    moves[moves.length - 1] = DROP;
    moves[0] = put(0);
    moves[1] = put(1);
    moves[2] = put(2);
    moves[3] = put(3);
    if (slots === 6) {
      moves[4] = put(4);
      moves[5] = put(5);
    }
    return moves;
  }
}
