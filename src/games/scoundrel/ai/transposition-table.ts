// The solver's table of positions that failed. An entry holds its position's cards in full, not a hash of them,
// so a collision can cost time but never change an answer.
import type { Card } from "../../../core/cards.js";
import { isAsGood, KIND_OF, type Status, USUAL_KINDS } from "./status.js";

/** A word holds six cards of 5 bits, or five of 6 bits if the deck has added cards. */
const WORD_BITS = 30;
const WORD_MASK = (1 << WORD_BITS) - 1;

// An entry is one cache line: a label, the deck, and the heroes who failed there.
const ENTRY_WORDS = 16;
const DECK_AT = 1;
/** The label's low bits hold the number of cards, the first card and whether the room may be fled. */
const LABEL_BITS = 13;
const LAST_GENERATION = 2 ** (31 - LABEL_BITS) - 1;

/** Most searches are small, and stay in the processor's cache if the table starts small too. */
const FEWEST_ENTRIES = 2 ** 10;
const GROWTH = 16;
/** 16 MB. */
const MOST_ENTRIES = 2 ** 18;

/** A position is `cards[top]` to `cards[bottom - 1]`: the next room, then the deck. */
export class TranspositionTable {
  private table = new Int32Array(FEWEST_ENTRIES * ENTRY_WORDS);
  /** For each place, the kinds of the six cards from there on. */
  private readonly words: Int32Array;
  private entries = FEWEST_ENTRIES;
  private added = 0;
  /** Entries of earlier generations count as empty, which saves wiping the table. */
  private generation = 1;

  private readonly kindBits: number;
  private readonly cardsAWord: number;
  private readonly heroesAt: number;

  constructor(
    private readonly cards: Uint8Array,
    deck: readonly Card[],
  ) {
    const isUsual = deck.every((card) => KIND_OF[card] < USUAL_KINDS);
    this.kindBits = isUsual ? 5 : 6;
    this.cardsAWord = (WORD_BITS / this.kindBits) | 0;
    this.heroesAt = DECK_AT + (isUsual ? 8 : 11);
    this.words = new Int32Array(cards.length + 1);
  }

  clear(): void {
    this.entries = FEWEST_ENTRIES;
    this.added = 0;
    if (this.generation++ < LAST_GENERATION) return;
    this.table.fill(0);
    this.generation = 1;
  }

  /** Call it after writing `cards` from `from` up to `bottom`. A carried card, which comes first, needs no call. */
  noteCards(top: number, from: number, bottom: number): void {
    const { cards, words } = this;
    const first = Math.max(top + 1, from - this.cardsAWord + 1);
    let word = 0;
    for (let place = bottom - 1; place >= first; place--) {
      word = ((word << this.kindBits) | KIND_OF[cards[place]]) & WORD_MASK;
      words[place] = word;
    }
  }

  hashOf(top: number, bottom: number, mayFlee: boolean): number {
    // The generation stays out of it, so that a search does not depend on how many came before it.
    let hash = Math.imul(this.label(top, bottom, mayFlee) & ((1 << LABEL_BITS) - 1), 0x2c1b3c6d);
    for (let place = top + 1; place < bottom; place += this.cardsAWord)
      hash = Math.imul(hash ^ (hash >>> 15) ^ this.word(place, bottom), 0x9e3779b1);
    return hash >>> 14;
  }

  /** Whether a hero at least as good has failed here. */
  has(hash: number, top: number, bottom: number, mayFlee: boolean, status: Status): boolean {
    const label = this.label(top, bottom, mayFlee);
    const entry = this.entryFor(hash);
    if (!this.holds(entry, label, top, bottom)) return false;
    for (let slot = entry + this.heroesAt; slot < entry + ENTRY_WORDS; slot++) {
      if (isAsGood(this.table[slot], status)) return true;
    }
    return false;
  }

  add(hash: number, top: number, bottom: number, mayFlee: boolean, status: Status): void {
    if (++this.added > this.entries && this.entries < MOST_ENTRIES) this.grow();
    const { table } = this;
    const label = this.label(top, bottom, mayFlee);
    const entry = this.entryFor(hash);
    if (!this.holds(entry, label, top, bottom)) {
      table[entry] = label;
      let slot = entry + DECK_AT;
      for (let place = top + 1; place < bottom; place += this.cardsAWord)
        table[slot++] = this.word(place, bottom);
      for (slot = entry + this.heroesAt; slot < entry + ENTRY_WORDS; slot++) table[slot] = 0;
    }
    // The new status replaces one that it beats, or an empty slot, or else the last.
    let slot = entry + this.heroesAt;
    while (slot < entry + ENTRY_WORDS - 1 && !isAsGood(status, table[slot])) slot++;
    table[slot] = status;
  }

  private grow(): void {
    this.entries *= GROWTH;
    if (this.table.length >= this.entries * ENTRY_WORDS) return;
    const larger = new Int32Array(this.entries * ENTRY_WORDS);
    larger.set(this.table);
    this.table = larger;
  }

  private label(top: number, bottom: number, mayFlee: boolean): number {
    const size = bottom - top;
    return (
      (this.generation << LABEL_BITS) |
      (size << (this.kindBits + 1)) |
      (KIND_OF[this.cards[top]] << 1) |
      +mayFlee
    );
  }

  /** Leaves out what an abandoned flight laid beyond `bottom`. */
  private word(place: number, bottom: number): number {
    const size = bottom - place;
    return size < this.cardsAWord
      ? this.words[place] & ((1 << (this.kindBits * size)) - 1)
      : this.words[place];
  }

  private entryFor(hash: number): number {
    return (hash & (this.entries - 1)) * ENTRY_WORDS;
  }

  private holds(entry: number, label: number, top: number, bottom: number): boolean {
    const { table } = this;
    if (table[entry] !== label) return false;
    let slot = entry + DECK_AT;
    for (let place = top + 1; place < bottom; place += this.cardsAWord) {
      if (table[slot++] !== this.word(place, bottom)) return false;
    }
    return true;
  }
}
