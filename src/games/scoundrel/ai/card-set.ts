// Sets of cards as bits, so that sums and bounds over them are a few table look-ups.
import {
  ACE,
  type Card,
  CLUBS,
  DIAMONDS,
  HEARTS,
  LOWEST_RANK,
  SPADES,
  SUITS,
  suitOf,
} from "../../../core/cards.js";
import { isMonster, strength } from "../rules/moves.js";

/** The cards of one suit, a bit for each rank. */
export type Ranks = number;
const RANK_SETS = 1 << (ACE - LOWEST_RANK + 1);

export function bitOf(rank: number): Ranks {
  return 1 << (rank - LOWEST_RANK);
}

/** The ranks that a weapon with this reach can hit. */
export function ranksUpTo(reach: number): Ranks {
  return ((2 << reach) - 1) >> LOWEST_RANK;
}

/** 0 if there is none. */
export function highest(ranks: Ranks): number {
  return 31 - Math.clz32((ranks << LOWEST_RANK) | 1);
}

export function secondHighest(ranks: Ranks): number {
  return highest(ranks & ~((1 << highest(ranks)) >> LOWEST_RANK));
}

const DAMAGE = new Uint8Array((ACE + 1) * RANK_SETS);
for (let weapon = 0; weapon <= ACE; weapon++) {
  const row = weapon * RANK_SETS;
  for (let monster = LOWEST_RANK; monster <= ACE; monster++) {
    const bit = bitOf(monster);
    for (let weaker = 0; weaker < bit; weaker++)
      DAMAGE[row + bit + weaker] = DAMAGE[row + weaker] + Math.max(0, monster - weapon);
  }
}

/** What one monster of each rank costs against `weapon`, if it never wore. */
export function damageOf(monsters: Ranks, weapon: number): number {
  return DAMAGE[weapon * RANK_SETS + monsters];
}

export function sumOf(ranks: Ranks): number {
  return DAMAGE[ranks];
}

export class CardSet {
  readonly suits = new Int32Array(SUITS);

  get monsterSum(): number {
    return sumOf(this.suits[CLUBS]) + sumOf(this.suits[SPADES]);
  }

  get potionSum(): number {
    return sumOf(this.suits[HEARTS]);
  }

  get weapons(): Ranks {
    return this.suits[DIAMONDS];
  }

  clear(): void {
    for (let suit = 0; suit < SUITS; suit++) this.suits[suit] = 0;
  }

  add(card: Card): void {
    this.suits[suitOf(card)] |= bitOf(strength(card));
  }

  remove(card: Card): void {
    this.suits[suitOf(card)] &= ~bitOf(strength(card));
  }

  /** Whether it holds the other monster of this card's strength. */
  hasTwinOf(card: Card): boolean {
    return isMonster(card) && (this.suits[suitOf(card) ^ SPADES] & bitOf(strength(card))) !== 0;
  }

  copyFrom(other: CardSet): void {
    for (let suit = 0; suit < SUITS; suit++) this.suits[suit] = other.suits[suit];
  }
}
