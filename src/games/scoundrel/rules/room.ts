import { type Card, makeCard } from "../../../core/cards.js";
import { CARD_BITS, CARD_MASK, FewCards, LOW_BIT_OF_EACH } from "../../../core/fast/few-cards.js";
import type { ListPool } from "../../../core/fast/lists.js";
import type { Move } from "../../../core/game.js";
import { FLEE, withWeapon } from "./moves.js";

const TOP_BIT = 0x80;
/** By the number of cards, a flag for each place that holds one. */
const PLACES_FILLED = Int32Array.of(0, 0x01, 0x0101, 0x010101, LOW_BIT_OF_EACH);

function countFlags(flags: number): number {
  return Math.imul(flags, LOW_BIT_OF_EACH) >> (3 * CARD_BITS);
}

/** Lists the plays of the card in the low byte of `cards`, and returns where the next go. */
function listPlays(moves: Move[], next: number, cards: number, targets: number): number {
  const card = cards & CARD_MASK;
  const last = next + (targets & 1);
  // Where the weapon cannot be used, the plain move is written over the armed one.
  moves[last] = withWeapon(card);
  moves[next] = card;
  return last + 1;
}

/** The face-up cards, in order. */
export class Room extends FewCards {
  /** The cards, in an array from `lists`. */
  lend(lists: ListPool): readonly Card[] {
    const { cards, size } = this;
    const list = lists.lend(size);
    if (size > 0) list[0] = cards & CARD_MASK;
    if (size > 1) list[1] = (cards >> CARD_BITS) & CARD_MASK;
    if (size > 2) list[2] = (cards >> (2 * CARD_BITS)) & CARD_MASK;
    if (size > 3) list[3] = cards >> (3 * CARD_BITS);
    return list;
  }

  /** `flee` if allowed, then each card, and after a monster within `weaponReach` its fight with the weapon. */
  lendMoves(lists: ListPool, mayFlee: boolean, weaponReach: number): readonly Move[] {
    const { cards, size } = this;
    const targets = this.monstersUpTo(weaponReach);
    let next = mayFlee ? 1 : 0;
    const moves = lists.lend(next + size + countFlags(targets));
    if (next > 0) moves[0] = FLEE;
    if (size > 0) next = listPlays(moves, next, cards, targets);
    if (size > 1) next = listPlays(moves, next, cards >> CARD_BITS, targets >> CARD_BITS);
    if (size > 2) next = listPlays(moves, next, cards >> (2 * CARD_BITS), targets >> (2 * CARD_BITS));
    if (size > 3) listPlays(moves, next, cards >> (3 * CARD_BITS), targets >> (3 * CARD_BITS));
    return moves;
  }

  /** A flag, in the low bit of its byte, for each monster no stronger than `strength`. */
  private monstersUpTo(strength: number): number {
    const { cards } = this;
    const present = PLACES_FILLED[this.size];
    // Clubs and spades are the suits whose two bits are equal.
    const monsters = ~(cards ^ (cards >> 1));
    // Adding the rest of the way to a byte's top bit sets that bit in each card that is too strong.
    const tooStrong =
      (cards + Math.imul(TOP_BIT - makeCard(strength + 1, 0), LOW_BIT_OF_EACH)) >> (CARD_BITS - 1);
    return present & monsters & ~tooStrong;
  }
}
