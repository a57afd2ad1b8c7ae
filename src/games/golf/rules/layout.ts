import { type Card, HIDDEN } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type { Pile } from "../../../core/pile.js";

/** A set of slots has a bit for each. */
export type SlotSet = number;

export function hasSlot(slots: SlotSet, slot: number): boolean {
  return ((slots >> slot) & 1) === 1;
}

function allFaceDown(slots: number): Card[] {
  return slots === 4 ? [HIDDEN, HIDDEN, HIDDEN, HIDDEN] : [HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN];
}

/** One player's cards in Golf, and who has seen each. */
export class Layout {
  readonly cards: Uint8Array;
  faceDown: SlotSet;
  /** Of the cards that lie face down. */
  private seenByOwner: SlotSet = 0;
  private seenByAll: SlotSet = 0;
  /** For a card that the owner has seen, how many times the stock had been refilled when it left that. */
  private readonly refills: Int32Array;
  private readonly everySlot: SlotSet;
  /**
   * By seat, what lies face up, for its view. They are kept in step, and the rules never read them. A bot that has
   * frozen its copy stops seeing the table, and the other seats must not notice.
   */
  private readonly shown: Card[][];

  constructor(
    private readonly owner: Seat,
    private readonly slots: number,
    players: number,
  ) {
    this.cards = new Uint8Array(slots);
    this.refills = new Int32Array(slots);
    this.faceDown = this.everySlot = (1 << slots) - 1;
    this.shown = Array.from({ length: players }, () => allFaceDown(slots));
  }

  deal(stock: Pile): void {
    stock.drawInto(this.cards);
    this.turnAllDown();
  }

  /** Nobody has then seen any card. */
  turnAllDown(): void {
    this.seenByOwner = this.seenByAll = 0;
    if (this.faceDown === this.everySlot) return;
    this.faceDown = this.everySlot;
    const { shown, slots } = this;
    for (let seat = 0; seat < shown.length; seat++) {
      const faces = shown[seat];
      // V8 checks an array again at every turn of a loop.
      try {
        faces[0] = faces[1] = faces[2] = faces[3] = HIDDEN;
        if (slots === 6) faces[4] = faces[5] = HIDDEN;
      } catch {}
    }
  }

  /** The owner sees the card in `slot`, and it stays face down. */
  peek(slot: number, refills = 0, seenByAll = false): Card {
    this.seenByOwner |= 1 << slot;
    this.seenByAll = (this.seenByAll & ~(1 << slot)) | (+seenByAll << slot);
    this.refills[slot] = refills;
    return this.cards[slot];
  }

  turnUp(slot: number): void {
    const { shown } = this;
    const card = this.cards[slot];
    this.faceDown &= ~(1 << slot);
    for (let seat = 0; seat < shown.length; seat++) {
      try {
        shown[seat][slot] = card;
      } catch {}
    }
  }

  isFaceDown(slot: number): boolean {
    return hasSlot(this.faceDown, slot);
  }

  /** If `seat` has not seen this card, the filling of the stock that it came from. */
  unseenFrom(seat: Seat, slot: number): number | undefined {
    const seen = seat === this.owner ? this.seenByOwner : this.seenByAll;
    if (!hasSlot(this.faceDown & ~seen, slot)) return undefined;
    return hasSlot(this.seenByOwner, slot) ? this.refills[slot] : 0;
  }

  isSeenByNobody(slot: number): boolean {
    return hasSlot(this.faceDown & ~this.seenByOwner, slot);
  }

  copyFrom(other: Layout): void {
    this.turnAllDown();
    for (let slot = 0; slot < this.slots; slot++) {
      this.cards[slot] = other.cards[slot];
      this.refills[slot] = other.refills[slot];
      if (!other.isFaceDown(slot)) this.turnUp(slot);
    }
    this.seenByOwner = other.seenByOwner;
    this.seenByAll = other.seenByAll;
  }

  /** A new copy of what lies face up, which takes the place of the one that `seat` had. */
  showTo(seat: Seat): readonly Card[] {
    const faces = allFaceDown(this.slots);
    for (let slot = 0; slot < faces.length; slot++)
      if (!this.isFaceDown(slot)) faces[slot] = this.cards[slot];
    this.shown[seat] = faces;
    return faces;
  }
}
