// Golf's scoring. The score sheet and the bots use this one scorer.

import {
  ACE,
  CARD_CODES,
  type Card,
  HIDDEN,
  JACK,
  JOKER,
  KING,
  LOWEST_RANK,
  rankOf,
  SUITS,
} from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import { larger } from "../../../core/fast/branchless.js";
import { COLUMNS_OF_SIX, type GolfRules, golfDeck, type Slots } from "./switches.js";

/** Suits do not matter, so a card fits in four bits: 13 ranks, the joker and the hidden card. */
const FACE_BITS = 4;
const FACE_MASK = 15;
const SLOT_BITS = 3;
const SLOT_MASK = 7;

/** A swap as one number. Of two swaps the larger has the greater gain, or else the lower slot. */
function swap(gain: number, slot: number): number {
  return (gain << SLOT_BITS) | (SLOT_MASK - slot);
}

function faceOf(card: Card): number {
  return card >> 2;
}

/** A card with the face at `place` among `faces`. */
function cardAt(faces: number, place: number): Card {
  return Math.min(HIDDEN, ((faces >> (FACE_BITS * place)) & FACE_MASK) * SUITS);
}

/** A game and its bots share their tables: they take milliseconds to make, and one copy stays in the cache. */
const keptTables = new Map<string, { readonly groupWorth: Int16Array; readonly bestInColumn: Int32Array }>();
const MOST_KEPT_TABLES = 32;

export function golfPoints(card: Card, rules: GolfRules): number {
  if (card === JOKER) return rules.jokerValue;
  const rank = rankOf(card);
  if (rank === ACE) return 1;
  if (rank === LOWEST_RANK) return rules.twoValue;
  if (rank === KING) return rules.kingValue;
  return rank >= JACK ? rules.courtValue : rank;
}

/**
 * Scores layouts, in which a card may be `HIDDEN`. Such a card pairs with nothing and counts as the deck's
 * mean. To keep that a whole number, a *worth* is a score times `scale`.
 */
export class GolfScorer {
  /** The size of the deck. */
  readonly scale: number;
  private readonly cardWorth = new Int32Array(CARD_CODES);
  /** Cards are alike if their kinds are equal. A card that pairs with nothing has the kind NaN. */
  private readonly kind = new Float64Array(CARD_CODES);
  /** The worth of every square of four, or of every column of two, by its faces. */
  private readonly groupWorth: Int16Array;
  /** Six cards: the better swap in the left column, by its faces and then that of the card drawn. */
  private readonly bestInColumn: Int32Array;

  constructor(
    readonly slots: Slots,
    private readonly rules: GolfRules,
  ) {
    const deck = golfDeck(rules);
    this.scale = deck.length;
    for (let card = 0; card <= JOKER; card++) {
      this.cardWorth[card] = golfPoints(card, rules) * this.scale;
      this.kind[card] = rules.pairBy === "value" ? golfPoints(card, rules) : rankOf(card);
    }
    this.cardWorth[HIDDEN] = deck.reduce((total, card) => total + golfPoints(card, rules), 0);
    this.kind[HIDDEN] = Number.NaN;
    if (rules.jokerPair === "keep") this.kind[JOKER] = Number.NaN;

    const key = JSON.stringify([slots, rules]);
    const kept = keptTables.get(key);
    this.groupWorth = kept?.groupWorth ?? this.scoreGroups();
    this.bestInColumn = kept?.bestInColumn ?? this.findColumnSwaps();
    if (keptTables.size === MOST_KEPT_TABLES) keptTables.clear();
    keptTables.set(key, { groupWorth: this.groupWorth, bestInColumn: this.bestInColumn });
  }

  private findColumnSwaps(): Int32Array {
    return new Int32Array(this.slots === 4 ? 0 : 1 << (3 * FACE_BITS)).map((_, faces) => {
      const [top, bottom, card] = [cardAt(faces, 0), cardAt(faces, 1), cardAt(faces, 2)];
      const worth = this.columnWorth(top, bottom);
      const above = swap(worth - this.columnWorth(card, bottom), 0);
      return larger(above, swap(worth - this.columnWorth(top, card), COLUMNS_OF_SIX));
    });
  }

  alike(a: Card, b: Card): boolean {
    return this.kind[a] === this.kind[b];
  }

  /** The score of a layout. It is a whole number unless a card is hidden. */
  score(layout: ArrayLike<Card>): number {
    return this.worth(layout) / this.scale;
  }

  worth(layout: ArrayLike<Card>): number {
    if (this.slots === 4) return this.groupWorth[squareFaces(layout)];
    return (
      this.columnWorth(layout[0], layout[3]) +
      this.columnWorth(layout[1], layout[4]) +
      this.columnWorth(layout[2], layout[5])
    );
  }

  /** How much lower the layout's worth would be with `card` in `slot`. */
  gain(layout: ArrayLike<Card>, slot: number, card: Card): number {
    if (this.slots === 4) {
      const before = squareFaces(layout);
      const after = before ^ ((faceOf(layout[slot]) ^ faceOf(card)) << (FACE_BITS * slot));
      return this.groupWorth[before] - this.groupWorth[after];
    }
    const partner = layout[slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX];
    return this.columnWorth(layout[slot], partner) - this.columnWorth(card, partner);
  }

  /** The slot in which `card` gains most. Of equals, the lowest. */
  bestSlot(layout: ArrayLike<Card>, card: Card): number {
    return SLOT_MASK - (this.bestSwap(layout, card) & SLOT_MASK);
  }

  /** As `bestSlot`, or `NO_SLOT` if `card` gains nothing anywhere. */
  gainingSlot(layout: ArrayLike<Card>, card: Card): number {
    const best = this.bestSwap(layout, card);
    return best > SLOT_MASK ? SLOT_MASK - (best & SLOT_MASK) : NO_SLOT;
  }

  /** The gain of `card` in its best slot. */
  bestGain(layout: ArrayLike<Card>, card: Card): number {
    return this.bestSwap(layout, card) >> SLOT_BITS;
  }

  private bestSwap(layout: ArrayLike<Card>, card: Card): number {
    return this.slots === 4 ? this.bestInSquare(layout, card) : this.bestInColumns(layout, card);
  }

  private bestInSquare(layout: ArrayLike<Card>, card: Card): number {
    const { groupWorth } = this;
    const faces = squareFaces(layout);
    const worth = groupWorth[faces];
    // Each hexadecimal digit is a slot. Flipping a digit's `changes` puts the card there.
    const changes = faces ^ (faceOf(card) * 0x1111);
    return larger(
      larger(
        swap(worth - groupWorth[faces ^ (changes & 0x000f)], 0),
        swap(worth - groupWorth[faces ^ (changes & 0x00f0)], 1),
      ),
      larger(
        swap(worth - groupWorth[faces ^ (changes & 0x0f00)], 2),
        swap(worth - groupWorth[faces ^ (changes & 0xf000)], 3),
      ),
    );
  }

  private bestInColumns(layout: ArrayLike<Card>, card: Card): number {
    const { bestInColumn } = this;
    const drawn = faceOf(card) << (2 * FACE_BITS);
    const left = bestInColumn[columnFaces(layout[0], layout[3]) | drawn];
    // The table is for the left column, and a later slot makes a smaller swap.
    const middle = bestInColumn[columnFaces(layout[1], layout[4]) | drawn] - 1;
    const right = bestInColumn[columnFaces(layout[2], layout[5]) | drawn] - 2;
    return larger(larger(left, middle), right);
  }

  private scoreGroups(): Int16Array {
    if (this.slots === 6) {
      return new Int16Array(1 << (2 * FACE_BITS)).map((_, faces) =>
        this.scoreColumn(cardAt(faces, 0), cardAt(faces, 1)),
      );
    }
    return new Int16Array(1 << (4 * FACE_BITS)).map((_, faces) =>
      this.scoreSquare(cardAt(faces, 0), cardAt(faces, 1), cardAt(faces, 2), cardAt(faces, 3)),
    );
  }

  private columnWorth(a: Card, b: Card): number {
    return this.groupWorth[columnFaces(a, b)];
  }

  /** Six cards: a pair counts in a column only. */
  private scoreColumn(top: Card, bottom: Card): number {
    return this.alike(top, bottom) ? 0 : this.cardWorth[top] + this.cardWorth[bottom];
  }

  /** Four cards, in slot order: a pair counts in a row or a column, not on a diagonal. */
  private scoreSquare(a: Card, b: Card, c: Card, d: Card): number {
    const far = this.alike(a, b);
    const near = this.alike(c, d);
    const left = this.alike(a, c);
    const right = this.alike(b, d);
    if (far && near && left) return (this.rules.fourValue as number) * this.scale;
    const { cardWorth } = this;
    const unpaired =
      (far || left ? 0 : cardWorth[a]) +
      (far || right ? 0 : cardWorth[b]) +
      (near || left ? 0 : cardWorth[c]) +
      (near || right ? 0 : cardWorth[d]);
    const threeAlike = (far || near) && (left || right);
    return threeAlike && this.rules.triple === "pair" ? unpaired + cardWorth[far ? a : c] : unpaired;
  }
}

function columnFaces(top: Card, bottom: Card): number {
  return faceOf(top) | (faceOf(bottom) << FACE_BITS);
}

function squareFaces(layout: ArrayLike<Card>): number {
  return (
    faceOf(layout[0]) |
    (faceOf(layout[1]) << FACE_BITS) |
    (faceOf(layout[2]) << (2 * FACE_BITS)) |
    (faceOf(layout[3]) << (3 * FACE_BITS))
  );
}
