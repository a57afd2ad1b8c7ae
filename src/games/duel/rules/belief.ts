// Where a seat thinks the cards are. With perfect recall it is all that the seat has seen, and is never wrong.
import { type Card, HIDDEN, JOKER, NO_CARD } from "../../../core/cards.js";
import { filled } from "../../../core/lists.js";

/** A card that was never seen, or is forgotten, is `HIDDEN`. The arrays are reused: copy what you keep. */
export interface KnownCards {
  /** Golf: by slot. Scat: the three cards of the hand, in no order. */
  readonly mine: readonly Card[];
  readonly theirs: readonly Card[];
  /** From the bottom up. */
  readonly discards: readonly Card[];
  /** The card that either seat has drawn or taken in this turn, or `NO_CARD`. */
  readonly drawn: Card;
}

export interface Belief extends KnownCards {
  /** For each card up to `JOKER`, how many copies are in none of the known places. */
  unseen(): ArrayLike<number>;
}

export class CardPlaces implements Belief {
  readonly mine: Card[];
  readonly theirs: Card[];
  readonly discards: Card[] = [];
  drawn = NO_CARD;
  private readonly left = new Uint8Array(JOKER + 1);

  constructor(
    handSize: number,
    readonly jokers: number,
  ) {
    this.mine = filled(handSize, HIDDEN);
    this.theirs = filled(handSize, HIDDEN);
  }

  unseen(): Uint8Array {
    const { left, mine, theirs, discards } = this;
    left.fill(1);
    left[JOKER] = this.jokers;
    for (let slot = 0; slot < mine.length; slot++) {
      strikeOff(left, mine[slot]);
      strikeOff(left, theirs[slot]);
    }
    for (let depth = 0; depth < discards.length; depth++) strikeOff(left, discards[depth]);
    if (this.drawn !== NO_CARD) strikeOff(left, this.drawn);
    return left;
  }
}

/** A confused seat may believe in more jokers than there are. */
function strikeOff(left: Uint8Array, card: Card): void {
  if (card !== HIDDEN && left[card] > 0) left[card]--;
}
