// Sets of cards as bits, so that sums and bounds over them are a few table look-ups.
import {
  ACE,
  type Card,
  CLUBS,
  DIAMONDS,
  HEARTS,
  LOWEST_RANK,
  makeCard,
  SPADES,
  standardDeck,
  suitOf,
} from "../../../core/cards.js";
import { strength } from "../rules/moves.js";

/** The cards of one suit, a bit for each rank. */
export type Ranks = number;
const RANK_SETS = 1 << (ACE - LOWEST_RANK + 1);

function bitOf(rank: number): Ranks {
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

/** It takes milliseconds, so it waits for the first set of cards. */
function fillDamage(): void {
  for (let weapon = 0; weapon <= ACE; weapon++) {
    const row = weapon * RANK_SETS;
    for (let monster = LOWEST_RANK; monster <= ACE; monster++) {
      const bit = bitOf(monster);
      for (let weaker = 0; weaker < bit; weaker++)
        DAMAGE[row + bit + weaker] = DAMAGE[row + weaker] + Math.max(0, monster - weapon);
    }
  }
}

/** What one monster of each rank costs against `weapon`, if it never wore. */
export function damageOf(monsters: Ranks, weapon: number): number {
  return DAMAGE[weapon * RANK_SETS + monsters];
}

export function sumOf(ranks: Ranks): number {
  return DAMAGE[ranks];
}

/** A word holds two suits. */
const SECOND_SUIT_AT = 16;
const ONE_SUIT = RANK_SETS - 1;

function bitsOf(first: number, second: number): Int32Array {
  return Int32Array.from(standardDeck(), (card) => {
    const bit = bitOf(strength(card));
    return suitOf(card) === first ? bit : suitOf(card) === second ? bit << SECOND_SUIT_AT : 0;
  });
}

const BLACK_BIT = bitsOf(CLUBS, SPADES);
const RED_BIT = bitsOf(DIAMONDS, HEARTS);

function listSuit(ranks: Ranks, suit: number, into: Uint8Array, from: number): number {
  let end = from;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) into[end++] = makeCard(highest(rest & -rest), suit);
  return end;
}

export class CardSet {
  black = 0;
  red = 0;

  constructor() {
    if (sumOf(ONE_SUIT) === 0) fillDamage();
  }

  /** The strengths of which it has a monster. */
  get monsters(): Ranks {
    return (this.black | (this.black >> SECOND_SUIT_AT)) & ONE_SUIT;
  }

  /** The strengths of which it has both monsters. */
  get twins(): Ranks {
    return this.black & (this.black >> SECOND_SUIT_AT);
  }

  get weapons(): Ranks {
    return this.red & ONE_SUIT;
  }

  get monsterSum(): number {
    return sumOf(this.monsters) + sumOf(this.twins);
  }

  get potionSum(): number {
    return sumOf(this.red >> SECOND_SUIT_AT);
  }

  clear(): void {
    this.black = this.red = 0;
  }

  add(card: Card): void {
    this.black |= BLACK_BIT[card];
    this.red |= RED_BIT[card];
  }

  remove(card: Card): void {
    this.black &= ~BLACK_BIT[card];
    this.red &= ~RED_BIT[card];
  }

  /** Whether it holds the other monster of this card's strength. */
  hasTwinOf(card: Card): boolean {
    return (this.black & BLACK_BIT[card ^ SPADES]) !== 0;
  }

  holdsAll({ black, red }: CardSet): boolean {
    return ((black & ~this.black) | (red & ~this.red)) === 0;
  }

  /** Writes its cards that are not in `other`, and returns how many. */
  list(into: Uint8Array, other?: CardSet): number {
    const black = this.black & ~(other?.black ?? 0);
    const red = this.red & ~(other?.red ?? 0);
    let count = listSuit(black & ONE_SUIT, CLUBS, into, 0);
    count = listSuit(black >> SECOND_SUIT_AT, SPADES, into, count);
    count = listSuit(red & ONE_SUIT, DIAMONDS, into, count);
    return listSuit(red >> SECOND_SUIT_AT, HEARTS, into, count);
  }

  copyFrom(other: CardSet): void {
    this.black = other.black;
    this.red = other.red;
  }

  /** Becomes the cards of both. */
  join(one: CardSet, other: CardSet): void {
    this.black = one.black | other.black;
    this.red = one.red | other.red;
  }
}
