// Where a seat thinks the cards are. With perfect recall it is all that the seat has seen, and is never wrong.
import { type Card, HIDDEN, JOKER, NO_CARD } from "../../../core/cards.js";
import { filled } from "../../../core/fast/lists.js";

/** A card that was never seen, or is forgotten, is `HIDDEN`. The arrays are reused: copy what you keep. */
export interface KnownCards {
  /** Golf: by slot. Scat: the three cards of the hand, in no order. */
  readonly mine: readonly Card[];
  /** The next player's: the first of `others`. */
  readonly theirs: readonly Card[];
  /** The cards of the other players who are still in, in the order of play from the next. */
  readonly others: readonly (readonly Card[])[];
  /** From the bottom up. */
  readonly discards: readonly Card[];
  /** The card that any seat has drawn or taken in this turn, or `NO_CARD`. */
  readonly drawn: Card;
}

export interface Belief extends KnownCards {
  /** For each card up to `JOKER`, how many copies are in none of the known places. */
  unseen(): ArrayLike<number>;
}

export class CardPlaces implements Belief {
  readonly mine: Card[];
  readonly theirs: Card[];
  others: readonly Card[][];
  readonly discards: Card[] = [];
  drawn = NO_CARD;
  private readonly left = new Uint8Array(JOKER + 1);

  constructor(
    handSize: number,
    /** In each deck. */
    readonly jokers: number,
    readonly decks = 1,
    players = 2,
  ) {
    this.mine = filled(handSize, HIDDEN);
    this.others = filled(players - 1, 0).map(() => filled(handSize, HIDDEN));
    this.theirs = this.others[0];
  }

  unseen(): Uint8Array {
    const { left, mine, others, discards } = this;
    left.fill(this.decks);
    left[JOKER] = this.jokers * this.decks;
    for (let slot = 0; slot < mine.length; slot++) {
      strikeOff(left, mine[slot]);
      for (let other = 0; other < others.length; other++) strikeOff(left, others[other][slot]);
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
